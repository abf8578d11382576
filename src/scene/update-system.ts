import { Behavior } from './behavior.ts';
import { STATE, type ComponentState } from './component-state.ts';
import type { Component } from './component.ts';
import type { GameObject } from './game-object.ts';
import { guard, hookFailed, watchResult } from './guard.ts';
import { noHook } from './hooks.ts';
import { inTreeOrder, NODE, type SceneNode } from './scene-node.ts';
import { System } from './system.ts';

/** An object or a behaviour that has an update hook. Nothing else is visited in a frame. */
export class Updater {
  isLive = true;

  constructor(
    readonly target: GameObject | Behavior,
    readonly node: SceneNode,
    /** Undefined for an object. */
    readonly state: ComponentState | undefined,
    readonly updates: boolean,
    readonly updatesFixed: boolean,
  ) {}
}

/** An object comes before its behaviours. */
function inUpdateOrder(first: Updater, second: Updater): number {
  if (first.node !== second.node) return inTreeOrder(first.node, second.node);
  return (first.state?.arrival ?? -1) - (second.state?.arrival ?? -1);
}

export function runsWhilePaused(start: SceneNode): boolean {
  let node: SceneNode | undefined = start;
  while (node !== undefined && !node.extras.runsWhilePaused) node = node.parent;
  return node !== undefined;
}

/** The system that updates objects and behaviours. */
export class UpdateSystem extends System {
  /** Whether the frame under way is a paused one. */
  paused = false;
  private all: Updater[] = [];
  private fixed: Updater[] = [];
  private each: Updater[] = [];
  private isSorted = true;

  constructor() {
    super({ runsWhilePaused: true });
  }

  override get isBusy(): boolean {
    return this.all.some((updater) => this.isDue(updater));
  }

  orderChanged(): void {
    this.isSorted = false;
  }

  /** Looks at an object's hooks again. */
  watch(node: SceneNode): void {
    this.release(node.extras);
    const updater = this.register(node.owner, node, undefined);
    if (updater !== undefined) node.ownExtras.updater = updater;
  }

  release(holder: { updater: Updater | undefined }): void {
    if (holder.updater === undefined) return;
    holder.updater.isLive = false;
    holder.updater = undefined;
    this.isSorted = false;
  }

  override onComponentAttached(component: Component): void {
    if (!(component instanceof Behavior)) return;
    const state = component[STATE];
    this.release(state);
    state.updater = this.register(component, component.owner[NODE], state);
  }

  override onComponentDetached(component: Component): void {
    this.release(component[STATE]);
  }

  /** Runs after the lifecycle queue, when all that is mounted is in the tree. */
  sort(): void {
    if (this.isSorted) return;
    this.isSorted = true;
    this.all = this.all.filter((updater) => updater.isLive).sort(inUpdateOrder);
    this.fixed = this.all.filter((updater) => updater.updatesFixed || updater.state?.isStarted === false);
    this.each = this.all.filter((updater) => updater.updates || updater.state?.isStarted === false);
  }

  override onFixedUpdate(dt: number): void {
    for (const updater of this.fixed) {
      if (!this.begin(updater) || !updater.updatesFixed) continue;
      try {
        const result: unknown = updater.target.onFixedUpdate(dt);
        if (result !== undefined) watchResult(updater.target, 'onFixedUpdate', result);
      } catch (error) {
        hookFailed(updater.target, 'onFixedUpdate', error);
      }
    }
  }

  // A call site for each hook, in place of `guard`, lets the engine inline a game's commonest hooks.
  override onUpdate(dt: number): void {
    for (const updater of this.each) {
      if (!this.begin(updater) || !updater.updates) continue;
      try {
        const result: unknown = updater.target.onUpdate(dt);
        if (result !== undefined) watchResult(updater.target, 'onUpdate', result);
      } catch (error) {
        hookFailed(updater.target, 'onUpdate', error);
      }
    }
  }

  private register(
    target: GameObject | Behavior,
    node: SceneNode,
    state?: ComponentState,
  ): Updater | undefined {
    const updates = target.onUpdate !== noHook;
    const updatesFixed = target.onFixedUpdate !== noHook;
    const starts = state?.isStarted === false && (target as Behavior).onStart !== noHook;
    if (!updates && !updatesFixed && !starts) return undefined;
    const updater = new Updater(target, node, state, updates, updatesFixed);
    this.all.push(updater);
    this.isSorted = false;
    node.stage?.invalidate();
    return updater;
  }

  private isDue({ isLive, node, state }: Updater): boolean {
    return (
      isLive &&
      node.isRunning &&
      (state === undefined || state.enabled) &&
      (!this.paused || runsWhilePaused(node))
    );
  }

  /** Starts a behaviour if it has not started. Returns whether its update hook is to run now. */
  private begin(updater: Updater): boolean {
    if (!this.isDue(updater)) return false;
    const { state } = updater;
    if (state === undefined || state.isStarted) return true;
    state.isStarted = true;
    this.isSorted = false;
    guard(updater.target as Behavior, 'onStart');
    if (!updater.updates && !updater.updatesFixed && state.updater === updater) this.release(state);
    return this.isDue(updater);
  }
}
