import { isRunning } from '../scene/component-system.ts';
import type { Component } from '../scene/component.ts';
import { NODE } from '../scene/scene-node.ts';
import { System } from '../scene/system.ts';

export const ADVANCE = Symbol('advance');

export interface Animated extends Component {
  /** Whether it needs another frame. */
  readonly isBusy: boolean;
  [ADVANCE](dt: number): void;
}

/** Runs animators and then animations, after the behaviours that steer them. */
export class AnimationSystem extends System {
  readonly animators = new Set<Animated>();
  readonly animations = new Set<Animated>();

  constructor() {
    super({ priority: 10, runsWhilePaused: true });
  }

  override get isBusy(): boolean {
    const { paused } = this.game!;
    for (const group of [this.animations, this.animators]) {
      for (const each of group) if (each.isBusy && isRunning(each, paused)) return true;
    }
    return false;
  }

  override onComponentDetached(component: Component): void {
    this.animators.delete(component as Animated);
    this.animations.delete(component as Animated);
  }

  override onUpdate(dt: number): void {
    const { paused } = this.game![NODE].stage!.updates;
    for (const group of [this.animators, this.animations]) {
      for (const each of group) if (isRunning(each, paused)) each[ADVANCE](dt);
    }
  }
}
