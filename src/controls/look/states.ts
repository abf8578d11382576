import type { GameObject } from '../../scene/game-object.ts';

/** The states that a skin can have variants for. A later one wins over an earlier. */
export const STATE_NAMES = ['checked', 'hover', 'focus', 'pressed', 'disabled'] as const;

export type StateName = (typeof STATE_NAMES)[number];

export const enum State {
  Checked = 1,
  Hover = 2,
  Focus = 4,
  Pressed = 8,
  Disabled = 16,
}

const statesByObject = new WeakMap<GameObject, number>();

/** The states that input has put an object in. */
export function inputStatesOf(object: GameObject): number {
  return statesByObject.get(object) ?? 0;
}

export function setInputStates(object: GameObject, states: number): void {
  statesByObject.set(object, states);
}
