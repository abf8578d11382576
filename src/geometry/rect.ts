export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Size {
  x: number;
  y: number;
}

/** Whether a point lies in a box at the origin. The right and bottom edges belong to the neighbours. */
export function roundedBoxContains(
  width: number,
  height: number,
  radius: number,
  x: number,
  y: number,
): boolean {
  if (!(x >= 0 && y >= 0 && x < width && y < height)) return false;
  const corner = Math.min(radius, width / 2, height / 2);
  const intoCornerX = corner - Math.min(x, width - x);
  const intoCornerY = corner - Math.min(y, height - y);
  return intoCornerX <= 0 || intoCornerY <= 0 || Math.hypot(intoCornerX, intoCornerY) <= corner;
}
