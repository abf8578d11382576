import { clamp } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { readJson } from '../properties/json-kind.ts';
import { asIs, complain, outOfRange, wrongType, type Kind } from '../properties/kind.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { distanceKind, numberKind } from '../properties/number-kinds.ts';
import { compound, prop, type VectorInput } from '../properties/prop.ts';
import type { Property, PropertyOwner } from '../properties/property.ts';
import { sizePairKind } from '../properties/shape-kinds.ts';
import type { GameObject } from '../scene/game-object.ts';
import { hookFailed, report } from '../scene/guard.ts';
import { MOUNTED, reasonOf } from '../scene/hooks.ts';
import { isShownInTree } from '../scene/placement.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { layoutSetting } from '../scene/stores.ts';
import { emit } from './hub/contracts.ts';
import { hubOf } from './hub/hub.ts';
import { ListLayout } from './list/list-layout.ts';
import { RowPool, type RowMaker } from './list/row-pool.ts';
import { Scroll } from './scroll.ts';

const MOST_ITEMS_IN_LIST = 10_000_000;
/** Rows are built this far beyond the view, and one line more, so that focus always has somewhere to go. */
const OVERSCAN = 40;
/** Rows that turn out shorter than was thought leave room for more. */
const MOST_FILLS = 12;

const ITEMS_CHANGED = Symbol('items changed');
const REBUILD = Symbol('rebuild');

export interface ListRange {
  readonly start: number;
  /** One past the last. */
  readonly end: number;
}

const itemsKind: Kind<readonly unknown[]> = {
  name: 'items',
  expected: 'an array, within the limit of 10,000,000 items',
  format: asIs,
  parse(input) {
    const items = typeof input === 'string' ? readJson(input) : input;
    if (!Array.isArray(items)) throw wrongType();
    if (items.length > MOST_ITEMS_IN_LIST) throw outOfRange();
    return Object.freeze((items as unknown[]).slice());
  },
};

const functionKind: Kind<unknown> = {
  name: 'function',
  expected: 'a function, set as a property',
  format: asIs,
  parse(input) {
    if (typeof input !== 'function') throw wrongType();
    return input;
  },
};

const countKind = numberKind({ min: 0, max: MOST_ITEMS_IN_LIST, integer: true, units: {} });
const recounts = {
  dirties: 'layout',
  changed: (list: { [ITEMS_CHANGED](): void }) => list[ITEMS_CHANGED](),
} as const;

/* eslint-disable @typescript-eslint/no-explicit-any -- the items and the rows are the user's */
type Bind = (row: any, item: any, index: number) => void;
/* eslint-enable @typescript-eslint/no-explicit-any */

/** A scroll over many items, which has rows only for those in view. */
export class List extends Scroll.with({
  /** Assign an array again after changing it. It is not saved. */
  items: prop.of(itemsKind, undefined, { ...recounts, saved: false }),
  /** How many items there are, where `items` is not given. */
  count: prop.of(countKind, 0, {
    ...recounts,
    show: (list: { items?: unknown[] } & PropertyOwner, row: Property) =>
      list.items?.length ?? row.read(list),
  }),
  /** The field that tells an item in a new array for the same as one in the old. Unset, that is the item itself. */
  itemKey: prop.string('', { dirties: 'nothing' }),
  /** Makes a row show an item. The row is an element if it came from a `<template>`. */
  bind: prop.of(functionKind as Kind<Bind>, undefined, { ...recounts, saved: false }),
  /** Makes a row, where there is no `<template>`. */
  create: prop.of(functionKind as Kind<() => GameObject>, undefined, {
    saved: false,
    changed: (list: { [REBUILD](): void }) => list[REBUILD](),
  }),
  /** Where a framework renders the rows: the item that the first child stands for. */
  firstIndex: prop.of(countKind, undefined, { dirties: 'layout' }),
  /** Makes it a grid of cells of this size, as many across as fit. */
  cellSize: compound<Vector | undefined, VectorInput>(sizePairKind, undefined, layoutSetting),
  /** The room between items. */
  gap: prop.of(distanceKind, 0, layoutSetting),
}) {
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
    this.goal = { index, align: { nearest: undefined, start: 0, center: 0.5, end: 1 }[align] };
    this.fillSoon();
  }

  override createLayout(): ListLayout {
    return new ListLayout();
  }

  override settle(): void {
    const { stage } = this[NODE];
    if (stage === undefined || !isShownInTree(this[NODE])) return;
    for (let fill = 0; fill < MOST_FILLS; fill++) {
      stage.layOut();
      this.approachGoal();
      if (!this.fill(stage)) break;
      stage.lifecycle.work();
    }
    this.goal = undefined;
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    super[MOUNTED](stage, isMounted);
    hubOf(stage).unsettled[isMounted ? 'add' : 'delete'](this);
    if (isMounted) this[ITEMS_CHANGED]();
  }

  [ITEMS_CHANGED](): void {
    // A look may be put on before this class has its fields.
    if (this.shown === undefined) return;
    const by = this.shiftOfView();
    this.knownItems = this.items;
    this.layout.count = this.count;
    if (by !== 0) this.layout.moveItems(by);
    this.pool?.renew(by);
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

  /** How far what is in view has moved in the items. It counts only if its neighbour has moved alike, as in no sort. */
  private shiftOfView(): number {
    const { knownItems: old, items, itemKey, layout } = this;
    const first = layout.extents.lineAt(layout.scrollOffset) * layout.columns;
    if (!old || !items || first >= old.length || (layout.scrollOffset === 0 && !this.stickToEnd)) return 0;
    const keyOf = (item: unknown): unknown =>
      itemKey === '' ? item : (item as Record<string, unknown> | undefined)?.[itemKey];
    const run = old.slice(first, first + 3).map(keyOf);
    const isAt = (index: number): boolean =>
      run.every((key, step) => index + step < items.length && keyOf(items[index + step]) === key);
    const found =
      [first, first + items.length - old.length].find((index) => index >= 0 && isAt(index)) ??
      items.findIndex((_, index) => isAt(index));
    return found < 0 ? 0 : found - first;
  }

  private approachGoal(): void {
    const { goal, layout } = this;
    if (goal === undefined || layout.count === 0) return;
    const line = Math.floor(clamp(goal.index, 0, layout.count - 1) / layout.columns);
    const top = layout.extents.startOf(line);
    const bottom = layout.extents.startOf(line + 1) - layout.gap - layout.view;
    this.halt();
    this.scrollOffset =
      goal.align === undefined
        ? Math.min(top, Math.max(bottom, this.scrollOffset))
        : top + goal.align * (bottom - top);
  }

  /** Returns whether any row changed. */
  private fill(stage: Stage): boolean {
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
      const { focus, dragging } = hubOf(stage);
      const isInUse = (row: GameObject): boolean =>
        [focus.current, ...dragging.inUse].some((object) => row[NODE].contains(object?.[NODE]));
      hasChanged = maker !== undefined && (this.pool ??= new RowPool(maker)).show(start, end, count, isInUse);
    } catch (error) {
      hookFailed(this, 'create', error);
    }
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
