import { IDENTITY, Matrix } from '../geometry/matrix.ts';
import { roundedBoxContains } from '../geometry/rect.ts';
import { enterChild } from './placement.ts';
import type { SceneNode } from './scene-node.ts';

const scratch = new Matrix();

/** Rows, aligns and the like often fill the screen. Unless they paint, they must not shield what is under them. */
function isSeeThrough(node: SceneNode): boolean {
  const { background, borderWidth } = node.decoration;
  return node.owner.onlyArranges && background === undefined && borderWidth === 0 && !node.hasRenderHook;
}

interface Hit {
  readonly node: SceneNode;
  /** Whether it, or an ancestor that is also under the point, hides what lies beneath. */
  readonly isSolid: boolean;
}

function search(node: SceneNode, parentX: number, parentY: number): Hit | undefined {
  if (!node.isShown || !node.isMounted || node.pointerEvents === 'none') return undefined;
  const { x, y } = enterChild(scratch.copy(IDENTITY), node).unproject(parentX, parentY);
  const isInside = roundedBoxContains(node.sizeX, node.sizeY, node.decoration.radius, x, y);
  if (node.decoration.clip && !isInside) return undefined;

  let topmost: Hit | undefined;
  if (node.first !== undefined) {
    const children = node.childrenByPriority;
    for (let index = children.length - 1; index >= 0; index--) {
      const hit = search(children[index], x, y);
      if (hit?.isSolid) return hit;
      topmost ??= hit;
    }
  }
  if (!isInside) return topmost;
  return { node: topmost?.node ?? node, isSolid: !isSeeThrough(node) };
}

/** The topmost node at a point: painting in reverse, through transforms and clips. */
export function hitTest(root: SceneNode, x: number, y: number): SceneNode | undefined {
  return search(root, x, y)?.node;
}
