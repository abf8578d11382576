import { VIEW } from '../properties/model.ts';
import { destroyComponent } from './component-lifecycle.ts';
import type { SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';
import { removeChild } from './tree.ts';

/** Marks an object for the end of its game's frame. Outside a game there is no frame to wait for. */
export function destroyLater(node: SceneNode): void {
  if (node.isDestroyed) return;
  if (node.stage?.root === node) throw new TypeError('A game cannot be destroyed: call dispose().');
  node.isDestroyed = true;
  const stage = node.stage ?? (node.isMounted ? node.hookStage : undefined);
  if (stage === undefined) {
    removeChild(node);
    destroyContents(node);
    return;
  }
  stage.doomed.push(node);
  stage.invalidate();
}

/** Ends a subtree that is no longer mounted. */
export function destroyContents(root: SceneNode, stage?: Stage): void {
  const nodes = root.first === undefined ? [root] : root.subtree().reverse();
  for (const node of nodes) node.isDestroyed = true;
  for (const node of nodes) {
    const { hookStage } = node;
    // `onDestroy` can still reach the game.
    node.hookStage ??= stage;
    for (const component of node.components) destroyComponent(component);
    node.hookStage = hookStage;
    if (node.extras.isEnded) continue;
    node.ownExtras.isEnded = true;
    node.extras.milestones?.reach('removed');
    node.owner[VIEW]?.modelDestroyed();
  }
}
