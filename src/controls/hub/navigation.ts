import { cropped } from '../../geometry/rect.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import type { Widget } from '../widget.ts';
import { emit, isDirection, widgetsAround, type Direction, type Intent } from './contracts.ts';
import type { Hub } from './hub.ts';
import { boxOf, distanceTowards, nearest } from './nearest.ts';

function scrollsAround(object: GameObject): Widget[] {
  return widgetsAround(object).filter((outer) => outer !== object && outer[NODE].extras.shift !== undefined);
}

/** Whether a scroll that lies between an object and `scope` hides all of it. */
function isScrolledAway(object: GameObject, scope: SceneNode): boolean {
  return scrollsAround(object).some((scroll) => {
    const { width, height } = cropped(boxOf(object), boxOf(scroll));
    return !scroll[NODE].contains(scope) && width * height === 0;
  });
}

/**
 * The nearest candidate in a direction. It looks in the innermost scroll first, and leaves one only when that has
 * nothing more to show that way: until then it scrolls it.
 */
export function findNext<Type extends GameObject>(
  hub: Hub,
  from: GameObject,
  direction: Direction,
  candidates: Iterable<Type>,
  isEligible: (candidate: Type) => boolean,
): Type | undefined {
  const { stage } = hub;
  for (const widget of hub.unsettled) widget.settle();
  stage.layOut();
  const distanceTo = distanceTowards(direction, boxOf(from));
  for (const scroll of [...scrollsAround(from), undefined]) {
    const scope = scroll?.[NODE] ?? stage.root;
    const next = nearest(
      candidates,
      distanceTo,
      (each) =>
        each !== from && scope.contains(each[NODE]) && isEligible(each) && !isScrolledAway(each, scope),
    );
    if (next || scroll?.take(direction)) return next;
  }
  return undefined;
}

function moveFocus(hub: Hub, from: Widget, direction: Direction): void {
  const { focus, widgets } = hub;
  const chosen = from.neighbor(direction);
  const next =
    chosen && focus.canFocus(chosen)
      ? chosen
      : findNext(hub, from, direction, widgets, (widget) => focus.canFocus(widget));
  if (next) focus.moveTo(next);
}

/** Carries out what a key or a gamepad asks. Returns whether the controls took it. */
export function carryOut(hub: Hub, intent: Intent): boolean {
  const { focus, stage } = hub;
  const { current, lastUsed } = focus;
  if (hub.dragging.isByKeys && isDirection(intent)) {
    hub.dragging.step(intent);
    return true;
  }
  if (isDirection(intent) && !current?.isTabStop) {
    const isResumed = current === undefined && lastUsed !== undefined && focus.canFocus(lastUsed);
    const first = isResumed ? lastUsed : focus.stopsIn(current?.[NODE] ?? stage.root)[0];
    if (first === undefined) return false;
    focus.isVisible = true;
    focus.moveTo(first);
    return true;
  }
  if (current === undefined) return false;
  focus.isVisible = true;
  if (intent === 'accept') return current.take(intent);
  if (!isDirection(intent)) return widgetsAround(current).some((widget) => widget.take(intent));
  if (!current.take(intent)) moveFocus(hub, current, intent);
  return true;
}

/** Escape, or the gamepad's B. Returns whether anything took it; if not, the game sees it too. */
export function goBack(hub: Hub): boolean {
  const { focus, stage, modal } = hub;
  if (hub.dragging.cancel()) return true;
  hub.tooltips.dismiss();
  if (modal) {
    modal.dismiss();
    return true;
  }
  if (!hub.hasControls) return false;
  const { current } = focus;
  if (!emit(current ?? stage.game, 'game-back')) return true;
  if (current && current === focus.current && hub.isGameplay) focus.moveTo(undefined);
  return false;
}

/** Tab, inside a modal dialog. */
export function cycleFocus({ focus }: Hub, within: SceneNode, step: 1 | -1): void {
  const stops = focus.stopsIn(within);
  const index = stops.indexOf(focus.current!);
  focus.isVisible = true;
  if (stops.length > 0) focus.moveTo(stops.at(index < 0 ? Math.min(0, step) : (index + step) % stops.length));
}
