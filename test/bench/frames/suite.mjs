import { withBrowser } from '../harness/pages.mjs';
import { OURS, printHeader, printRace, printRaceHeader, printRow, takeTurns } from '../harness/results.mjs';
import {
  checkPictures,
  frameTimes,
  isWanted,
  mainThreadTime,
  MODULES,
  UNLIMITED,
  withScenes,
} from './race.mjs';

const NAMES = process.env.KITS?.split(',') ?? Object.keys(MODULES);
const CANVAS_KITS = NAMES.filter((name) => name !== OURS && name !== 'DOM');

function race(open, work, label, target, rivals) {
  if (!isWanted(work)) return undefined;
  return withScenes(open, NAMES, work, false, async (contenders) => {
    await checkPictures(contenders, work);
    printRace(label, await frameTimes(contenders, false), target, rivals);
  });
}

/** In a new page each time, with the kit's code loaded but never run. */
async function raceToFirstFrame(open, work, target) {
  if (!isWanted('first')) return;
  const times = await takeTurns(new Map(NAMES.map((name) => [name, MODULES[name]])), 9, async (module) => {
    const { page, call, close } = await open(`frames/${module}`);
    await call('idleFrames');
    const [time] = await mainThreadTime(page, () => call('setUp', work, false));
    await close();
    return time;
  });
  printRace('to the first frame, main thread, against the canvas kits', times, target, CANVAS_KITS);
}

export function run() {
  return withBrowser([...UNLIMITED, '--disable-gpu'], async (open) => {
    printRaceHeader('The inventory, with no GPU', NAMES);
    await race(open, 'labels', '10 scattered labels change', 3);
    await race(open, 'rewrap', 'the grid rewraps', 2);
    await race(open, 'scroll', 'scrolling, against the DOM', 1, ['DOM']);
    await raceToFirstFrame(open, 'labels', 2);

    printRaceHeader('The journal, with no GPU', NAMES);
    await race(open, 'paragraph', 'one paragraph changes');
    await race(open, 'turn', 'every card turns');
    await raceToFirstFrame(open, 'paragraph');

    printHeader('Idle', ['Scene', 'Frames asked for in 0.5 s']);
    const count = await withScenes(open, [OURS], 'labels', false, (contenders) =>
      contenders.get(OURS).call('idleFrames'),
    );
    printRow(['the idle inventory', count], count === 0);
  });
}
