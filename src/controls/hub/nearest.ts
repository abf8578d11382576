import type { Rect } from '../../geometry/rect.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { drawnBox } from '../../scene/placement.ts';
import { NODE } from '../../scene/scene-node.ts';
import { isWidget, STEPS, UI, type Direction } from './contracts.ts';

/** Straying from the line costs more sideways, where the rows above and below are close by. */
const STRAYING = { vertical: 0.5, horizontal: 12 };

/** How far a rectangle is from another in a direction. Infinite if it does not lie that way. */
export function distanceTowards(direction: Direction, from: Rect): (to: Rect) => number {
  const step = STEPS[direction];
  const isHorizontal = step.x !== 0;
  const straying = isHorizontal ? STRAYING.horizontal : STRAYING.vertical;
  return (to) => {
    const rightward = to.x - from.x + (to.width - from.width) / 2;
    const downward = to.y - from.y + (to.height - from.height) / 2;
    const ahead = rightward * step.x + downward * step.y;
    const own = isHorizontal ? from.width : from.height;
    const other = isHorizontal ? to.width : to.height;
    // It has to start past the middle, and reach past the far edge.
    if (ahead < other / 2 || ahead <= (own - other) / 2) return Infinity;
    const aside = Math.abs(isHorizontal ? downward : rightward);
    const gapAside = aside - (isHorizontal ? from.height + to.height : from.width + to.width) / 2;
    // One that only touches the line at a corner is not in line.
    const stray = gapAside < 0 ? 0 : 1 + gapAside;
    return Math.max(0, ahead - (own + other) / 2) + straying * stray + aside / 1000;
  };
}

/** How far a rectangle's middle is from another's. */
export function distanceFrom(from: Rect): (to: Rect) => number {
  return (to) =>
    Math.hypot(to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2);
}

export function boxOf(object: GameObject): Rect {
  return isWidget(object) ? object[UI].box : drawnBox(object[NODE]);
}

/** `isEligible` is asked only of those that would be the best so far. */
export function nearest<Type extends GameObject>(
  objects: Iterable<Type>,
  distanceTo: (box: Rect) => number,
  isEligible: (object: Type) => boolean,
): Type | undefined {
  let best: Type | undefined;
  let shortest = Infinity;
  for (const object of objects) {
    const distance = distanceTo(boxOf(object));
    if (distance >= shortest || !isEligible(object)) continue;
    best = object;
    shortest = distance;
  }
  return best;
}
