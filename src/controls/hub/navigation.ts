import { cropped } from '../../geometry/rect.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import type { Widget } from '../widget.ts';
import { emit, isDirection, UI, widgetsAround, type Direction, type Intent } from './contracts.ts';
import type { Hub } from './hub.ts';
import { distanceTowards, nearest } from './nearest.ts';

/** Whether a scroll that lies between a widget and `scope` hides all of it. */
function isScrolledAway(widget: Widget, scope: SceneNode): boolean {
  const { box } = widget[UI];
  return widgetsAround(widget)
    .slice(1)
    .some((outer) => {
      if (outer[NODE].shift === undefined || outer[NODE].contains(scope)) return false;
      const { width, height } = cropped(box, outer[UI].box);
      return width * height === 0;
    });
}

/** Looks in the innermost scroll first, and leaves one only when it has nothing more to show that way. */
function moveFocus({ focus, widgets, stage }: Hub, from: Widget, direction: Direction): void {
  const chosen = from.neighbor(direction);
  if (chosen && focus.canFocus(chosen)) return focus.moveTo(chosen);
  stage.layOut();
  const distanceTo = distanceTowards(direction, from[UI].box);
  const scrolls = widgetsAround(from)
    .slice(1)
    .filter((outer) => outer[NODE].shift !== undefined);
  for (const scroll of [...scrolls, undefined]) {
    const scope = scroll?.[NODE] ?? stage.root;
    const isEligible = (widget: Widget): boolean =>
      widget !== from &&
      scope.contains(widget[NODE]) &&
      focus.canFocus(widget) &&
      !isScrolledAway(widget, scope);
    const next = nearest(widgets, distanceTo, isEligible);
    if (next) return focus.moveTo(next);
    if (scroll?.take(direction)) return;
  }
}

/** Carries out what a key or a gamepad asks. Returns whether the controls took it. */
export function carryOut(hub: Hub, intent: Intent): boolean {
  const { focus, stage } = hub;
  const { current, lastUsed } = focus;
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
  const { focus, stage } = hub;
  const modal = stage.topLayer.modal as Widget | undefined;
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
