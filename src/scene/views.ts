import { IDENTITY, type Matrix } from '../geometry/matrix.ts';
import { roundedBoxContains, type Rect } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { enterChild } from './placement.ts';
import type { Lag } from './records.ts';
import type { SceneNode } from './scene-node.ts';

/** One way in which an object shows its children, as a camera does a world's. */
export interface View {
  /** Its decoration is the frame's. */
  readonly node: SceneNode;
  /** Where it is, in the object's box. */
  readonly frame: Rect;
  /** The part of the frame that shows the children. The rest is bars. */
  readonly opening: Rect;
  /** From the children's space to the object's box. */
  readonly matrix: Matrix;
}

/** What a node has if its children are seen only through views. */
export interface Lens {
  /** From the bottom up. The first is the main one, which `rect` goes by. */
  readonly views: readonly View[];
}

/** Where a point of an object's box is among its children, if the view shows them there. */
export function pointThrough(
  { node, frame, opening, matrix }: View,
  x: number,
  y: number,
): Vector | undefined {
  const isInFrame = roundedBoxContains(
    frame.width,
    frame.height,
    node.decoration.radius,
    x - frame.x,
    y - frame.y,
  );
  return isInFrame && roundedBoxContains(opening.width, opening.height, 0, x - opening.x, y - opening.y)
    ? matrix.unproject(x, y)
    : undefined;
}

/** The world that a node is in, or else the root of its tree. */
export function spaceOf(start: SceneNode): SceneNode {
  let node = start.parent ?? start;
  while (node.lens === undefined && node.parent !== undefined) node = node.parent;
  return node;
}

/** Sets a matrix to lead from a node's box to its world or, outside one, to the game. `lag` is as for `enterChild`. */
export function locateInSpace(matrix: Matrix, node: SceneNode, lag?: Lag): Matrix {
  const { parent } = node;
  if (parent === undefined || parent.lens !== undefined) matrix.copy(IDENTITY);
  else locateInSpace(matrix, parent, lag);
  return enterChild(matrix, node, lag);
}
