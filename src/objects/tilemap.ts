import type { Vector } from '../geometry/vector.ts';
import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import type { Surface } from '../paint/painter.ts';
import type { Store } from '../properties/declaration.ts';
import { quote, type Kind } from '../properties/kind.ts';
import { compound, prop, type VectorInput } from '../properties/prop.ts';
import { sizePairKind } from '../properties/shape-kinds.ts';
import { urlKind } from '../properties/word-kinds.ts';
import { GameObject } from '../scene/game-object.ts';
import { report } from '../scene/guard.ts';
import { NODE } from '../scene/scene-node.ts';
import { layoutSetting, type HasNode } from '../scene/stores.ts';
import { imageChanged, loadPicture } from './load-picture.ts';
import { frameSizeKind } from './sprite/sprite-rows.ts';
import { HIGHEST_TILE, isTileId, LONGEST_SIDE_IN_TILES, type TileGrid } from './tilemap/tile-grid.ts';
import { TilemapContent, tilemapContentOf } from './tilemap/tilemap-content.ts';
import { tilesKind } from './tilemap/tiles-kind.ts';

export type TileRows = readonly (readonly number[])[];

const RECUT = Symbol('recut');

const gridStore: Store<HasNode> = () => ({
  read(map) {
    const { grid } = tilemapContentOf(map);
    grid.isShared = true;
    return grid;
  },
  write: (map, grid) => (tilemapContentOf(map).grid = grid),
});

const recuts = { changed: (map: { [RECUT](): void }) => map[RECUT]() };

/** A grid of tiles from one image. Only those that are in view cost time. */
export class Tilemap extends GameObject.with({
  /** The tileset's address. Its tiles are numbered from 0, row by row. */
  src: prop.of(urlKind, '', { changed: imageChanged }),
  /** The id in each cell, and -1 where there is none: CSV text, or an array of rows. An element's content sets it. */
  tiles: compound<TileRows, string>(tilesKind as Kind<never>, '', {
    ...recuts,
    store: gridStore,
    dirties: 'layout',
    show: (map: HasNode) => (
      map[NODE].stage?.platform.flush(),
      tilemapContentOf(map).grid.mapRows((row) => [...row])
    ),
  }),
  /** The size of a tile, in the tileset and in the map. */
  tileSize: compound<Vector, VectorInput>(frameSizeKind, 32, { ...layoutSetting, ...recuts }),
  /** The room before the tileset's first tile. */
  tileMargin: compound<Vector, VectorInput>(sizePairKind, 0, recuts),
  /** The room between the tileset's tiles. */
  tileSpacing: compound<Vector, VectorInput>(sizePairKind, 0, recuts),
  /** Enlarges it without smoothing. */
  pixelated: prop.boolean(false, { ...layoutSetting, ...recuts, dirties: 'paint' }),
}) {
  static override readonly typeName: string = 'game-tilemap';

  get columns(): number {
    return this.grid.columns;
  }

  get rows(): number {
    return this.grid.rows;
  }

  /** -1 where there is no tile, and outside the map. */
  getTile(column: number, row: number): number {
    return this.grid.at(Math.floor(column), Math.floor(row));
  }

  setTile(column: number, row: number, id: number): void {
    const { columns, rows, isShared } = this.grid;
    const content = tilemapContentOf(this);
    const call = (): string => `${this.toString()} setTile(${column}, ${row}, ${quote(id)})`;
    const isInside =
      Number.isInteger(column) &&
      Number.isInteger(row) &&
      column >= 0 &&
      row >= 0 &&
      column < columns &&
      row < rows;
    if (!isInside)
      throw new RangeError(`${call()}: expected a cell of the map, which is ${columns} × ${rows}.`);
    if (!isTileId(id))
      throw new RangeError(`${call()}: expected a tile id from 0 to ${HIGHEST_TILE}, or -1.`);
    if (id === content.grid.at(column, row)) return;
    if (isShared) content.grid = content.grid.resized(columns, rows);
    content.grid.cells[row * columns + column] = id;
    content.version++;
    this.checkTile(column, row);
    for (const watcher of content.watchers) watcher(column, row);
    this.invalidate();
  }

  /** Each tile stays in its cell, and new cells are empty. */
  resize(columns: number, rows: number): void {
    if (
      ![columns, rows].every(
        (count) => Number.isInteger(count) && count >= 0 && count <= LONGEST_SIDE_IN_TILES,
      )
    ) {
      throw new RangeError(
        `${this.toString()} resize(${columns}, ${rows}): expected whole numbers within the limit of 4,096 × 4,096 cells.`,
      );
    }
    this.tiles = this.grid.resized(columns, rows) as never;
  }

  /** The column and row at a point of the game. */
  cellAt(x: number, y: number): { column: number; row: number } {
    const local = this.toLocal(x, y);
    const { tileSize } = tilemapContentOf(this);
    return { column: Math.floor(local.x / tileSize.x), row: Math.floor(local.y / tileSize.y) };
  }

  override createLayout(): LayoutAlgorithm {
    return new TilemapContent();
  }

  override loadAssets(): void | Promise<void> {
    return loadPicture(
      this,
      'src',
      () => this.src,
      (picture) => {
        tilemapContentOf(this).picture = picture;
        this[RECUT]();
        this.invalidate();
      },
    );
  }

  override paintContent(surface: Surface): void {
    const content = tilemapContentOf(this);
    const { grid, tileSize } = content;
    surface.paintKept(grid.columns * tileSize.x, grid.rows * tileSize.y, content.version, () =>
      content.paint(surface),
    );
  }

  /** Settings are often changed one after another, so only what is still wrong at the next frame is reported. */
  [RECUT](): void {
    const content = tilemapContentOf(this);
    content.cutSheet(this.getProperty('tileMargin'), this.getProperty('tileSpacing'));
    for (const watcher of content.watchers) watcher();
    this[NODE].stage?.lifecycle.defer(() => {
      const { grid, sheet } = content;
      const index = sheet ? grid.cells.findIndex((id) => id >= sheet.count) : -1;
      if (index >= 0) this.checkTile(index % grid.columns, Math.floor(index / grid.columns));
    });
  }

  private get grid(): TileGrid {
    this[NODE].stage?.platform.flush();
    return tilemapContentOf(this).grid;
  }

  private checkTile(column: number, row: number): void {
    const { grid, sheet } = tilemapContentOf(this);
    const id = grid.at(column, row);
    if (sheet === undefined || id < sheet.count) return;
    const expected =
      sheet.count > 0
        ? `a tile of the tileset, from 0 to ${sheet.count - 1}`
        : 'a tile-size that fits in the tileset';
    report(
      this[NODE].stage,
      this,
      `${this.toString()} has tile ${id} at column ${column}, row ${row}, which is not drawn: expected ${expected}.`,
    );
  }
}
