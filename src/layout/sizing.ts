/** How a parent constrains a child on one axis. Each mode comes with one number. */
export const enum Mode {
  /** The number is the room offered, which may be infinite. */
  Offered,
  /** The room is unlimited; the number is what percentages count against. */
  Unlimited,
  /** The number is the size. */
  Forced,
}

/** What a parent wants to know. The two measuring passes keep `stretch` linear at any depth. */
export const enum Pass {
  /** Only the width, ignoring all heights. */
  Width,
  /** The size, without placing anything. */
  Size,
  Layout,
}

/** Which other numbers, in the same mode, an answer holds for. */
export const enum Holds {
  Always,
  /** For any room that is at least the size. */
  WhileItFits,
  Never,
}

export const STALE = -1;

/** A node's answer to one pass, with the constraints that it holds for. */
export class Sizing {
  sizeX = 0;
  sizeY = 0;
  /** Both axes' modes, or `STALE`. */
  modes = STALE;
  holdsX: Holds = Holds.Never;
  holdsY: Holds = Holds.Never;
  /** Whether another width could give another height, as it can where something wraps. */
  heightFollowsWidth = true;
  /**
   * The numbers that came with the modes, kept only where they matter and are not the size itself.
   * A field that is sometimes undefined needs no box of its own, which keeps large trees compact.
   */
  givenX: number | undefined = undefined;
  givenY: number | undefined = undefined;
}

export function packModes(modeX: Mode, modeY: Mode): number {
  return modeX | (modeY << 2);
}

export function modeXOf(modes: number): Mode {
  return modes & 3;
}

export function modeYOf(modes: number): Mode {
  return modes >> 2;
}
