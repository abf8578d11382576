import type { CssWatcher } from '../../src/browser/css-watcher.ts';
import type { Viewport } from '../../src/browser/viewport.ts';
import { insets, type Insets } from '../../src/geometry/insets.ts';
import { clamp } from '../../src/geometry/rect.ts';

/** How far the unsafe edges of the screen reach into a game, in its logical pixels. */
export function safeInsetsOf(canvas: Element, { toCss, logical }: Viewport, css: CssWatcher): Insets {
  const [top, right, bottom, left] = ['top', 'right', 'bottom', 'left'].map(
    (side) => css.resolveNumber(`env(safe-area-inset-${side}, 0px)`) ?? 0,
  );
  const box = canvas.getBoundingClientRect();
  const toGame = toCss.inverse();
  const start = toGame.project(left - box.left, top - box.top);
  const end = toGame.project(innerWidth - right - box.left, innerHeight - bottom - box.top);
  // A host that is only scrolled partly out of the window is not cut by that.
  const reach = (inset: number, depth: number): number => clamp(depth, 0, inset * toGame.a) || 0;
  return insets(
    reach(top, start.y),
    reach(right, logical.width - end.x),
    reach(bottom, logical.height - end.y),
    reach(left, start.x),
  );
}
