/** A point or a span of a parent's box, in fractions of its size. */
export interface Pin {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}
