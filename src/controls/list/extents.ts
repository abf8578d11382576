/** A power of two above the most lines that a list can have. */
const CAPACITY = 2 ** 24;

/**
 * Where each of a list's lines starts. A line that has not been measured counts as `estimate`. A sparse Fenwick tree
 * holds the differences, so nothing here takes time or memory by the number of lines.
 */
export class Extents {
  private readonly measured = new Map<number, number>();
  private readonly sums = new Map<number, number>();

  /** A line's length includes the gap after it. */
  constructor(readonly estimate: number) {}

  isMeasured(line: number): boolean {
    return this.measured.has(line);
  }

  measure(line: number, length: number): void {
    const change = length - (this.measured.get(line) ?? this.estimate);
    this.measured.set(line, length);
    for (let at = line + 1; change !== 0 && at <= CAPACITY; at += at & -at)
      this.sums.set(at, (this.sums.get(at) ?? 0) + change);
  }

  startOf(line: number): number {
    let start = line * this.estimate;
    for (let at = line; at > 0; at -= at & -at) start += this.sums.get(at) ?? 0;
    return start;
  }

  /** The line that a place is in. It may be past the last. */
  lineAt(place: number): number {
    let line = 0;
    let left = place;
    for (let step = CAPACITY / 2; step >= 1; step /= 2) {
      const length = step * this.estimate + (this.sums.get(line + step) ?? 0);
      if (length > left) continue;
      line += step;
      left -= length;
    }
    return line;
  }
}
