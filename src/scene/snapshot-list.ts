const NONE: readonly never[] = [];
/** Up to this many, copying the array for each change is cheaper than keeping a set. */
const FEW = 16;

/** A list whose `items` never change once they have been read, so that a loop over them may add and remove. */
export class SnapshotList<Item> {
  private snapshot: readonly Item[] | undefined = NONE;
  private many: Set<Item> | undefined = undefined;

  get items(): readonly Item[] {
    return (this.snapshot ??= [...this.many!]);
  }

  has(item: Item): boolean {
    return this.many?.has(item) ?? this.items.includes(item);
  }

  add(item: Item): void {
    if (this.many === undefined && this.items.length >= FEW) this.many = new Set(this.items);
    this.snapshot = this.many?.add(item) ? undefined : [...this.items, item];
  }

  delete(item: Item): void {
    this.many?.delete(item);
    this.snapshot = this.many ? undefined : this.items.filter((other) => other !== item);
  }
}
