import { middleOf } from '../../src/geometry/rect.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import type { GamePointerInfo } from './event-copies.ts';

/** A browser surely takes a lone touch for a click only if it is this short, and this still. */
const SURE_TAP = { milliseconds: 400, pixels: 8 };

export function isSoonAndNear(earlier: MouseEvent | undefined, later: MouseEvent, slack = 1): boolean {
  if (earlier === undefined || later.timeStamp - earlier.timeStamp > SURE_TAP.milliseconds) return false;
  return (
    Math.hypot(later.clientX - earlier.clientX, later.clientY - earlier.clientY) < slack * SURE_TAP.pixels
  );
}

export function infoAtMiddleOf(object: GameObject): GamePointerInfo {
  const { x, y } = middleOf(object.rect);
  return { gameX: x, gameY: y, gameObject: object };
}

/** The object that both a press and a release were on: the same one, or the outer of two. */
export function sharedBy(pressed: GameObject | null, released: GameObject | null): GameObject | null {
  if (pressed === null || released === null) return null;
  if (pressed[NODE].contains(released[NODE])) return pressed;
  return released[NODE].contains(pressed[NODE]) ? released : null;
}
