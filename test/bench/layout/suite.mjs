import { withBrowser } from '../harness/pages.mjs';
import { OURS, printRace, printRaceHeader, takeTurns } from '../harness/results.mjs';

const MODULES = { [OURS]: 'game-elements', Yoga: 'yoga', Taffy: 'taffy', Chromium: 'browser' };
const TARGETS = { build: 3, resize: 10, leaf: 5 };
const SHAPES = process.env.SHAPES?.split(',') ?? ['wide', 'nested', 'deep'];
const COUNTS = process.env.COUNTS?.split(',').map(Number) ?? [100, 1000, 11_000, 100_000];
const SEED = Number(process.env.SEED ?? 1);
/** The peers keep 32-bit floats, or 1/64 px. */
const TOLERANCE = 0.5;

async function checkAgreement(contenders, shape, count) {
  let ours;
  for (const [name, { call }] of contenders) {
    const boxes = await call('prepare', shape, count, SEED);
    ours ??= boxes;
    const at = boxes.findIndex((value, index) => !(Math.abs(value - ours[index]) <= TOLERANCE));
    if (at >= 0)
      throw new Error(
        `${name} has ${boxes[at]} where we have ${ours[at]}, in the ${shape} tree of ${count}.`,
      );
  }
}

export function run() {
  return withBrowser([], async (open) => {
    const contenders = new Map();
    for (const [name, module] of Object.entries(MODULES))
      contenders.set(name, await open(`layout/${module}`));
    // Lets every engine's code be compiled before anything counts.
    await checkAgreement(contenders, 'nested', 1000);
    for (const work of Object.keys(TARGETS)) await takeTurns(contenders, 5, ({ call }) => call(work));
    for (const shape of SHAPES) {
      printRaceHeader(`Layout: the ${shape} tree`, contenders.keys());
      for (const count of COUNTS) {
        await checkAgreement(contenders, shape, count);
        for (const [work, target] of Object.entries(TARGETS)) {
          const times = await takeTurns(contenders, 5, ({ call }) => call(work));
          printRace(`${work}, ${count.toLocaleString('en')}`, times, target);
        }
      }
    }
  });
}
