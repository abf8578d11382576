/** How many of the items in view are looked for in a new array. */
const SAMPLE = 8;

/** Where items of an old array are in a new one. */
export class ItemMoves {
  constructor(
    private readonly old: readonly unknown[],
    private readonly items: readonly unknown[],
    private readonly itemKey: string,
  ) {}

  /** -1 if it has gone. Of equal items, one that has moved `by` is taken. */
  indexOf(oldIndex: number, by: number): number {
    return this.isAt(oldIndex, oldIndex + by)
      ? oldIndex + by
      : this.items.findIndex((_, index) => this.isAt(oldIndex, index));
  }

  /** How far the items from `first` on have moved. It is 0 if they have been scattered, as by a sort. */
  shiftOf(first: number): number {
    const sample = this.old.slice(first, first + SAMPLE).map((_, step) => first + step);
    const plain = [0, this.items.length - this.old.length].find((by) =>
      sample.every((index) => this.isAt(index, index + by)),
    );
    if (plain !== undefined) return plain;
    const found = sample.map((index) => [index, this.indexOf(index, 0)]).filter(([, now]) => now >= 0);
    const isTogether = found.every(
      ([, now], at) => at === 0 || (now > found[at - 1][1] && now - found[at - 1][1] <= SAMPLE),
    );
    return found.length > 0 && isTogether ? found[0][1] - found[0][0] : 0;
  }

  isAt(oldIndex: number, index: number): boolean {
    return (
      index >= 0 &&
      index < this.items.length &&
      this.keyOf(this.items[index]) === this.keyOf(this.old[oldIndex])
    );
  }

  private keyOf(item: unknown): unknown {
    return this.itemKey === '' ? item : (item as Record<string, unknown> | undefined)?.[this.itemKey];
  }
}
