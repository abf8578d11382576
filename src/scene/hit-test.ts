import { IDENTITY, Matrix } from '../geometry/matrix.ts';
import { roundedBoxContains } from '../geometry/rect.ts';
import { Level } from '../layout/layout-node.ts';
import { enterChild } from './placement.ts';
import { NO_TRANSFORM } from './records.ts';
import { NODE, type SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';
import { pointThrough } from './views.ts';

const scratch = new Matrix();

/** Rows, aligns and the like often fill the screen. Unless they paint, they must not shield what is under them. */
function isSeeThrough(node: SceneNode): boolean {
  const { background, backgroundImage, borderWidth } = node.decoration;
  if (background !== undefined || backgroundImage !== '' || borderWidth > 0 || node.hasRenderHook)
    return false;
  return node.owner.onlyArranges || (node.stage!.isOverlay && !node.hasContent);
}

/** Whether neither a node nor an ancestor lets the pointer through. */
export function takesPointer(start: SceneNode): boolean {
  let node: SceneNode | undefined = start;
  while (node?.extras.pointerEvents === 'auto') node = node.level === Level.InTree ? node.parent : undefined;
  return node === undefined;
}

interface Hit {
  readonly node: SceneNode;
  /** Whether it, or an ancestor that is also under the point, hides what lies beneath. */
  readonly isSolid: boolean;
}

function search(node: SceneNode, parentX: number, parentY: number): Hit | undefined {
  if (!node.isShown || !node.isMounted || node.extras.pointerEvents === 'none') return undefined;
  const { x, y } = enterChild(scratch.copy(IDENTITY), node).unproject(parentX, parentY);
  const isInside = roundedBoxContains(node.sizeX, node.sizeY, node.decoration.radius, x, y);
  if (node.decoration.clip && !isInside) return undefined;
  const inner =
    node.first === undefined
      ? undefined
      : node.extras.lens
        ? searchViews(node, x, y)
        : searchChildren(node, x, y);
  if (inner !== undefined && node.owner.claimsHit(x, y, inner.node.owner)) return { node, isSolid: true };
  if (inner?.isSolid || !isInside) return inner;
  return { node: inner?.node ?? node, isSolid: !isSeeThrough(node) };
}

/** A view with a background hides those under it. */
function searchViews(node: SceneNode, x: number, y: number): Hit | undefined {
  for (const view of node.extras.lens!.views.toReversed()) {
    const point = view.node.extras.pointerEvents === 'none' ? undefined : pointThrough(view, x, y);
    const hit = point && searchChildren(node, point.x, point.y);
    if (hit) return hit;
    if (point && view.node.decoration.background !== undefined) return { node: view.node, isSolid: true };
  }
  return undefined;
}

function searchChildren(node: SceneNode, x: number, y: number): Hit | undefined {
  const children = node.childrenByPriority;
  let topmost: Hit | undefined;
  for (let index = children.length - 1; index >= 0; index--) {
    const child = children[index];
    if (isPlainlyMissed(child, x, y) || child.level !== Level.InTree) continue;
    const hit = search(child, x, y);
    if (hit?.isSolid) return hit;
    topmost ??= hit;
  }
  return topmost;
}

/** A quick no for the commonest sibling: a leaf that lies where layout put it. */
function isPlainlyMissed(node: SceneNode, x: number, y: number): boolean {
  if (node.first !== undefined || node.transform !== NO_TRANSFORM || !node.inFlow) return false;
  const { shift } = node.parent!.extras;
  const left = node.left + (shift?.x ?? 0);
  const top = node.top + (shift?.y ?? 0);
  return x < left || y < top || x > left + node.sizeX || y > top + node.sizeY;
}

/** The topmost node at a point: painting in reverse, through transforms and clips. A modal one takes what misses it. */
export function hitTest({ root, topLayer }: Stage, x: number, y: number): SceneNode | undefined {
  for (const floater of topLayer.shown.toReversed()) {
    const hit = search(floater[NODE], x, y)?.node;
    if (hit !== undefined || floater.isModal) return hit ?? floater[NODE];
  }
  return search(root, x, y)?.node;
}
