import { Matrix } from '../geometry/matrix.ts';
import type { Vector } from '../geometry/vector.ts';
import type { DrawList } from '../paint/draw-list.ts';
import { Layer, TILE } from '../paint/layer.ts';
import { Origin } from './paint-record.ts';

/** A list's numbers have 24 bits, so the layer's origin follows the view in steps of this many pixels. */
const ORIGIN_STEP = 2 ** 16;

/** The layer of one scroll's content, and what tells whether its list is still good. */
export class ScrollCache {
  readonly layer = new Layer();
  /** From the scroll's box, unscrolled, to the layer's pixels. */
  readonly matrix = new Matrix();
  /** Where the layer's origin is in the list around it. */
  x = 0;
  y = 0;
  readonly origin = new Origin();
  /** The painter's epoch when the list was made. */
  epoch = -1;
  /** What the list was made for. Undefined if it cannot be used again. */
  madeFor: string | undefined;

  /**
   * Places the layer for a scroll drawn with `outer` into what `list` has left open. Returns a list to fill if the
   * one that it has will not do: `state` has changed, or the view has left the window.
   */
  place(list: DrawList, outer: Matrix, shift: Vector, state: string): DrawList | undefined {
    // The content moves by whole device pixels, so that its own pixels stay as they are.
    const [wholeX, wholeY] = [Math.floor(outer.e), Math.floor(outer.f)];
    const [scrolledX, scrolledY] = [Math.round(-shift.x * outer.a), Math.round(-shift.y * outer.d)];
    const [baseX, baseY] = [scrolledX - (scrolledX % ORIGIN_STEP), scrolledY - (scrolledY % ORIGIN_STEP)];
    this.x = wholeX - scrolledX + baseX;
    this.y = wholeY - scrolledY + baseY;
    this.matrix.copy(outer);
    this.matrix.e -= wholeX + baseX;
    this.matrix.f -= wholeY + baseY;

    const [left, top, right, bottom] = [
      list.left - this.x,
      list.top - this.y,
      list.right - this.x,
      list.bottom - this.y,
    ];
    const { window } = this.layer.list;
    const isInWindow =
      left >= window.left && top >= window.top && right <= window.right && bottom <= window.bottom;
    const madeFor = `${state} ${outer.a} ${outer.d} ${this.matrix.e} ${this.matrix.f}`;
    const isSame = madeFor === this.madeFor;
    if (isInWindow && isSame) return undefined;
    this.madeFor = madeFor;
    if (isInWindow) return this.layer.begin(window.left, window.top, window.right, window.bottom);
    const before = (edge: number): number => (Math.floor(edge / TILE) - 1) * TILE;
    const after = (edge: number): number => (Math.ceil(edge / TILE) + 1) * TILE;
    return this.layer.begin(before(left), before(top), after(right), after(bottom), isSame);
  }
}
