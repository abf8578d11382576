import type { Matrix } from '../geometry/matrix.ts';
import type { DrawList } from '../paint/draw-list.ts';

let walks = 0;

/**
 * Where a parent's subtree was in the last draw list, so that its commands can be copied from there while nothing
 * in it changes. Its index and its place are kept from its own parent's, and so stay true when that is copied.
 */
export class PaintRecord {
  /** Numbers the last time that its children were really visited. Theirs count only if they were made then. */
  walk = 0;
  private parentWalk = -1;
  private start = 0;
  private count = 0;
  private x = 0;
  private y = 0;
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;
  private alpha = 0;
  /** Whether a clip or the window took anything from it. If so, its commands are good only under the same one. */
  private wasCut = false;
  private readonly window = [0, 0, 0, 0];

  /** Copies the subtree's commands if that gives what a visit would. */
  replay(list: DrawList, previous: DrawList, origin: Origin, matrix: Matrix, alpha: number): boolean {
    const isSameLook =
      matrix.a === this.a &&
      matrix.b === this.b &&
      matrix.c === this.c &&
      matrix.d === this.d &&
      alpha === this.alpha;
    if (this.parentWalk !== origin.oldWalk || !isSameLook) return false;
    const shiftX = matrix.e - (origin.oldX + this.x);
    const shiftY = matrix.f - (origin.oldY + this.y);
    if (!isWhole(shiftX) || !isWhole(shiftY)) return false;

    const start = list.length;
    const from = origin.oldStart + this.start;
    const [x, y] = [Math.round(shiftX), Math.round(shiftY)];
    const canCopy = this.wasCut
      ? x === 0 && y === 0 && this.hasWindowOf(list, matrix)
      : previous.fitsIn(list, from, this.count, x, y);
    if (!canCopy) return false;
    list.copy(previous, from, this.count, x, y);
    if (this.wasCut) list.cuts++;
    this.place(origin, matrix, start);
    return true;
  }

  /** Starts a real visit. Fills `own`, which the children's records are counted from. */
  begin(list: DrawList, origin: Origin, own: Origin, matrix: Matrix, alpha: number): void {
    own.oldWalk = this.parentWalk === origin.oldWalk ? this.walk : NEVER;
    own.oldStart = origin.oldStart + this.start;
    own.oldX = origin.oldX + this.x;
    own.oldY = origin.oldY + this.y;
    own.walk = this.walk = ++walks;
    own.start = list.length;
    own.x = matrix.e;
    own.y = matrix.f;
    own.cuts = list.cuts;
    this.place(origin, matrix, list.length);
    ({ a: this.a, b: this.b, c: this.c, d: this.d } = matrix);
    this.alpha = alpha;
  }

  /** To be called with the list's clip as it was at `begin`. */
  end(list: DrawList, own: Origin): void {
    this.count = list.length - own.start;
    this.wasCut = list.cuts !== own.cuts;
    if (!this.wasCut) return;
    const { window } = this;
    window[0] = list.left - own.x;
    window[1] = list.top - own.y;
    window[2] = list.right - own.x;
    window[3] = list.bottom - own.y;
  }

  private hasWindowOf(list: DrawList, { e, f }: Matrix): boolean {
    const { window } = this;
    return (
      window[0] === list.left - e &&
      window[1] === list.top - f &&
      window[2] === list.right - e &&
      window[3] === list.bottom - f
    );
  }

  private place(origin: Origin, matrix: Matrix, start: number): void {
    this.parentWalk = origin.walk;
    this.start = start - origin.start;
    this.x = matrix.e - origin.x;
    this.y = matrix.f - origin.y;
  }
}

const NEVER = -2;

/** A shift by whole pixels moves every snapped edge alike. The tolerance is far below the bias that snapping has. */
function isWhole(shift: number): boolean {
  return Math.abs(shift - Math.round(shift)) < 1e-7;
}

/** A parent that is being visited: where it is now, and where it was in the last list. */
export class Origin {
  walk = 0;
  start = 0;
  x = 0;
  y = 0;
  cuts = 0;
  oldWalk = NEVER;
  oldStart = 0;
  oldX = 0;
  oldY = 0;

  /** Makes it the origin of a whole list. The children of an earlier one count only if `isContinued`. */
  restart(isContinued: boolean): this {
    this.oldWalk = isContinued ? this.walk : NEVER;
    this.walk = ++walks;
    return this;
  }
}
