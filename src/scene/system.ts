import type { Painter } from '../paint/painter.ts';
import { classOf, Model, type PropertiesOf } from '../properties/model.ts';
import { prop } from '../properties/prop.ts';
import { CHANGED } from '../properties/property.ts';
import type { Component } from './component.ts';
import type { Game } from './game.ts';
import { noHook } from './hooks.ts';
import { NODE } from './scene-node.ts';

/** Logic for a whole game, usually over all components of one type. */
export class System extends Model.with({
  /** The order of its hooks. Objects and behaviours update at 0, and the tree is painted at 200. */
  priority: prop.number(0),
  /** When false its frame hooks do not run. A hook that throws turns it off. */
  enabled: prop.boolean(true),
  /** Keeps its update hooks running while the game is paused. */
  runsWhilePaused: prop.boolean(),
}) {
  static override readonly typeName: string = 'game-system';

  /** Set by `game.addSystem`. */
  game: Game | null = null;

  constructor(properties?: PropertiesOf<System>) {
    super();
    classOf(this).table.initialize(this, properties);
  }

  /** Whether it needs more frames. Override it to let a host rest while the system has nothing to do. */
  get isBusy(): boolean {
    return this.onUpdate !== noHook || this.onFixedUpdate !== noHook;
  }

  onComponentAttached(_component: Component): void {}
  onComponentDetached(_component: Component): void {}

  override [CHANGED](): void {
    this.game?.[NODE].stage!.invalidate();
  }
}

export interface System {
  onFixedUpdate(dt: number): void;
  onUpdate(dt: number): void;
  /** Draws in the game's logical pixels. */
  onRender(painter: Painter): void;
}

Object.assign(System.prototype, { onFixedUpdate: noHook, onUpdate: noHook, onRender: noHook });
