import { clamp } from '../geometry/rect.ts';
import { complain } from '../properties/kind.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { listChoices } from '../properties/word-kinds.ts';
import type { GameObject } from '../scene/game-object.ts';
import { hookFailed, report } from '../scene/guard.ts';
import { MOUNTED, reasonOf } from '../scene/hooks.ts';
import { isShownInTree } from '../scene/placement.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { emit } from './hub/contracts.ts';
import { ItemMoves } from './list/item-moves.ts';
import { ListLayout } from './list/list-layout.ts';
import { ITEMS_CHANGED, listRows, REBUILD } from './list/list-rows.ts';
import { RowPool, type RowMaker } from './list/row-pool.ts';
import { Scroll } from './scroll.ts';

/** Rows are built this far beyond the view, and one line more, so that focus always has somewhere to go. */
const OVERSCAN = 40;
/** Rows that turn out shorter than was thought leave room for more. */
const MOST_FILLS = 12;

const ALIGNMENTS = { nearest: undefined, start: 0, center: 0.5, end: 1 };

export interface ListRange {
  readonly start: number;
  /** One past the last. */
  readonly end: number;
}

/**
 * A scroll over many items, which has rows only for those in view.
 * @fires game-range Other items need rows.
 */
export class List extends Scroll.with(listRows) {
  static override readonly typeName: string = 'game-list';

  /** Set by an element that has a template. */
  private elementMaker: RowMaker | undefined;
  private pool: RowPool | undefined;
  private shown: ListRange = { start: 0, end: 0 };
  private knownItems: readonly unknown[] | undefined;
  private goal: { index: number; align: number | undefined } | undefined;

  constructor(properties?: PropertiesOf<List>, children?: Iterable<GameObject>) {
    super(properties, children);
    this.layout.indexOf = (child, place) =>
      this.pool?.indices.get((child as SceneNode).owner) ?? (this.firstIndex ?? this.shown.start) + place;
    this[ITEMS_CHANGED]();
  }

  /** The items that are in view, and a few on each side. `game-range` fires when it changes. */
  get range(): ListRange {
    return this.shown;
  }

  /** The item that an object is, or is in, the row of. -1 if it is in none. */
  indexOf(inner: GameObject): number {
    const row =
      inner[NODE].stage && this[NODE].children.find((child) => child.inFlow && child.contains(inner[NODE]));
    return row
      ? this.layout.indexOf(row, this[NODE].children.filter(({ inFlow }) => inFlow).indexOf(row))
      : -1;
  }

  /** Binds every row again, after a change inside the items. */
  refresh(): void {
    this.pool?.renew();
    this.fillSoon();
  }

  scrollToIndex(index: number, align: 'nearest' | 'start' | 'center' | 'end' = 'nearest'): void {
    if (!Number.isInteger(index))
      throw new TypeError(complain(`${this.toString()} scrollToIndex`, index, 'a whole number'));
    if (!Object.hasOwn(ALIGNMENTS, align))
      throw new TypeError(
        complain(`${this.toString()} scrollToIndex align`, align, listChoices(Object.keys(ALIGNMENTS))),
      );
    this.goal = { index, align: ALIGNMENTS[align] };
    this.fillSoon();
  }

  override createLayout(): ListLayout {
    return new ListLayout();
  }

  override settle(): void {
    const { stage } = this[NODE];
    if (stage === undefined || !isShownInTree(this[NODE])) return;
    const { shown } = this;
    for (let fill = 0; fill < MOST_FILLS; fill++) {
      stage.layOut();
      this.approachGoal();
      if (!this.fill()) break;
      stage.lifecycle.work();
    }
    // A framework's rows come later, and may be of other heights than was thought.
    const awaitsRows =
      !this.pool && (this.shown !== shown || (this.firstIndex ?? shown.start) !== shown.start);
    if (!awaitsRows) this.goal = undefined;
    super.settle();
  }

  override halt(): boolean {
    this.goal = undefined;
    return super.halt();
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    super[MOUNTED](stage, isMounted);

    if (isMounted) this[ITEMS_CHANGED]();
  }

  [ITEMS_CHANGED](): void {
    // A look may be put on before this class has its fields.
    if (this.shown === undefined) return;
    const { knownItems: old, items, layout } = this;
    const moves = old && items && old !== items ? new ItemMoves(old, items, this.itemKey) : undefined;
    const by = moves && (layout.scrollOffset > 0 || this.stickToEnd) ? moves.shiftOf(layout.firstInView) : 0;
    this.knownItems = items;
    layout.count = this.count;
    if (by !== 0) layout.moveItems(by);
    if (moves) this.moveRows(moves, by, old!.length !== items!.length);
    else this.pool?.renew();
    this[NODE].styleChanged();
    this.fillSoon();
  }

  [REBUILD](): void {
    this.pool?.clear();
    this.pool = undefined;
    this.fillSoon();
  }

  /** For its element. */
  useRowMaker(maker: RowMaker | undefined): void {
    this.elementMaker = maker;
    this[REBUILD]();
  }

  private get layout(): ListLayout {
    return this[NODE].algorithm as ListLayout;
  }

  /** With the queue, so that `ready` waits for the rows and their images. */
  private fillSoon(): void {
    this[NODE].stage?.lifecycle.defer(() => this.settle());
  }

  /** A row that is in use goes with its item. Focus stays in its place when items are only swapped. */
  private moveRows(moves: ItemMoves, by: number, hasOtherLength: boolean): void {
    const { pool, hub } = this;
    const followed = new Map<GameObject, number>();
    for (const [row, index] of pool && hub ? pool.indices : []) {
      const isCarried = row[NODE].contains(hub!.dragging.inUse[0]?.[NODE]);
      const now = isCarried || (hasOtherLength && this.isInUse(row)) ? moves.indexOf(index, by) : index + by;
      if (now < 0 && isCarried) hub!.dragging.cancel();
      if (now >= 0 && now !== index + by) followed.set(row, now);
    }
    // The others are then put in order around it.
    pool?.renew(
      (row, index) => followed.get(row) ?? (followed.size > 0 ? -1 : index + by),
      (oldIndex, index) => moves.isAt(oldIndex, index),
    );
  }

  private isInUse(row: GameObject): boolean {
    const { focus, dragging } = this.hub!;
    return [focus.current, ...dragging.inUse].some((object) => row[NODE].contains(object?.[NODE]));
  }

  private approachGoal(): void {
    const { goal, layout } = this;
    if (goal === undefined || layout.count === 0) return;
    const line = Math.floor(clamp(goal.index, 0, layout.count - 1) / layout.columns);
    const top = layout.extents.startOf(line);
    const bottom = layout.extents.startOf(line + 1) - layout.gap - layout.view;
    super.halt();
    this.scrollOffset =
      goal.align === undefined
        ? Math.min(top, Math.max(bottom, this.scrollOffset))
        : top + goal.align * (bottom - top);
  }

  /** Returns whether any row changed. */
  private fill(): boolean {
    const { layout, shown } = this;
    const { extents, columns, count } = layout;
    const offset = layout.clamp(layout.scrollOffset);
    const end = Math.min(count, (extents.lineAt(offset + layout.view + OVERSCAN) + 2) * columns);
    const start = clamp((extents.lineAt(offset - OVERSCAN) - 1) * columns, 0, end);
    const maker = this.elementMaker ?? (this.create && this.objectMaker());
    const isNew = start !== shown.start || end !== shown.end;
    if (isNew) this.shown = Object.freeze({ start, end });
    let hasChanged = false;
    try {
      hasChanged =
        maker !== undefined &&
        (this.pool ??= new RowPool(maker)).show(start, end, count, (row) => this.isInUse(row));
    } catch (error) {
      hookFailed(this, 'create', error);
    }
    if (hasChanged && this.pool!.hasRebound) this.hub?.tooltips.renewIn(this);
    if (isNew || hasChanged) this[NODE].contentChanged();
    if (isNew) emit(this, 'game-range', this.shown);
    return isNew || hasChanged;
  }

  private objectMaker(): RowMaker {
    return {
      create: () => this.add(this.create!()),
      insert: (row, before) => this.add(row, before),
      remove: (row) => row.removeFromParent(),
      bind: (row, index) => this.bindRow(row, index),
    };
  }

  /** One item that cannot be shown must not take the whole list with it. */
  bindRow(row: unknown, index: number): void {
    try {
      this.bind?.(row, this.items?.[index], index);
    } catch (error) {
      report(this[NODE].stage, this, `${this.toString()} bind threw "${reasonOf(error)}".`, error);
    }
  }
}
