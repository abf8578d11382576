import {
  checkPictures,
  frameTimes,
  isWanted,
  SOFTWARE_GPU,
  STUBBED_GPU,
  UNLIMITED,
  withScenes,
} from '../frames/race.mjs';
import { withBrowser } from '../harness/pages.mjs';
import {
  formatGrowth,
  formatTime,
  OURS,
  printHeader,
  printRace,
  printRaceHeader,
  printRow,
  takeTurns,
} from '../harness/results.mjs';

const NAMES = [OURS, 'Phaser'];
const MAPS = [
  ['tiles', '1,000 × 1,000', 2],
  ['fewTiles', '100 × 100'],
];

async function raceTilemaps() {
  await withBrowser(SOFTWARE_GPU, (open) =>
    withScenes(open, NAMES, 'fewTiles', true, (contenders) => checkPictures(contenders, 'gpu-tiles')),
  );
  printRaceHeader('A tilemap scrolls', NAMES);
  for (const isGpu of [false, true]) {
    await withBrowser(isGpu ? STUBBED_GPU : [...UNLIMITED, '--disable-gpu'], async (open) => {
      for (const [work, size, target] of MAPS) {
        const times = await withScenes(open, NAMES, work, isGpu, async (contenders) => {
          if (!isGpu) await checkPictures(contenders, work);
          return frameTimes(contenders, isGpu);
        });
        printRace(`${size}, ${isGpu ? 'GPU path, main thread' : 'no GPU, whole frames'}`, times, target);
      }
    });
  }
}

async function raceBodies(open) {
  const contenders = new Map();
  for (const [name, module] of [
    ['planck', 'planck'],
    ['code', 'game-elements'],
    ['markup', 'game-elements'],
  ])
    contenders.set(name, await open(`world/${module}`));
  const { height } = await contenders.get('planck').call('run');
  const times = await takeTurns(contenders, 7, async ({ call }, name) => {
    const result = await call('run', name);
    if (Math.abs(result.height - height) > 3)
      throw new Error(`The pile from ${name} ends at ${result.height}, and planck's at ${height}.`);
    return result.time;
  });
  printHeader('A step of 1,000 bodies', ['Made in', OURS, 'Bare planck', 'Cost', 'Target']);
  for (const name of ['code', 'markup']) {
    const extra = times.get(name) / times.get('planck') - 1;
    printRow(
      [name, formatTime(times.get(name)), formatTime(times.get('planck')), formatGrowth(extra), '+15%'],
      extra <= 0.15,
    );
  }
}

export async function run() {
  if (isWanted('tiles')) await raceTilemaps();
  if (isWanted('bodies')) await withBrowser([], raceBodies);
}
