export const enum Command {
  Box,
  Image,
  /** An image that is enlarged without smoothing. */
  PixelatedImage,
  /** Text or a polygon. */
  Shape,
  /** Draws nothing: later commands name it as their clip. */
  Clip,
  /** Another list, moved by whole pixels. It fills its clip. */
  Layer,
}

/** Where each number of a command is, from the command's offset in `DrawList.numbers`. */
export const enum Field {
  /** The transform from the command's own box to device pixels. */
  A,
  B,
  C,
  D,
  E,
  F,
  Width,
  Height,
  Alpha,
  Radius,
  BorderWidth,
  /** The whole device pixels that it can touch, inside its clip. */
  Left,
  Top,
  Right,
  Bottom,
  Count,
}

export const NO_CLIP = -1;

function lengthOf(along: number, across: number): number {
  return across === 0 ? Math.abs(along) : Math.sqrt(along * along + across * across);
}

/** How many device pixels one unit of a command's width covers. */
export function scaleAcross(numbers: Float32Array, at: number): number {
  return lengthOf(numbers[at + Field.A], numbers[at + Field.B]);
}

export function scaleDown(numbers: Float32Array, at: number): number {
  return lengthOf(numbers[at + Field.D], numbers[at + Field.C]);
}

/** Stores a command's transform and size. */
export function writeBox(
  numbers: Float32Array,
  at: number,
  a: number,
  b: number,
  c: number,
  d: number,
  e: number,
  f: number,
  width: number,
  height: number,
): void {
  numbers[at + Field.A] = a;
  numbers[at + Field.B] = b;
  numbers[at + Field.C] = c;
  numbers[at + Field.D] = d;
  numbers[at + Field.E] = e;
  numbers[at + Field.F] = f;
  numbers[at + Field.Width] = width;
  numbers[at + Field.Height] = height;
}
