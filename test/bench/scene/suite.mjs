import { withBrowser } from '../harness/pages.mjs';
import {
  formatTime,
  median,
  OURS,
  printHeader,
  printRace,
  printRaceHeader,
  printRow,
  takeTurns,
} from '../harness/results.mjs';

/** Ten times the objects take 10 times as long if the work is linear, and 100 if it is quadratic. Caches add some. */
const MOST_GROWTH = 35;

async function medianOf(measure) {
  const times = [];
  for (let round = 0; round < 5; round++) times.push(await measure());
  return median(times);
}

export function run() {
  return withBrowser([], async (open) => {
    const ours = await open('scene/game-elements');
    const contenders = new Map([
      [OURS, ours],
      ['Excalibur', await open('scene/excalibur')],
    ]);
    printRaceHeader('The scene: a frame, without drawing', contenders.keys());
    for (const [label, work, count] of [
      ['update 100 behaviours', 'update', 100],
      ['update 10,000 behaviours', 'update', 10_000],
      ['spawn and destroy 10 instances', 'spawn', 10],
      ['spawn and destroy 1,000 instances', 'spawn', 1000],
    ]) {
      printRace(label, await takeTurns(contenders, 5, ({ call }) => call(work, count)), 2);
    }

    printHeader('The scene: growth', ['Work', '10,000 objects', '100,000 objects', 'Growth']);
    const printGrowth = async (label, mostGrowth, ...parameters) => {
      const small = await medianOf(() => ours.call(...parameters, 10_000));
      const large = await medianOf(() => ours.call(...parameters, 100_000));
      printRow(
        [label, formatTime(small), formatTime(large), `${(large / small).toFixed(1)}×`],
        large / small <= mostGrowth,
      );
    };
    await printGrowth('a frame beside objects with no update hook', 2, 'idle');
    for (const change of await ours.call('siblingChanges'))
      await printGrowth(change, MOST_GROWTH, 'siblings', change);
  });
}
