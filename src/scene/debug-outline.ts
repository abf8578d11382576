import type { Matrix } from '../geometry/matrix.ts';
import type { DrawList } from '../paint/draw-list.ts';
import type { SceneNode } from './scene-node.ts';

const OUTLINE = '#ff00ff';
const OVERFLOW = '#ff0000';
const OVERFLOW_WASH = '#ff000040';
const TOLERANCE = 0.01;

/** Whether layout, before any offset or transform, put it beyond its parent's content box. */
function overflows(node: SceneNode): boolean {
  const { parent } = node;
  if (parent === undefined || node.pin !== undefined) return false;
  const { padding } = parent;
  return (
    node.left < padding.left - TOLERANCE ||
    node.top < padding.top - TOLERANCE ||
    node.left + node.sizeX > parent.sizeX - padding.right + TOLERANCE ||
    node.top + node.sizeY > parent.sizeY - padding.bottom + TOLERANCE
  );
}

export function paintDebugOutline(list: DrawList, matrix: Matrix, node: SceneNode): void {
  const { sizeX: width, sizeY: height } = node;
  list.owner = node;
  list.alpha = 1;
  if (overflows(node)) list.box(matrix, width, height, 0, OVERFLOW_WASH, OVERFLOW, 2);
  else list.box(matrix, width, height, 0, undefined, OUTLINE, 1);
}
