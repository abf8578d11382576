import { gzippedSizes } from '../../support/bundles.mjs';
import { withBrowser } from '../harness/pages.mjs';
import { formatTime, median, printHeader, printRow } from '../harness/results.mjs';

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

export async function run() {
  await printSizes();
  await withBrowser(['--disable-gpu'], async (open) => {
    const { call } = await open('size/elements');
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
    printHeader('A steady frame', ['What', 'Bytes']);
    const growth = await call('growthPerFrame');
    // The smallest object is 12 bytes.
    printRow(['lasting growth of the heap in a frame', growth.toFixed(1)], growth < 12);
  });
}
