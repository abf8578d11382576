import { STATE } from './component-state.ts';
import { Component } from './component.ts';
import { declareWatchedHooks } from './hooks.ts';

/** A component that is updated with its owner. */
export class Behavior extends Component {
  static override readonly typeName: string = 'game-behavior';
}

export interface Behavior {
  /** Runs once, before its first update of either kind. */
  onStart(): void;
  onFixedUpdate(dt: number): void;
  onUpdate(dt: number): void;
  /** Runs when a clip that does not loop has ended on its owner. */
  onAnimationEnd?(clip: string): void;
}

declareWatchedHooks(Behavior.prototype, ['onStart', 'onFixedUpdate', 'onUpdate'], (behavior) =>
  behavior[STATE].attachedIn?.updates.onComponentAttached(behavior),
);
