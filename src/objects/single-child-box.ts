import type { GameObject } from '../scene/game-object.ts';
import { NODE } from '../scene/scene-node.ts';
import { Box } from './box.ts';

/** A box that is meant for one child. Given several, it treats each as the child. */
export class SingleChildBox extends Box {
  get child(): GameObject | null {
    return this[NODE].first?.owner ?? null;
  }

  /** Replaces the old one. */
  set child(child: GameObject | null | undefined) {
    if (child) this.add(child);
    for (const other of this.children) if (other !== child) this.remove(other);
  }
}
