import { withBrowser } from '../harness/pages.mjs';
import { OURS, printHeader, printRace, printRaceHeader, printRow, takeTurns } from '../harness/results.mjs';
import {
  BARE,
  checkPictures,
  frameTimes,
  isWanted,
  moduleOf,
  NAMES,
  timeSetUp,
  UNLIMITED,
  withScenes,
} from './race.mjs';

const WITH_BARE = [...NAMES, BARE];
const CANVAS_KITS = NAMES.filter((name) => name !== OURS && name !== 'DOM');

function race(open, work, label, target, rivals, names = NAMES) {
  if (!isWanted(work)) return undefined;
  return withScenes(open, names, work, false, async (contenders) => {
    await checkPictures(contenders, work);
    printRace(label, await frameTimes(contenders, false), target, rivals);
  });
}

/** Cold, the kit's code is loaded but has never run. Warm, it has built the scene before in the same page. */
async function raceToFirstFrame(open, names, work, label, target) {
  if (!isWanted('first')) return;
  const cold = await takeTurns(new Map(names.map((name) => [name, moduleOf(name)])), 5, async (module) => {
    const contender = await open(module);
    return timeSetUp(contender, work).finally(contender.close);
  });
  printRace(`${label}, cold`, cold, target, CANVAS_KITS);
  const warm = await withScenes(open, names, work, false, (contenders) =>
    takeTurns(contenders, 11, (each) => timeSetUp(each, work)),
  );
  printRace(`${label}, warm`, warm, target, CANVAS_KITS);
}

export async function run() {
  await withBrowser([...UNLIMITED, '--disable-gpu'], async (open) => {
    printRaceHeader('Whole frames, with no GPU', NAMES);
    await race(open, 'labels', 'inventory: 10 scattered labels change', 3);
    await race(open, 'rewrap', 'inventory: the grid rewraps', 2);
    await race(open, 'paragraph', 'journal: one paragraph changes');
    await race(open, 'turn', 'journal: every card turns');
    printRaceHeader('Scrolling, against the DOM', WITH_BARE);
    await race(open, 'scroll', 'inventory: scrolling', 1, ['DOM'], WITH_BARE);
  });

  // With no limit on frames, the compositor would take a core from the main thread.
  await withBrowser(['--disable-gpu'], async (open) => {
    printRaceHeader("To the inventory's first frame, main thread, against the canvas kits", WITH_BARE);
    await raceToFirstFrame(open, WITH_BARE, 'labels', 'inventory', 2);
    printRaceHeader("To the journal's", NAMES);
    await raceToFirstFrame(open, NAMES, 'paragraph', 'journal');

    printHeader('Idle', ['Scene', 'Frames asked for in 0.5 s']);
    const count = await withScenes(open, [OURS], 'labels', false, (contenders) =>
      contenders.get(OURS).call('idleFrames'),
    );
    printRow(['the idle inventory', count], count === 0);
  });
}
