import { namesKind } from '../../properties/list-kinds.ts';
import { compound } from '../../properties/prop.ts';
import { STATE } from '../../scene/component-state.ts';
import { Component } from '../../scene/component.ts';
import { NODE } from '../../scene/scene-node.ts';
import { hubOf } from '../hub/hub.ts';
import type { Drag } from './draggable.ts';

/**
 * Lets what the player carries be dropped on its owner.
 * @fires game-drag-over On its owner. Prevent it to refuse.
 * @fires game-drop On its owner.
 */
export class DropTarget extends Component.with({
  /** The types that it takes. Unset, it takes all. */
  accepts: compound<readonly string[], string>(namesKind, ''),
}) {
  static override readonly typeName: string = 'game-drop-target';

  /** Is asked each time that a drag comes over it. A listener for `game-drag-over` can refuse too, by preventing that. */
  canAccept({ type }: Drag): boolean {
    const types = this.getProperty('accepts');
    return types.length === 0 || types.includes(type);
  }

  override onAttach(): void {
    hubOf(this[STATE].attachedIn!).dragging.targets.set(this.owner, this);
  }

  override onDetach(): void {
    const stage = this.game?.[NODE].stage;
    if (stage) hubOf(stage).dragging.targets.delete(this.owner);
  }
}
