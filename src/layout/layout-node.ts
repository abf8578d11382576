import { NO_INSETS, type Insets } from '../geometry/insets.ts';
import type { Pin } from '../geometry/pin.ts';
import type { Length } from '../properties/number-kinds.ts';
import { Sizing, STALE } from './sizing.ts';
import type { Space } from './space.ts';

export type CrossAlignment = 'start' | 'end' | 'center' | 'stretch' | 'baseline';

export interface LayoutAlgorithm {
  /** Whether a child's pivot, and not its corner, goes on the place that it is given. */
  readonly placesPivots: boolean;
  /** Whether it has a size of its own even with no children. */
  readonly sizesItself: boolean;
  /** Whether its height can depend on its width. */
  readonly wraps?: boolean;
  /** Sizes the children in flow, calls `fit` on both axes and, in the layout pass, places the children. */
  arrange(node: LayoutNode, space: Space): void;
  /** The first baseline of its own text, from the top of the content box. */
  baseline?(): number | undefined;
}

export const enum Level {
  InTree,
  /** On the top layer: its parent neither sizes nor places it. */
  OnTop,
  /** It belongs on the top layer, but is not open. */
  Closed,
}

export class Bounds {
  minWidth: Length | undefined = undefined;
  maxWidth: Length | undefined = undefined;
  minHeight: Length | undefined = undefined;
  maxHeight: Length | undefined = undefined;
}

/** Nodes share it until their first write. */
export const NO_BOUNDS = new Bounds();

/**
 * All that layout knows of an object, and its answer to the layout pass. One shape for every kind of object
 * keeps the hot loops fast.
 */
export class LayoutNode extends Sizing {
  // What a parent reads of every child comes first, so that it shares cache lines.
  next: this | undefined = undefined;
  /** Whether it takes room in its parent: it is shown, and not pinned. */
  inFlow = true;
  flex = 0;
  alignSelf: CrossAlignment | undefined = undefined;
  /** The latest answer: its own, except while an ancestor is measuring. */
  size: Sizing = this;
  /** Whether its content changed since it was laid out. */
  dirty = true;
  /** The children that are, or lead to, dirty boundaries. */
  pending: LayoutNode[] | undefined = undefined;
  isPending = false;
  /** Where the parent put it, from the parent's corner. */
  left = 0;
  top = 0;

  /** Whether it or anything in it may look different than when it was last painted. Layout sets it too. */
  needsPaint = true;
  /** Whether its children may have been placed anew since it was last painted. */
  wasArranged = true;
  first: this | undefined = undefined;
  width: Length | undefined = undefined;
  height: Length | undefined = undefined;
  bounds = NO_BOUNDS;
  padding: Insets = NO_INSETS;
  /** Whether a change inside it can matter outside. If not, it is a boundary. */
  showsContent = false;
  /** Whether any child has ever been pinned, which saves a pass over the children. */
  hasPins = false;
  /** NaN when it has no text; undefined until it is asked for. */
  baseline: number | undefined = undefined;
  measuredWidth: Sizing | undefined = undefined;
  measuredSize: Sizing | undefined = undefined;

  parent: this | undefined = undefined;
  last: this | undefined = undefined;
  previous: this | undefined = undefined;
  childCount = 0;
  pin: Pin | undefined = undefined;
  hidden = false;
  active = true;
  level: Level = Level.InTree;

  constructor(readonly algorithm: LayoutAlgorithm) {
    super();
  }

  get isShown(): boolean {
    return !this.hidden && this.active && this.level !== Level.Closed;
  }

  insert(child: this, before: this | undefined): void {
    const previous = before === undefined ? this.last : before.previous;
    child.parent = this;
    child.previous = previous;
    child.next = before;
    if (previous === undefined) this.first = child;
    else previous.next = child;
    if (before === undefined) this.last = child;
    else before.previous = child;
    this.childCount++;
    child.updateFlow();
    this.contentChanged();
  }

  unlink(child: this): void {
    const { previous, next } = child;
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next === undefined) this.last = previous;
    else next.previous = previous;
    child.parent = child.previous = child.next = undefined;
    child.isPending = false;
    this.childCount--;
    this.contentChanged();
  }

  /** For a change to what decides its own size or place. */
  styleChanged(): void {
    this.forget();
    this.updateFlow();
    this.parent?.contentChanged();
  }

  /** For a change inside it. Marks ancestors as far as the nearest boundary. */
  contentChanged(): void {
    if (this.dirty) return;
    const reachesParent = this.showsContent && this.pin === undefined;
    this.forget();
    if (reachesParent) this.parent?.contentChanged();
    else this.markPending();
  }

  private updateFlow(): void {
    this.inFlow = this.isShown && this.pin === undefined && this.level === Level.InTree;
    if (this.pin !== undefined && this.parent !== undefined) this.parent.hasPins = true;
  }

  private forget(): void {
    this.dirty = true;
    this.showsContent = false;
    if (this.measuredWidth !== undefined) this.measuredWidth.modes = STALE;
    if (this.measuredSize !== undefined) this.measuredSize.modes = STALE;
  }

  private markPending(): void {
    if (this.isPending || this.parent === undefined) return;
    this.isPending = true;
    // A dirty parent visits all its children anyway.
    if (this.parent.dirty) return;
    (this.parent.pending ??= []).push(this);
    this.parent.markPending();
  }
}
