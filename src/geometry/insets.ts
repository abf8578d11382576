export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** Takes its sides as the CSS shorthand does. */
export function insets(top: number, right = top, bottom = top, left = right): Insets {
  return Object.freeze({ top, right, bottom, left });
}

export const NO_INSETS = insets(0);
