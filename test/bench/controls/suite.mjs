import assert from 'node:assert/strict';
import { timeSetUp, UNLIMITED } from '../frames/race.mjs';
import { withBrowser } from '../harness/pages.mjs';
import {
  formatTime,
  OURS,
  printHeader,
  printRace,
  printRaceHeader,
  printRow,
  takeTurns,
} from '../harness/results.mjs';

const MOVES = 40;
const WITH_NO_KIT = ', with no kit';
const [REPAINT, HOVER, FOCUS] = [
  'a full repaint',
  'the mouse moves to another button',
  'an arrow key moves focus',
];

/** The mean time that the page's scripts take for an action, with the frame that follows it. */
async function scriptTime({ page, call }, act) {
  const before = await page.metrics();
  for (let move = 0; move < MOVES; move++) {
    await act(move);
    await call('settle');
  }
  return (1000 * ((await page.metrics()).ScriptDuration - before.ScriptDuration)) / MOVES;
}

function inputsFor(contender, suffix = '') {
  const { mouse, keyboard } = contender.page;
  return [
    [HOVER + suffix, [contender, (move) => mouse.move(15 + 32 * move, 13 + 28 * (move % 7))]],
    [FOCUS + suffix, [contender, (move) => keyboard.press(move < MOVES / 2 ? 'ArrowRight' : 'ArrowLeft')]],
  ];
}

async function timeInput(open) {
  const bare = await open('controls/buttons');
  await bare.call('setUpBare');
  await bare.call('focusFirst');
  const ours = await open('controls/buttons');
  const { page, call } = ours;
  const actions = new Map([
    [REPAINT, [ours, (move) => call('repaintAll', move)]],
    ...inputsFor(ours),
    ...inputsFor(bare, WITH_NO_KIT),
    // What is left is the benchmark's own waiting.
    ['nothing', [ours, () => {}]],
  ]);
  await call('setUp', 'ours');
  await call('focusFirst');
  await page.keyboard.press('ArrowDown');
  await page.mouse.move(15 + 32 * 3, 13);
  assert.deepEqual([await call('focusedText'), await call('stateOf', 3)], ['40', 'highlighted']);
  await takeTurns(actions, 3, (action) => scriptTime(...action));
  const times = await takeTurns(actions, 5, (action) => scriptTime(...action));
  printShares(
    '1,000 buttons: real input, 60 frames a second',
    [...times].slice(0, -1).map(([label, time]) => [label, time - times.get('nothing')]),
  );
}

async function timeScriptedInput(open) {
  const { call } = await open('controls/buttons');
  const changes = new Map([
    [REPAINT, 'repaint'],
    [HOVER, 'hover'],
    [FOCUS, 'focus'],
  ]);
  await call('setUp', 'ours');
  await call('focusFirst');
  await call('timeChange', 'hover', 4);
  await call('timeChange', 'focus', 2);
  assert.deepEqual([await call('focusedText'), await call('stateOf', 123)], ['2', 'highlighted']);
  await takeTurns(changes, 3, (name) => call('timeChange', name, 200));
  printShares('1,000 buttons: scripted events, with no limit on frames', [
    ...(await takeTurns(changes, 5, (name) => call('timeChange', name, 200))),
  ]);
}

function printShares(title, [[label, full], ...moves]) {
  printHeader(title, ['Work', 'Script time', 'Of a full repaint', 'Target']);
  printRow([label, formatTime(full), '', '–']);
  for (const [move, time] of moves) {
    const hasTarget = !move.endsWith(WITH_NO_KIT);
    const share = `${((100 * time) / full).toFixed(1)}%`;
    printRow([move, formatTime(time), share, hasTarget ? '10%' : '–'], !hasTarget || time < full / 10);
  }
}

async function timeFirstFrame(open) {
  const contenders = new Map([
    [OURS, { kind: 'ours', ...(await open('controls/buttons')) }],
    ['DOM', { kind: 'native', ...(await open('controls/buttons')) }],
  ]);
  const times = await takeTurns(contenders, 11, (each) => timeSetUp(each, each.kind));
  printRaceHeader('1,000 buttons to the first frame, main thread', [...contenders.keys()]);
  printRace('markup to first frame, warm', times);
}

export async function run() {
  await withBrowser([...UNLIMITED, '--disable-gpu'], timeScriptedInput);
  await withBrowser(['--disable-gpu'], async (open) => {
    await timeInput(open);
    await timeFirstFrame(open);
  });
}
