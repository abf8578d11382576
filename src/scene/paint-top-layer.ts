import { Matrix } from '../geometry/matrix.ts';
import type { NodeSurface } from './node-surface.ts';
import { locate, rectOf, visiblePart } from './placement.ts';
import { NODE, type SceneNode } from './scene-node.ts';
import { levelRootOf, type Floater } from './top-layer.ts';

export function paintBackdrop(painter: NodeSurface, floater: Floater, view: Matrix): void {
  const { root } = painter.stage;
  const node = floater[NODE];
  painter.reach(node, view, node.transform.opacity);
  painter.list.owner = floater;
  const backdrop = floater.isModal ? painter.color(floater.backdrop) : undefined;
  if (backdrop !== undefined) painter.list.box(view, root.sizeX, root.sizeY, 0, backdrop);
}

/** Paints the focus ring if it is in the tree or the member of the top layer just painted, so that no neighbour covers it. */
export function paintFocusRing(painter: NodeSurface, top: SceneNode, view: Matrix): void {
  const { list, stage } = painter;
  const ring = stage.focusRing;
  if (ring === undefined || levelRootOf(ring[NODE]) !== top) return;
  const node = ring[NODE];
  const matrix = new Matrix();
  const seen = visiblePart(node, rectOf(node));
  if (!locate(matrix, node) || seen.width * seen.height === 0) return;
  const reach =
    ring.ringReach * Math.max(Math.hypot(matrix.a, matrix.b), Math.hypot(matrix.c, matrix.d)) * Math.SQRT2;
  const outerClip = list.clip;
  painter.reach(node, new Matrix().copy(view).multiply(matrix), 1);
  list.owner = stage;
  const corner = new Matrix().copy(view).translate(seen.x - reach, seen.y - reach);
  if (list.clipTo(corner, seen.width + 2 * reach, seen.height + 2 * reach, 0)) ring.paintRing(painter);
  list.clip = outerClip;
}
