import { IDENTITY, Matrix } from '../geometry/matrix.ts';
import { roundedBoxContains, type Rect } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { drawnBox, enterChild, locate } from './placement.ts';
import type { Lag } from './records.ts';
import type { SceneNode } from './scene-node.ts';
import { levelRootOf } from './top-layer.ts';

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
  while (node.extras.lens === undefined && node.parent !== undefined) node = node.parent;
  return node;
}

/** Sets a matrix to lead from a node's box to its world or, outside one, to the game. `lag` is as for `enterChild`. */
export function locateInSpace(matrix: Matrix, node: SceneNode, lag?: Lag): Matrix {
  const { parent } = node;
  if (parent === undefined || parent.extras.lens !== undefined) matrix.copy(IDENTITY);
  else locateInSpace(matrix, parent, lag);
  return enterChild(matrix, node, lag);
}

/** As `locate`, but through the topmost camera that shows a point of the game, where one does. */
export function locateThrough(matrix: Matrix, node: SceneNode, point: Vector | undefined): Matrix {
  const world = spaceOf(node);
  const isInWorld =
    point !== undefined &&
    world !== node &&
    world.extras.lens !== undefined &&
    levelRootOf(node) === levelRootOf(world);
  locate(matrix, isInWorld ? world : node);
  if (!isInWorld) return matrix;
  const { x, y } = matrix.unproject(point.x, point.y);
  const { views } = world.extras.lens!;
  const view = views.findLast((each) => pointThrough(each, x, y)) ?? views[0];
  return matrix.multiply(view?.matrix ?? IDENTITY).multiply(locateInSpace(new Matrix(), node));
}

/** The upright box around a node, as the camera that has it under a point draws it, or else the main one. */
export function boxSeenAt(node: SceneNode, point: Vector): Rect {
  const box = locateThrough(new Matrix(), node, point).boundsOf(node.sizeX, node.sizeY);
  return roundedBoxContains(box.width, box.height, 0, point.x - box.x, point.y - box.y)
    ? box
    : drawnBox(node);
}
