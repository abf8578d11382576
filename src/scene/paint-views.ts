import { Matrix } from '../geometry/matrix.ts';
import { Origin } from './paint-record.ts';
import type { SceneNode } from './scene-node.ts';
import type { TreePainter } from './tree-painter.ts';

/** A record says where a subtree was in one place, so with several views nothing is copied from the last list. */
export function paintViews(
  painter: TreePainter,
  world: SceneNode,
  matrix: Matrix,
  alpha: number,
  origin: Origin,
): void {
  const { list, camera } = painter;
  const { views } = world.extras.lens!;
  const outerClip = list.clip;
  for (const { node, frame, opening, matrix: inner } of views) {
    const { background, borderColor = 'currentcolor', borderWidth, radius } = node.decoration;
    const corner = new Matrix().copy(matrix).translate(frame.x, frame.y);
    const viewAlpha = alpha * node.transform.opacity;
    painter.reach(node, corner, viewAlpha);
    if (background !== undefined)
      list.box(corner, frame.width, frame.height, radius, painter.color(background));
    const isOpen =
      (radius === 0 || list.clipTo(corner, frame.width, frame.height, radius)) &&
      list.clipTo(
        new Matrix().copy(matrix).translate(opening.x, opening.y),
        opening.width,
        opening.height,
        0,
      );
    painter.camera = node;
    if (isOpen)
      painter.paintChildren(
        world,
        world.childrenByPriority,
        new Matrix().copy(matrix).multiply(inner),
        viewAlpha,
        views.length > 1 ? new Origin().restart(false) : origin,
      );
    list.clip = outerClip;
    painter.reach(node, corner, viewAlpha);
    if (borderWidth > 0)
      list.box(corner, frame.width, frame.height, radius, undefined, painter.color(borderColor), borderWidth);
  }
  painter.camera = camera;
  // A camera's parent may move it without marking the world.
  painter.markRestless(world);
}
