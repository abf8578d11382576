import type { Matrix } from './matrix.ts';
import type { Vector } from './vector.ts';

export type Polygon = readonly Vector[];

/** Each round corner is this many straight edges. */
const CORNER_EDGES = 4;

/** Twice its area: positive when its points run clockwise, as y points down. */
function windingOf(polygon: Polygon): number {
  return polygon.reduce(
    (sum, { x, y }, index) => sum + polygon.at(index - 1)!.x * y - x * polygon.at(index - 1)!.y,
    0,
  );
}

export function clockwise(polygon: Polygon): Polygon {
  return windingOf(polygon) < 0 ? polygon.toReversed() : polygon;
}

/** A box with round corners, less `inset` on each side, clockwise. */
export function boxOutline(
  matrix: Matrix,
  width: number,
  height: number,
  radius: number,
  inset = 0,
): Polygon {
  const round = Math.max(0, radius - inset);
  const near = inset + round;
  const centres = [
    [width - near, height - near],
    [near, height - near],
    [near, near],
    [width - near, near],
  ];
  const points = centres.flatMap(([x, y], corner) =>
    Array.from({ length: round > 0 ? CORNER_EDGES + 1 : 1 }, (_, step) => {
      const angle = ((corner + step / CORNER_EDGES) * Math.PI) / 2;
      return matrix.project(x + round * Math.cos(angle), y + round * Math.sin(angle));
    }),
  );
  return clockwise(points);
}

/** The part of a polygon inside a convex, clockwise one. */
export function clipPolygon(polygon: Polygon, window: Polygon): Polygon {
  return window.reduce((points, to, index) => {
    const from = window.at(index - 1)!;
    const depthOf = ({ x, y }: Vector): number =>
      (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    return points.flatMap((point, at) => {
      const previous = points.at(at - 1)!;
      const [before, now] = [depthOf(previous), depthOf(point)];
      const share = before / (before - now);
      const crossing = {
        x: previous.x + share * (point.x - previous.x),
        y: previous.y + share * (point.y - previous.y),
      };
      return [...(before < 0 !== now < 0 ? [crossing] : []), ...(now < 0 ? [] : [point])];
    });
  }, polygon);
}
