import type { GameObject } from '../../scene/game-object.ts';

/** The states that a skin can have variants for. A later one wins over an earlier. */
export const STATE_NAMES = [
  'checked',
  'hover',
  'focus',
  'pressed',
  'dragged',
  'accepting',
  'refusing',
  'disabled',
] as const;

export type StateName = (typeof STATE_NAMES)[number];

export const enum State {
  Checked = 1,
  Hover = 2,
  Focus = 4,
  Pressed = 8,
  Dragged = 16,
  Accepting = 32,
  Refusing = 64,
  Disabled = 128,
  /** It has a background image, which takes the place of a default skin's box. */
  Art = 256,
}

const statesByObject = new WeakMap<GameObject, number>();

/** The states that input has put an object in. */
export function inputStatesOf(object: GameObject): number {
  return statesByObject.get(object) ?? 0;
}

export function setInputStates(object: GameObject, states: number): void {
  statesByObject.set(object, states);
}
