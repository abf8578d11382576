import { gzippedSizes } from '../../support/bundles.mjs';
import { stopTracing, withBrowser } from '../harness/pages.mjs';
import { formatTime, median, printHeader, printRow } from '../harness/results.mjs';

const STEADY_FRAMES = 10_000;

async function printSizes() {
  const { script, layout } = await gzippedSizes();
  printHeader('Size, gzipped', ['What', 'Size', 'Target']);
  for (const [label, size, target] of [
    ['`dist/game-elements.js`', script, 110],
    ['`game-elements/layout`, without what it fetches later', layout, 25],
  ]) {
    printRow([label, `${size.toFixed(1)} kB`, `${target} kB`], size <= target);
  }
}

async function printSteadyFrames({ page, call }) {
  await call('setUpSteadyScene');
  await call('runSteadyFrames', 3000);
  const warm = await call('heap');
  await page.tracing.start({ categories: ['devtools.timeline'] });
  await call('runSteadyFrames', STEADY_FRAMES);
  const events = await stopTracing(page);
  const growth = ((await call('heap')) - warm) / STEADY_FRAMES;
  const pauses = events.filter(({ name }) => /^(Minor|Major)GC$/.test(name)).map(({ dur }) => dur / 1000);
  printHeader('10,000 steady frames', ['What', 'Measured', 'Target']);
  // The smallest object is 12 bytes.
  printRow(['lasting growth of the heap in a frame', `${growth.toFixed(1)} B`, 'no object'], growth < 12);
  const longest = formatTime(Math.max(0, ...pauses));
  printRow(
    ['pauses to collect garbage', `${pauses.length}, of up to ${longest}`, 'none'],
    pauses.length === 0,
  );
}

export async function run() {
  await printSizes();
  await withBrowser(['--disable-gpu'], async (open) => {
    const contender = await open('size/elements');
    const { call } = contender;
    printHeader('10,000 elements', [
      'Element',
      'Connect',
      'Change an attribute of each',
      'Heap each',
      'Target',
    ]);
    for (const kind of await call('kinds')) {
      const runs = [];
      for (let round = 0; round < 3; round++) runs.push(await call('measure', kind));
      const [connect, change, bytes] = ['connect', 'change', 'bytes'].map((name) =>
        median(runs.map((each) => each[name])),
      );
      const isOurs = !kind.includes('bare');
      printRow(
        [kind, formatTime(connect), formatTime(change), `${Math.round(bytes)} B`, isOurs ? '1000 B' : '–'],
        !isOurs || bytes <= 1000,
      );
    }
    await printSteadyFrames(contender);
  });
}
