import { DrawList } from './draw-list.ts';

/** A layer is cached in squares of this many device pixels. */
export const TILE = 256;

/** A draw list and the one before it. A game is one; so is the content of a scroll, which is moved, not repainted. */
export class Layer {
  list = new DrawList();
  previous = new DrawList();
  /** Counts its lists, so that a renderer can tell whether `previous` is what it last drew. */
  version = 0;
  /** Whether `list` shows the same content as `previous`, through another window. */
  isOnlyPanned = false;

  /** Starts a new list, for what lies in a window of device pixels. */
  begin(left: number, top: number, right: number, bottom: number, isOnlyPanned = false): DrawList {
    [this.list, this.previous] = [this.previous, this.list];
    this.version++;
    this.isOnlyPanned = isOnlyPanned;
    this.list.begin(left, top, right, bottom);
    return this.list;
  }
}
