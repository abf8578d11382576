import { LayoutNode, type LayoutAlgorithm } from '../layout/layout-node.ts';
import type { TextStyle } from '../platform/text-engine.ts';
import type { Component } from './component.ts';
import type { GameObject } from './game-object.ts';
import type { ImageContent } from './plain-image.ts';
import { NO_DECORATION, NO_TRANSFORM } from './records.ts';
import { Extras, Family, NO_EXTRAS, NO_FAMILY } from './side-records.ts';
import type { Stage } from './stage.ts';

/** The key of an object's node. A symbol, so that no field of a user's subclass can collide with it. */
export const NODE = Symbol('node');

export const enum LoadState {
  NotBegun,
  Loading,
  Loaded,
  Failed,
}

const NONE: readonly never[] = [];

/** Negative behind the worlds, 0 for a world, and positive for the UI above them. */
export function tierOf({ extras: { worldCount, priority } }: SceneNode): number {
  return worldCount > 0 ? 0 : priority < 0 ? -1 : 1;
}

function byPriority(a: SceneNode, b: SceneNode): number {
  return tierOf(a) - tierOf(b) || a.extras.priority - b.extras.priority;
}

function sortedByPriority(nodes: readonly SceneNode[]): readonly SceneNode[] {
  const hasPriorities = nodes.some(({ extras }) => extras.priority !== 0 || extras.worldCount > 0);
  return hasPriorities ? nodes.toSorted(byPriority) : nodes;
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
  // What painting reads comes first, so that it shares cache lines.
  transform = NO_TRANSFORM;
  decoration = NO_DECORATION;
  extras = NO_EXTRAS;
  family = NO_FAMILY;
  /** The game whose tree it is in. */
  stage: Stage | undefined = undefined;
  depth = 0;
  isMounted = false;
  /** Whether its class overrides `paintContent`. */
  hasContent = false;
  hasRenderHook = false;
  /** There if `paintContent` draws this and nothing else. */
  image: ImageContent | undefined = undefined;
  /** How many commands it and all in it added, when its parent last went through its children. */
  paintCount = 0;
  textStyle: TextStyle | undefined = undefined;

  wasInGame = false;
  /** Whether it is in a game, and active along with all its ancestors. */
  isRunning = false;
  /** Ascends along the siblings, unless the parent's `isNumbered` is false. */
  order = 0;
  /** How many children and components its parent had been given before it. It tells a constructor's parts in a copy. */
  arrival = 0;

  loadState: LoadState = LoadState.NotBegun;
  /** The game that it is loading or mounted in. It outlasts `stage` until the hooks have run. */
  hookStage: Stage | undefined = undefined;
  mountedUnder: SceneNode | undefined = undefined;
  isDestroyed = false;

  constructor(
    readonly owner: GameObject,
    algorithm: LayoutAlgorithm,
  ) {
    super(algorithm);
  }

  /** For writing. */
  get ownExtras(): Extras {
    return this.extras === NO_EXTRAS ? (this.extras = new Extras()) : this.extras;
  }

  get ownFamily(): Family {
    return this.family === NO_FAMILY ? (this.family = new Family()) : this.family;
  }

  get components(): readonly Component[] {
    return this.extras.componentList?.items ?? NONE;
  }

  /** The children as they are now. Later changes make a new array, so a loop over this one is safe. */
  get children(): readonly SceneNode[] {
    if (this.first === undefined) return NONE;
    return (this.ownFamily.inTreeOrder ??= this.listChildren());
  }

  get childrenByPriority(): readonly SceneNode[] {
    if (this.first === undefined) return NONE;
    return (this.ownFamily.inPaintOrder ??= sortedByPriority(this.children));
  }

  override insert(child: this, before: this | undefined): void {
    super.insert(child, before);
    this.extras.childList?.changed(child, 1);
    if (child.next === undefined) child.order = (child.previous?.order ?? 0) + 1;
    else if (child.previous === undefined) child.order = child.next.order - 1;
    else this.ownFamily.isNumbered = false;
    this.orderChanged();
  }

  override unlink(child: this): void {
    this.extras.childList?.changed(child, -1);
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
    const { ownFamily } = this;
    ownFamily.inTreeOrder = ownFamily.inPaintOrder = undefined;
  }

  /** Negative when it is updated and painted before its sibling. */
  compareWithSibling(sibling: SceneNode): number {
    const parent = this.parent!;
    if (!parent.family.isNumbered) {
      parent.children.forEach((child, index) => (child.order = index));
      parent.ownFamily.isNumbered = true;
    }
    return this.extras.priority - sibling.extras.priority || this.order - sibling.order;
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

  private listChildren(): SceneNode[] {
    // Pushing would leave room to spare in every parent's array.
    const children = new Array<SceneNode>(this.childCount);
    for (let child = this.first, index = 0; child !== undefined; child = child.next)
      children[index++] = child;
    return children;
  }
}

/** The next node in tree order that is inside `root`. It needs no recursion, so any depth is safe. */
function following(start: SceneNode, root: SceneNode): SceneNode | undefined {
  if (start.first !== undefined) return start.first;
  let node = start;
  while (node !== root && node.next === undefined) node = node.parent!;
  return node === root ? undefined : node.next;
}
