import type { Matrix } from '../geometry/matrix.ts';
import type { DrawList } from '../paint/draw-list.ts';

const NEVER = -2;
const NO_CHILDREN = -1;
/** Far below the bias that snapping has. */
const TOLERANCE = 1e-7;

let walks = 0;

/** What a list's clip leaves, counted from a point. */
class ClipWindow {
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  take(list: DrawList, x: number, y: number): void {
    this.left = list.left - x;
    this.top = list.top - y;
    this.right = list.right - x;
    this.bottom = list.bottom - y;
  }

  isThatOf(list: DrawList, x: number, y: number): boolean {
    return (
      this.left === list.left - x &&
      this.top === list.top - y &&
      this.right === list.right - x &&
      this.bottom === list.bottom - y
    );
  }
}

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
  private readonly window = new ClipWindow();
  /** How many commands of its own came before its children's, and the window that those had. */
  private lead = NO_CHILDREN;
  private readonly childWindow = new ClipWindow();

  /** Copies the subtree's commands if that gives what a visit would. */
  replay(list: DrawList, previous: DrawList, origin: Origin, matrix: Matrix, alpha: number): boolean {
    if (this.parentWalk !== origin.oldWalk || !this.isSameLook(matrix, alpha)) return false;
    const shiftX = matrix.e - (origin.oldX + this.x);
    const shiftY = matrix.f - (origin.oldY + this.y);
    if (!isWhole(shiftX) || !isWhole(shiftY)) return false;

    const start = list.length;
    const from = origin.oldStart + this.start;
    const [x, y] = [Math.round(shiftX), Math.round(shiftY)];
    const canCopy = this.wasCut
      ? x === 0 && y === 0 && this.window.isThatOf(list, matrix.e, matrix.f)
      : previous.canMoveInto(list, from, this.count, x, y);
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
    const isUnmoved = Math.abs(own.x - own.oldX) + Math.abs(own.y - own.oldY) < TOLERANCE;
    own.oldLead =
      own.oldWalk !== NEVER && isUnmoved && this.isSameLook(matrix, alpha) ? this.lead : NO_CHILDREN;
    this.lead = NO_CHILDREN;
    this.place(origin, matrix, list.length);
    ({ a: this.a, b: this.b, c: this.c, d: this.d } = matrix);
    this.alpha = alpha;
  }

  /**
   * To be called before the children are painted. If those that are unmarked are just as they were, it returns
   * where the first child's commands are in the last list, and their records stay good. Otherwise it returns -1.
   */
  beginChildren(list: DrawList, own: Origin, wasArranged: boolean): number {
    const isSteady =
      own.oldLead !== NO_CHILDREN && !wasArranged && this.childWindow.isThatOf(list, own.x, own.y);
    this.lead = list.length - own.start;
    this.childWindow.take(list, own.x, own.y);
    if (!isSteady) return -1;
    own.walk = this.walk = own.oldWalk;
    if (this.wasCut) list.cuts++;
    return own.oldStart + own.oldLead;
  }

  /** For when its commands are copied along with its siblings', after more or fewer others than before. */
  moveBy(commands: number): void {
    this.start += commands;
  }

  /** For when it is left out of a list. */
  forget(): void {
    this.parentWalk = -1;
  }

  /** To be called with the list's clip as it was at `begin`. */
  end(list: DrawList, own: Origin): void {
    this.count = list.length - own.start;
    this.wasCut = list.cuts !== own.cuts;
    if (this.wasCut) this.window.take(list, own.x, own.y);
  }

  private isSameLook({ a, b, c, d }: Matrix, alpha: number): boolean {
    return a === this.a && b === this.b && c === this.c && d === this.d && alpha === this.alpha;
  }

  private place(origin: Origin, matrix: Matrix, start: number): void {
    this.parentWalk = origin.walk;
    this.start = start - origin.start;
    this.x = matrix.e - origin.x;
    this.y = matrix.f - origin.y;
  }
}

/** A shift by whole pixels moves every snapped edge alike. */
function isWhole(shift: number): boolean {
  return Math.abs(shift - Math.round(shift)) < TOLERANCE;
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
  oldLead = NO_CHILDREN;
  oldX = 0;
  oldY = 0;

  /** Makes it the origin of a whole list. The children of an earlier one count only if `isContinued`. */
  restart(isContinued: boolean): this {
    this.oldWalk = isContinued ? this.walk : NEVER;
    this.walk = ++walks;
    return this;
  }
}
