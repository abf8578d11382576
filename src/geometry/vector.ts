export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** Frozen, because property values are shared, and a write to a part would go unnoticed. */
export function vector(x: number, y: number): Vector {
  return Object.freeze({ x, y });
}

export const ORIGIN = vector(0, 0);
export const UNIT = vector(1, 1);
