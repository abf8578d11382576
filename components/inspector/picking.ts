import { Matrix } from '../../src/geometry/matrix.ts';
import { roundedBoxContains, type Rect } from '../../src/geometry/rect.ts';
import type { Vector } from '../../src/geometry/vector.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { stageOf, type Game } from '../../src/scene/game.ts';
import { isShownInTree, visiblePart } from '../../src/scene/placement.ts';
import { NODE, type SceneNode } from '../../src/scene/scene-node.ts';
import { locateThrough } from '../../src/scene/views.ts';

function seenBoxAt(node: SceneNode, point: Vector): Rect | undefined {
  const matrix = locateThrough(new Matrix(), node, point);
  const local = matrix.unproject(point.x, point.y);
  if (!roundedBoxContains(node.sizeX, node.sizeY, 0, local.x, local.y) || !isShownInTree(node))
    return undefined;
  const seen = visiblePart(node, matrix.boundsOf(node.sizeX, node.sizeY));
  return roundedBoxContains(seen.width, seen.height, 0, point.x - seen.x, point.y - seen.y)
    ? seen
    : undefined;
}

function smallestAt(root: SceneNode, point: Vector): GameObject | undefined {
  let smallest: GameObject | undefined;
  let least = Infinity;
  for (const node of root.subtree()) {
    const box = seenBoxAt(node, point);
    if (box === undefined || box.width * box.height > least) continue;
    smallest = node.owner;
    least = box.width * box.height;
  }
  return smallest;
}

/** The smallest object that is seen at a point. Unlike a hit, it may be inside a control or let the pointer through. */
export function pickAt(game: Game, point: Vector): GameObject | undefined {
  const stage = stageOf(game);
  stage.layOut();
  for (const level of [...stage.topLayer.shown.toReversed(), game]) {
    const found = smallestAt(level[NODE], point);
    if (found) return found;
  }
  return undefined;
}
