import { outOfRange } from '../../properties/kind.ts';

export const EMPTY = -1;
export const LONGEST_SIDE_IN_TILES = 4096;
export const HIGHEST_TILE = 32_767;

export function isTileId(id: unknown): id is number {
  return Number.isInteger(id) && (id as number) >= EMPTY && (id as number) <= HIGHEST_TILE;
}

export function checkGridSize(columns: number, rows: number): void {
  if (Math.max(columns, rows) > LONGEST_SIDE_IN_TILES)
    throw outOfRange('a map within the limit of 4,096 × 4,096 cells');
}

/** Tile ids, row by row. */
export class TileGrid {
  readonly cells: Int16Array;
  /** Whether a prefab or another map may hold it too, so that it has to be copied before a change. */
  isShared = true;

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = new Int16Array(columns * rows).fill(EMPTY);
  }

  /** Outside the grid all is empty. */
  at(column: number, row: number): number {
    const isInside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return isInside ? this.cells[row * this.columns + column] : EMPTY;
  }

  row(row: number): Int16Array {
    return this.cells.subarray(row * this.columns, (row + 1) * this.columns);
  }

  /** A copy of its own, with each tile in its place. */
  resized(columns: number, rows: number): TileGrid {
    const copy = new TileGrid(columns, rows);
    for (let row = 0; row < Math.min(rows, this.rows); row++)
      copy.row(row).set(this.row(row).subarray(0, columns));
    copy.isShared = false;
    return copy;
  }

  mapRows<Result>(convert: (row: Int16Array) => Result): Result[] {
    return Array.from({ length: this.rows }, (_, row) => convert(this.row(row)));
  }
}
