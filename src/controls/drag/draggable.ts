import { buttonsKind } from '../../input/bindings.ts';
import { compound, prop } from '../../properties/prop.ts';
import { STATE } from '../../scene/component-state.ts';
import { Component } from '../../scene/component.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { NODE } from '../../scene/scene-node.ts';
import { hubOf } from '../hub/hub.ts';

/** What the events and hooks of a drag are given. */
export interface Drag {
  /** The object that has the `Draggable`. */
  readonly source: GameObject;
  /** The source's `type` and `data`, as they were when it was picked up. */
  readonly type: string;
  readonly data: string;
  /** The object whose `DropTarget` it is over. At the end, null unless it was dropped. */
  readonly target: GameObject | null;
}

/**
 * Lets the player carry a picture of its owner to a `DropTarget`. Nothing is moved: the game is told of the drop.
 * @fires game-drag-start On its owner, which is being picked up.
 * @fires game-drag-end On its owner, dropped or not.
 */
export class Draggable extends Component.with({
  /** What a target's `accepts` is checked against. */
  type: prop.string(),
  /** Whatever tells the game what is being carried. */
  data: prop.string(),
  /** What picks it up, while the control that it is in has focus. */
  pickKeys: compound<readonly string[], string>(buttonsKind, 'Space GamepadX'),
}) {
  static override readonly typeName: string = 'game-draggable';

  override onAttach(): void {
    hubOf(this[STATE].attachedIn!).dragging.sources.set(this.owner, this);
  }

  override onDetach(): void {
    const stage = this.game?.[NODE].stage;
    if (stage) hubOf(stage).dragging.sources.delete(this.owner);
  }
}

interface DragHooks {
  onDragStart?(drag: Drag): void;
  /** Runs on the target's side. */
  onDrop?(drag: Drag): void;
  onDragEnd?(drag: Drag): void;
}

declare module '../../scene/behavior.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- adds to the class
  interface Behavior extends DragHooks {}
}
