import {
  checkPictures,
  frameTimes,
  isWanted,
  NAMES,
  SOFTWARE_GPU,
  STUBBED_GPU,
  withScenes,
} from '../frames/race.mjs';
import { withBrowser } from '../harness/pages.mjs';
import { OURS, printRace, printRaceHeader } from '../harness/results.mjs';

const SPRITE_NAMES = NAMES.filter((name) => [OURS, 'PixiJS', 'Phaser'].includes(name));
const namesFor = (work) => (work === 'sprites' ? SPRITE_NAMES : NAMES);

const WORK = Object.entries({
  labels: ['10 labels change', 2],
  rewrap: ['the grid rewraps', 2],
  paragraph: ['the journal: one paragraph changes'],
  turn: ['the journal: every card turns'],
  sprites: ['10,000 moving sprites', 1.5],
}).filter(([work]) => isWanted(work));

export async function run() {
  // Stubbed draws leave no picture, so the pictures are checked first, with real ones.
  await withBrowser(SOFTWARE_GPU, async (open) => {
    for (const [work] of WORK)
      await withScenes(open, namesFor(work), work, true, (contenders) =>
        checkPictures(contenders, `gpu-${work}`),
      );
  });
  await withBrowser(STUBBED_GPU, async (open) => {
    let columns;
    for (const [work, [label, target]] of WORK) {
      if (columns !== namesFor(work)) {
        columns = namesFor(work);
        printRaceHeader(`The GPU path, main thread: ${work === 'sprites' ? 'sprites' : 'UI'}`, columns);
      }
      printRace(
        label,
        await withScenes(open, columns, work, true, (contenders) => frameTimes(contenders, true)),
        target,
      );
    }
  });
}
