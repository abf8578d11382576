import type { Vector } from './vector.ts';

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

export function middleOf({ x, y, width, height }: Rect): Vector {
  return { x: x + width / 2, y: y + height / 2 };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The part of a rectangle that is inside another. If there is none, it is empty and lies on the other's edge. */
export function cropped({ x, y, width, height }: Rect, to: Rect): Rect {
  const [left, right] = [x, x + width].map((edge) => clamp(edge, to.x, to.x + to.width));
  const [top, bottom] = [y, y + height].map((edge) => clamp(edge, to.y, to.y + to.height));
  return { x: left, y: top, width: right - left, height: bottom - top };
}
