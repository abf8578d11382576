import { Level } from '../layout/layout-node.ts';
import type { SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';
import { forgetTextStyle } from './text-style.ts';

export const DEEPEST_TREE = 256;

function isDeeperThan(node: SceneNode, levels: number): boolean {
  if (node.family.mostLevelsBelow <= levels) return false;
  if (levels < 0) return true;
  for (let child = node.first; child !== undefined; child = child.next) {
    if (isDeeperThan(child, levels - 1)) return true;
  }
  return false;
}

/** Throws if `node`, put at `depth`, would have a descendant past the limit. */
export function checkDepth(node: SceneNode, depth: number): void {
  if (!isDeeperThan(node, DEEPEST_TREE - depth)) return;
  throw new RangeError(
    `${node.owner.toString()} is nested too deeply: the limit on the tree's depth is ${DEEPEST_TREE}.`,
  );
}

function checkAdoption(parent: SceneNode, child: SceneNode): void {
  let reason: string | undefined;
  if (child.stage?.root === child) reason = 'a game is always the root';
  else if (child.isDestroyed) reason = 'it has been destroyed';
  else if (child === parent || (child.first !== undefined && child.contains(parent)))
    reason = 'that would make a cycle';
  if (reason !== undefined) {
    throw new TypeError(
      `${child.owner.toString()} cannot be added to ${parent.owner.toString()}: ${reason}.`,
    );
  }
  if (parent.stage !== undefined) checkDepth(child, parent.depth + 1);
}

function noteLevels(child: SceneNode): void {
  for (let node = child; node.parent !== undefined; node = node.parent) {
    const levels = Math.min(node.family.mostLevelsBelow, DEEPEST_TREE) + 1;
    if (levels <= node.parent.family.mostLevelsBelow) return;
    node.parent.ownFamily.mostLevelsBelow = levels;
  }
}

/** Tells a subtree which game it is in, how deep, and whether its ancestors are active. */
export function spread(node: SceneNode, stage: Stage | undefined): void {
  const { parent } = node;
  node.stage = stage;
  if (stage !== undefined) node.wasInGame = true;
  if (node.level === Level.OnTop) stage?.topLayer.include(node);
  node.depth = parent === undefined ? 0 : parent.depth + 1;
  node.isRunning = stage !== undefined && node.active && (parent?.isRunning ?? true);
  for (let child = node.first; child !== undefined; child = child.next) spread(child, stage);
}

function parentChanged(node: SceneNode, stage: Stage | undefined): void {
  forgetTextStyle(node, true);
  node.hookStage?.lifecycle.enqueue(node);
  node.stage?.lifecycle.enqueue(node);
  stage?.lifecycle.enqueue(node);
  if (stage !== undefined || node.stage !== undefined) spread(node, stage);
}

/** Adds a child, or moves it from wherever it is. */
export function insertChild(parent: SceneNode, child: SceneNode, before: SceneNode | undefined): void {
  if (child.parent === parent) {
    if (child === before || child.next === before) return;
    parent.unlink(child);
    parent.insert(child, before);
    parent.stage?.orderChanged();
    return;
  }
  checkAdoption(parent, child);
  child.parent?.unlink(child);
  parent.insert(child, before);
  child.arrival = parent.ownFamily.arrivals++;
  noteLevels(child);
  parentChanged(child, parent.stage);
  parent.stage?.wardrobe?.dressAll(child);
  // Its parent's end has passed, and would not come again for it.
  if (parent.extras.isEnded) child.owner.destroy();
}

export function removeChild(child: SceneNode): void {
  if (child.parent === undefined) return;
  child.parent.unlink(child);
  parentChanged(child, undefined);
}
