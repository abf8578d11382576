import { classOf } from '../properties/model.ts';
import { requestArt } from './art.ts';
import { attachComponent, createComponent, detachComponent, holderOf } from './component-lifecycle.ts';
import type { Component } from './component.ts';
import { guard, hookFailed, report } from './guard.ts';
import { MOUNTED, noHook } from './hooks.ts';
import { LoadRecord } from './load-record.ts';
import { milestonesOf } from './milestones.ts';
import { LoadState, type SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';

/** Hooks that keep undoing one another get no more rounds than this in a frame. */
const MOST_ROUNDS = 1000;

function mountedDepth(node: SceneNode): number {
  let depth = 0;
  for (let above = node.mountedUnder; above !== undefined; above = above.mountedUnder) depth++;
  return depth;
}

function runOnLoad(node: SceneNode): Promise<void> | void {
  if (node.owner.onLoad === noHook) return undefined;
  const record = new LoadRecord(node);
  const result = node.owner.onLoad() as Partial<PromiseLike<unknown>> | undefined;
  return typeof result?.then === 'function'
    ? Promise.resolve(result).then(() => record.finish())
    : record.finish();
}

/**
 * The queue that loads, mounts and unmounts. It records only which objects were touched, and then brings each
 * one's hooks in line with where it is now. So changes that cancel out run no hook, and the last move wins.
 */
export class Lifecycle {
  /** While false nothing loads or mounts: the game's host has left the page, or the game is disposed. */
  isOpen = true;
  private touched = new Set<SceneNode>();
  private tasks: (() => void)[] = [];
  private readonly loading = new Set<SceneNode>();
  private readonly resizeListeners = new Set<SceneNode>();
  private isSizeNews = false;
  private isWorking = false;
  private waiters: (() => void)[] = [];

  constructor(private readonly stage: Stage) {}

  get hasWork(): boolean {
    return this.touched.size > 0 || this.tasks.length > 0;
  }

  /** Whether an object that is still in the game is loading. */
  get isLoading(): boolean {
    for (const node of this.loading) if (node.stage === this.stage) return true;
    return false;
  }

  enqueue(node: SceneNode): void {
    this.touched.add(node);
    this.wake();
  }

  /** Runs something that may call hooks with the rest of the queue, and not in the middle of a user's call. */
  defer(task: () => void): void {
    this.tasks.push(task);
    this.wake();
  }

  attachLater(component: Component): void {
    this.defer(() => holderOf(component) && attachComponent(component));
  }

  wake(): void {
    this.stage.invalidate();
    if (this.waiters.length > 0) for (const resolve of this.waiters.splice(0)) resolve();
  }

  /** Resolves when there may be more to do. */
  nextWake(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  /** Works until nothing can go further. Returns false if it had to give up, as hooks keep making more work. */
  work(): boolean {
    if (this.isWorking) return true;
    this.isWorking = true;
    try {
      for (let round = 0; this.hasWork && round < MOST_ROUNDS; round++) this.workRound();
    } finally {
      this.isWorking = false;
    }
    if (!this.hasWork) return true;
    const message = `Hooks were still adding or moving objects after ${MOST_ROUNDS} rounds. Does an onMount undo itself?`;
    report(this.stage, this.stage.game, message);
    return false;
  }

  /** Finds which of the optional hooks a mounted object has. */
  watchHooks(node: SceneNode): void {
    const { owner } = node;
    if (owner.onGameResize !== noHook) this.resizeListeners.add(node);
    node.hasContent = owner.paintContent !== noHook;
    node.hasRenderHook = owner.onRender !== noHook;
    this.stage.updates.watch(node);
    this.stage.invalidate();
  }

  sizeChanged(): void {
    if (!this.isSizeNews && this.resizeListeners.size > 0) this.defer(() => this.announceSize());
    this.isSizeNews = this.resizeListeners.size > 0;
  }

  announceSize(): void {
    if (!this.isSizeNews) return;
    this.isSizeNews = false;
    for (const node of [...this.resizeListeners]) {
      if (node.isMounted) guard(node.owner, 'onGameResize', this.stage.size);
    }
  }

  /** Runs `onRemove` on a subtree, children first. */
  unmount(node: SceneNode): void {
    if (node.first !== undefined) for (const child of node.children) this.unmount(child);
    if (!node.isMounted) {
      if (node.stage === undefined) node.extras.milestones?.reach('removed');
      return;
    }
    const { owner, mountedUnder } = node;
    // A child that has just come from elsewhere is left to its own turn in the queue.
    if (node.hookStage !== this.stage) return;
    node.isMounted = false;
    node.mountedUnder = undefined;
    this.stage.updates.release(node.extras);
    this.resizeListeners.delete(node);
    if (node.hasContent) this.stage.speechChanged(node);
    for (const component of node.components) detachComponent(component);
    owner[MOUNTED](this.stage, false);
    guard(owner, 'onRemove');
    node.hookStage = undefined;
    node.extras.milestones?.reach('removed');
    if (mountedUnder?.isMounted) guard(mountedUnder.owner, 'onChildrenChanged', owner, 'removed');
  }

  private workRound(): void {
    const { touched } = this;
    this.touched = new Set();
    const leaving = [...touched].filter((node) => node.stage !== this.stage || this.hasMoved(node));
    // A child that was taken out of a parent that is also leaving still goes first.
    if (leaving.length > 1) leaving.sort((a, b) => mountedDepth(b) - mountedDepth(a));
    for (const node of leaving) if (node.stage !== this.stage || this.hasMoved(node)) this.unmount(node);
    for (const node of touched) this.enter(node, touched);
    for (const task of this.tasks.splice(0)) task();
    this.stage.orderChanged();
  }

  private hasMoved(node: SceneNode): boolean {
    return node.isMounted && node.mountedUnder !== node.parent;
  }

  /** Takes a subtree as far as each object can go. Children load while their parent does, but mount after it. */
  private enter(node: SceneNode, waiting: Set<SceneNode>): void {
    waiting.delete(node);
    if (!this.holds(node)) return;
    if (node.isMounted && node.hookStage !== this.stage) node.hookStage!.lifecycle.unmount(node);
    if (!node.isMounted) this.advance(node);
    if (node.first !== undefined) for (const child of node.children) this.enter(child, waiting);
  }

  private advance(node: SceneNode): void {
    if (node.loadState === LoadState.NotBegun) this.load(node);
    else if (node.loadState === LoadState.Loaded) this.stage.track(node.owner.loadAssets());
    else if (node.loadState === LoadState.Loading) this.loading.add(node);
    const canMount = node.loadState === LoadState.Loaded && !node.isMounted && this.holds(node);
    if (canMount && (node.parent === undefined || this.isSettled(node.parent))) this.mount(node);
  }

  /** A hook that ran earlier in this round may have moved any object. */
  private holds(node: SceneNode): boolean {
    return this.isOpen && node.stage === this.stage;
  }

  private isSettled(node: SceneNode): boolean {
    return node.isMounted && node.hookStage === this.stage && !this.hasMoved(node);
  }

  private load(node: SceneNode): void {
    const { owner } = node;
    node.loadState = LoadState.Loading;
    node.hookStage = this.stage;
    for (const component of node.components) createComponent(component);
    try {
      classOf(owner).table.absorbFields(owner);
      const assets = owner.loadAssets();
      const result = assets === undefined ? runOnLoad(node) : assets.then(() => runOnLoad(node));
      if (result === undefined) this.finishLoad(node);
      else this.awaitLoad(node, result);
    } catch (error) {
      this.failLoad(node, error);
    }
  }

  private awaitLoad(node: SceneNode, result: Promise<void>): void {
    this.loading.add(node);
    void result
      .then(
        () => this.finishLoad(node),
        (error: unknown) => this.failLoad(node, error),
      )
      .then(() => {
        this.loading.delete(node);
        node.stage?.lifecycle.loading.delete(node);
        node.stage?.lifecycle.enqueue(node);
      });
  }

  private finishLoad(node: SceneNode): void {
    node.loadState = LoadState.Loaded;
    node.hookStage = undefined;
    node.extras.milestones?.reach('loaded');
  }

  private failLoad(node: SceneNode, error: unknown): void {
    node.loadState = LoadState.Failed;
    hookFailed(node.owner, 'onLoad', error);
    node.hookStage = undefined;
    milestonesOf(node).fail(error);
  }

  private mount(node: SceneNode): void {
    const { owner, parent } = node;
    node.hookStage = this.stage;
    node.mountedUnder = parent;
    node.isMounted = true;
    if (node.decoration.backgroundImage !== '') requestArt(owner);
    owner[MOUNTED](this.stage, true);
    if (owner.onGameResize !== noHook) guard(owner, 'onGameResize', this.stage.size);
    guard(owner, 'onMount');
    if (!node.isMounted) return;
    this.watchHooks(node);
    if (node.hasContent) this.stage.speechChanged(node);
    for (const component of node.components) attachComponent(component);
    node.extras.milestones?.reach('mounted');
    if (parent === undefined) this.stage.rootMounted();
    else guard(parent.owner, 'onChildrenChanged', owner, 'added');
  }
}
