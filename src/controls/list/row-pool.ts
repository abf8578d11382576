import { transients } from '../../prefabs/capture.ts';
import type { GameObject } from '../../scene/game-object.ts';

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
  private readonly spares: GameObject[] = [];
  private areStale = false;

  constructor(private readonly maker: RowMaker) {}

  /** Has every row bound again, to the item that is now `by` further on. */
  renew(by = 0): void {
    this.areStale = true;
    for (const [row, index] of this.indices) this.indices.set(row, index + by);
  }

  /** `isInUse` keeps a row for its item outside the range too. Returns whether anything changed. */
  show(start: number, end: number, count: number, isInUse: (row: GameObject) => boolean): boolean {
    const { maker, indices, areStale } = this;
    const rows = new Map<number, GameObject>();
    const freed: GameObject[] = [];
    for (const [row, index] of indices) {
      const isKept =
        !row.isDestroyed && index >= 0 && index < count && ((index >= start && index < end) || isInUse(row));
      if (isKept) rows.set(index, row);
      else if (indices.delete(row) && !row.isDestroyed) freed.push(row);
    }
    const missing = Array.from({ length: end - start }, (_, step) => start + step).filter(
      (index) => !rows.has(index),
    );
    const hasChanged = areStale || missing.length + freed.length > 0;
    this.areStale = false;
    if (areStale) for (const [index, row] of rows) maker.bind(row, index);
    // The tree has them in the items' order, as Tab and a screen reader go by that.
    const order = [...rows.keys()].sort((a, b) => a - b);
    for (const index of missing) {
      const row = freed.pop() ?? this.spares.pop() ?? maker.create();
      transients.add(row);
      indices.set(row, index);
      maker.insert(row, rows.get(order.find((later) => later > index) ?? -1));
      maker.bind(row, index);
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
