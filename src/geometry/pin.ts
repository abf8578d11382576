/** A point or a span of a parent's box, in fractions of its size. */
export interface Pin {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

export const NO_PIN: Pin = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
