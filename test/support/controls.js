import { sendKeys } from '@web/test-runner-commands';
import { command } from './commands.js';
import { mouse } from './mouse.js';
import { byId, frames, touch } from './page.js';

export async function press(...keys) {
  for (const chord of keys) {
    const [key, modifier] = chord.split('+').reverse();
    if (modifier) await sendKeys({ down: modifier });
    await sendKeys({ press: key });
    if (modifier) await sendKeys({ up: modifier });
  }
}

export const type = (text) => sendKeys({ type: text });
export const accessibleControls = () => command('accessible-controls');
export const focusedId = () => document.activeElement.id;

/** A point of an element's drawn box, by fractions, for a host in the page's corner. */
export function pointOf(id, across = 0.5, down = 0.5) {
  const { x, y, width, height } = byId(id).rect;
  return [Math.round(x + across * width), Math.round(y + down * height)];
}

export const click = (id, ...fractions) => mouse.click(...pointOf(id, ...fractions));

export async function tap(id, ...fractions) {
  const [x, y] = pointOf(id, ...fractions);
  await touch('touchStart', { x, y });
  await touch('touchEnd');
  await frames(3);
}

const between = ([fromX, fromY], [toX, toY], steps) =>
  Array.from({ length: steps }, (_, step) =>
    [fromX + ((step + 1) * (toX - fromX)) / steps, fromY + ((step + 1) * (toY - fromY)) / steps].map(
      Math.round,
    ),
  );

/** Drags by mouse or by touch. `beforeRelease` runs while it is still down, and `afterPress` before it moves. */
export async function drag(device, from, to, beforeRelease, afterPress) {
  const isTouch = device === 'touch';
  const moveTo = ([x, y]) => (isTouch ? touch('touchMove', { x, y }) : mouse.move(x, y));
  if (isTouch) await touch('touchStart', { x: from[0], y: from[1] });
  else await moveTo(from).then(() => mouse.down());
  await afterPress?.();
  for (const point of between(from, to, 3)) await moveTo(point);
  await frames();
  await beforeRelease?.();
  await (isTouch ? touch('touchEnd') : mouse.up());
  await frames();
}

/** The events of these types that reach an element, as `type id`. */
export function listen(element, ...types) {
  const log = [];
  for (const name of types)
    element.addEventListener(name, ({ target }) => log.push(`${name} ${target.id}`.trim()));
  return log;
}

const BUTTONS = { A: 0, B: 1, X: 2, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

afterEach(() => delete navigator.getGamepads);

/** Plugs in a gamepad that a host with a manual clock polls on each `step`. */
export function simulatePad(host) {
  const pad = { connected: true, axes: [0, 0, 0, 0], buttons: [] };
  navigator.getGamepads = () => [pad];
  dispatchEvent(new Event('focus'));
  const set = (name, value) => {
    pad.buttons[BUTTONS[name]] = { pressed: value > 0, value };
    host.step();
  };
  const tapEach = (...names) => names.forEach((name) => [1, 0].forEach((value) => set(name, value)));
  return { axes: pad.axes, set, tap: tapEach };
}

/** A button for each letter, which is its id and its text. */
export const letteredButtons = (ids, attributes = {}) =>
  [...ids].map((id) => `<game-button id="${id}" ${attributes[id] ?? ''}>${id}</game-button>`).join('');

/** Presses each key, and joins the ids that had focus after each. */
export async function focusTrail(...keys) {
  let ids = '';
  for (const key of keys) ids += await press(key).then(focusedId);
  return ids;
}
