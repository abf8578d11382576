import type { Vector } from '../geometry/vector.ts';
import { LayoutNode, type LayoutAlgorithm } from '../layout/layout-node.ts';
import type { TextStyle } from '../platform/text-engine.ts';
import type { ChildList } from './child-list.ts';
import type { Component } from './component.ts';
import type { GameObject } from './game-object.ts';
import type { Milestones } from './milestones.ts';
import type { PaintRecord } from './paint-record.ts';
import type { Placement } from './placement.ts';
import { NO_DECORATION, NO_TRANSFORM } from './records.ts';
import type { SnapshotList } from './snapshot-list.ts';
import type { Stage } from './stage.ts';
import type { Updater } from './update-system.ts';
import type { Lens } from './views.ts';

/** The key of an object's node. A symbol, so that no field of a user's subclass can collide with it. */
export const NODE = Symbol('node');

export const enum LoadState {
  NotBegun,
  Loading,
  Loaded,
  Failed,
}

const NO_COMPONENTS: readonly Component[] = [];

/** Negative behind the worlds, 0 for a world, and positive for the UI above them. */
export function tierOf({ worldCount, priority }: SceneNode): number {
  return worldCount > 0 ? 0 : priority < 0 ? -1 : 1;
}

function byPriority(a: SceneNode, b: SceneNode): number {
  return tierOf(a) - tierOf(b) || a.priority - b.priority;
}

/** Parents first, and siblings by priority. */
export function inTreeOrder(first: SceneNode, second: SceneNode): number {
  let a = first;
  let b = second;
  while (a.depth > b.depth) a = a.parent!;
  while (b.depth > a.depth) b = b.parent!;
  if (a === b) return first.depth - second.depth;
  while (a.parent !== b.parent) {
    a = a.parent!;
    b = b.parent!;
  }
  return a.compareWithSibling(b);
}

/** The engine's state for one object, in the one shape that all traversals read. */
export class SceneNode extends LayoutNode {
  transform = NO_TRANSFORM;
  decoration = NO_DECORATION;
  /** How far its children in flow are moved from where layout put them. Only a scroll has it. */
  shift: Vector | undefined = undefined;
  /** Only a world has it. */
  lens: Lens | undefined = undefined;
  /** How many worlds it is or holds. With any, it is painted under its siblings, but for those of negative priority. */
  worldCount = 0;
  priority = 0;
  pointerEvents: 'auto' | 'none' = 'auto';
  runsWhilePaused = false;

  /** The game whose tree it is in. */
  stage: Stage | undefined = undefined;
  wasInGame = false;
  depth = 0;
  /** Never lowered, but good enough to spare nearly every subtree a walk to check its depth. */
  mostLevelsBelow = 0;
  /** Whether it is in a game, and active along with all its ancestors. */
  isRunning = false;
  /** Ascends along the siblings, unless the parent's `isNumbered` is false. */
  order = 0;
  isNumbered = true;
  /** How many children and components its parent had been given before it. It tells a constructor's parts in a copy. */
  arrival = 0;
  arrivals = 0;

  loadState: LoadState = LoadState.NotBegun;
  /** The game that it is loading or mounted in. It outlasts `stage` until the hooks have run. */
  hookStage: Stage | undefined = undefined;
  isMounted = false;
  mountedUnder: SceneNode | undefined = undefined;
  isDestroyed = false;
  /** Whether its destruction has been carried out, and not only asked for. */
  isEnded = false;
  /** Whether its class overrides `paintContent`. */
  hasContent = false;
  hasRenderHook = false;
  componentList: SnapshotList<Component> | undefined = undefined;
  updater: Updater | undefined = undefined;
  milestones: Milestones | undefined = undefined;

  textStyle: TextStyle | undefined = undefined;
  paintRecord: PaintRecord | undefined = undefined;
  /** How many commands it and all in it added, when its parent last went through its children. */
  paintCount = 0;
  placement: Placement | undefined = undefined;
  childList: ChildList | undefined = undefined;
  private inTreeOrder: readonly SceneNode[] | undefined = undefined;
  private inPaintOrder: readonly SceneNode[] | undefined = undefined;

  constructor(
    readonly owner: GameObject,
    algorithm: LayoutAlgorithm,
  ) {
    super(algorithm);
  }

  get components(): readonly Component[] {
    return this.componentList?.items ?? NO_COMPONENTS;
  }

  /** The children as they are now. Later changes make a new array, so a loop over this one is safe. */
  get children(): readonly SceneNode[] {
    if (this.inTreeOrder !== undefined) return this.inTreeOrder;
    const children: SceneNode[] = [];
    for (let child = this.first; child !== undefined; child = child.next) children.push(child);
    return (this.inTreeOrder = children);
  }

  get childrenByPriority(): readonly SceneNode[] {
    if (this.inPaintOrder !== undefined) return this.inPaintOrder;
    const { children } = this;
    const hasPriorities = children.some((child) => child.priority !== 0 || child.worldCount > 0);
    return (this.inPaintOrder = hasPriorities ? children.toSorted(byPriority) : children);
  }

  override insert(child: this, before: this | undefined): void {
    super.insert(child, before);
    this.childList?.changed(child, 1);
    if (child.next === undefined) child.order = (child.previous?.order ?? 0) + 1;
    else if (child.previous === undefined) child.order = child.next.order - 1;
    else this.isNumbered = false;
    this.orderChanged();
  }

  override unlink(child: this): void {
    this.childList?.changed(child, -1);
    super.unlink(child);
    this.orderChanged();
  }

  /** Marks it and its ancestors. Those above a marked parent are marked already, or are not being painted. */
  markForPaint(): void {
    this.needsPaint = true;
    for (let node = this.parent; node !== undefined && !node.needsPaint; node = node.parent)
      node.needsPaint = true;
  }

  orderChanged(): void {
    this.inTreeOrder = this.inPaintOrder = undefined;
  }

  /** Negative when it is updated and painted before its sibling. */
  compareWithSibling(sibling: SceneNode): number {
    const parent = this.parent!;
    if (!parent.isNumbered) {
      parent.children.forEach((child, index) => (child.order = index));
      parent.isNumbered = true;
    }
    return this.priority - sibling.priority || this.order - sibling.order;
  }

  contains(other: SceneNode | undefined): boolean {
    let node = other;
    while (node !== undefined && node !== this) node = node.parent;
    return node === this;
  }

  /** The first descendant in tree order that passes a test. */
  find(test: (node: SceneNode) => boolean): SceneNode | undefined {
    let node = following(this, this);
    while (node !== undefined && !test(node)) node = following(node, this);
    return node;
  }

  /** Itself and its descendants, parents first. */
  subtree(): SceneNode[] {
    const nodes: SceneNode[] = [this];
    for (let node = following(this, this); node !== undefined; node = following(node, this)) nodes.push(node);
    return nodes;
  }
}

/** The next node in tree order that is inside `root`. It needs no recursion, so any depth is safe. */
function following(start: SceneNode, root: SceneNode): SceneNode | undefined {
  if (start.first !== undefined) return start.first;
  let node = start;
  while (node !== root && node.next === undefined) node = node.parent!;
  return node === root ? undefined : node.next;
}
