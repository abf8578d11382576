import { transients } from '../../prefabs/capture.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { withoutTransitions } from '../../scene/transitions.ts';

/** How a list's rows are made and put in place: as objects, or as elements. */
export interface RowMaker {
  create(): GameObject;
  /** Puts a row in the list, before another or at the end. */
  insert(row: GameObject, before: GameObject | undefined): void;
  remove(row: GameObject): void;
  bind(row: GameObject, index: number): void;
}

/** The rows that stand for a range of a list's items. One that leaves the range is used again. */
export class RowPool {
  readonly indices = new Map<GameObject, number>();
  /** Whether the latest `show` bound the rows that stayed, too. */
  hasRebound = false;
  private readonly spares: GameObject[] = [];
  /** Rows that stay, but for another item: they do not ease from the old one's values. */
  private readonly reassigned = new Set<GameObject>();
  private areStale = false;

  constructor(private readonly maker: RowMaker) {}

  /** Has every row bound again, to the item that `indexOf` gives for it. A negative one frees it. */
  renew(
    indexOf = (_row: GameObject, index: number): number => index,
    isSameItem = (_oldIndex: number, _index: number): boolean => true,
  ): void {
    this.areStale = true;
    for (const [row, oldIndex] of this.indices) {
      const index = indexOf(row, oldIndex);
      this.indices.set(row, index);
      if (!isSameItem(oldIndex, index)) this.reassigned.add(row);
    }
  }

  /** `isInUse` keeps a row for its item outside the range too. Returns whether anything changed. */
  show(start: number, end: number, count: number, isInUse: (row: GameObject) => boolean): boolean {
    const { maker, indices, areStale } = this;
    const rows = new Map<number, GameObject>();
    const freed: GameObject[] = [];
    for (const [row, index] of indices) {
      const isKept =
        !row.isDestroyed &&
        index >= 0 &&
        index < count &&
        !rows.has(index) &&
        ((index >= start && index < end) || isInUse(row));
      if (isKept) rows.set(index, row);
      else if (indices.delete(row) && !row.isDestroyed) freed.push(row);
    }
    const missing = Array.from({ length: end - start }, (_, step) => start + step).filter(
      (index) => !rows.has(index),
    );
    const hasChanged = areStale || missing.length + freed.length > 0;
    this.areStale = false;
    this.hasRebound = areStale;
    for (const [index, row] of areStale ? rows : []) {
      if (this.reassigned.has(row)) withoutTransitions(() => maker.bind(row, index));
      else maker.bind(row, index);
    }
    this.reassigned.clear();
    // The tree has them in the items' order, as Tab and a screen reader go by that.
    const order = [...rows.keys()].sort((a, b) => a - b);
    for (const index of missing) {
      const row = freed.pop() ?? this.spares.pop() ?? maker.create();
      transients.add(row);
      indices.set(row, index);
      maker.insert(row, rows.get(order.find((later) => later > index) ?? -1));
      // What it showed before was another item.
      withoutTransitions(() => maker.bind(row, index));
    }
    for (const row of freed) maker.remove(row);
    this.spares.push(...freed);
    return hasChanged;
  }

  clear(): void {
    for (const row of this.indices.keys()) this.maker.remove(row);
    this.indices.clear();
  }
}
