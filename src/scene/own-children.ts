import { VIEW } from '../properties/model.ts';
import { noHook } from './hooks.ts';
import type { SceneNode } from './scene-node.ts';

/** The children that their parent's `onLoad` added. A copy of the parent will add its own again. */
export const addedByOnLoad = new WeakSet<SceneNode>();

/** Lets a restored parent swap each restored child for the one that its `onLoad` adds. */
export const onLoadListeners = new WeakMap<SceneNode, (child: SceneNode) => void>();

export function childAddedWhileLoading(parent: SceneNode, child: SceneNode): void {
  if (parent.owner.onLoad === noHook || child.owner[VIEW] !== undefined) return;
  addedByOnLoad.add(child);
  onLoadListeners.get(parent)?.(child);
}
