import { AABB, EdgeShape, type Fixture } from 'planck';
import type { Vector } from '../geometry/vector.ts';
import { Tilemap } from '../objects/tilemap.ts';
import { HIGHEST_TILE } from '../objects/tilemap/tile-grid.ts';
import { tilemapContentOf, type TilemapContent } from '../objects/tilemap/tilemap-content.ts';
import { indicesKind } from '../properties/list-kinds.ts';
import { compound } from '../properties/prop.ts';
import { reportProblem } from '../scene/component-system.ts';
import { wakeAround } from './body-link.ts';
import { Collider, type Fixtures } from './collider.ts';
import { PHYSICS } from './physics-component.ts';
import { edgesOn } from './tile-edges.ts';

/**
 * The outline of a tilemap's solid tiles. Each straight stretch is one edge that knows its neighbours, so a body
 * that slides along has no seam to catch on.
 */
export class TilemapCollider extends Collider.with({
  /** The ids of the solid tiles, such as `0-5 9`. Unset, all tiles are. */
  solid: compound<readonly number[] | undefined, string | number>(indicesKind, undefined),
}) {
  static override readonly typeName: string = 'game-tilemap-collider';

  /** The edges of each line of the grid. The upright lines have negative numbers. */
  private readonly lines = new Map<number, Map<string, Fixture>>();
  private readonly changedLines = new Set<number>();
  private watched: TilemapContent | undefined;
  private readonly watcher = (column?: number, row?: number): void => {
    if (column === undefined || row === undefined) return this[PHYSICS]?.changed(this, 'solid');
    for (const line of [row, row + 1, ~column, ~(column + 1)]) this.changedLines.add(line);
    return this[PHYSICS]?.refreshLater(this);
  };

  override onDetach(): void {
    this.watched?.watchers.delete(this.watcher);
  }

  override build(fixtures: Fixtures): void {
    if (!(this.owner instanceof Tilemap))
      return reportProblem(this, `does nothing in ${this.owner.toString()}. Put it in a <game-tilemap>.`);
    const { grid, watchers } = (this.watched = tilemapContentOf(this.owner));
    watchers.add(this.watcher);
    this.lines.clear();
    this.changedLines.clear();
    const isSolid = this.solidTest();
    for (let line = ~grid.columns; line <= grid.rows; line++) this.trace(fixtures, line, isSolid);
    return undefined;
  }

  /** A changed tile touches only four lines. */
  override refresh(fixtures: Fixtures): void {
    const isSolid = this.solidTest();
    const near = new AABB({ x: Infinity, y: Infinity }, { x: -Infinity, y: -Infinity });
    for (const line of this.changedLines) this.trace(fixtures, line, isSolid, near);
    this.changedLines.clear();
    wakeAround(fixtures.body, near);
  }

  private solidTest(): (column: number, row: number) => boolean {
    const { grid } = this.watched!;
    const solid = this.getProperty('solid');
    const flags = new Uint8Array(HIGHEST_TILE + 2).fill(solid === undefined ? 1 : 0, 1);
    for (const id of solid ?? []) flags[id + 1] = 1;
    return (column, row) => flags[grid.at(column, row) + 1] === 1;
  }

  /** Keeps the edges that have not changed, and so what rests on them. `added` grows around the new ones. */
  private trace(
    fixtures: Fixtures,
    line: number,
    isSolid: (column: number, row: number) => boolean,
    added?: AABB,
  ): void {
    const { grid, tileSize } = this.watched!;
    const isUpright = line < 0;
    const across = isUpright ? ~line : line;
    const edges = isUpright
      ? edgesOn(across, grid.rows, (row, column) => isSolid(column, row))
      : edgesOn(across, grid.columns, isSolid);
    const pointAt = (along: number, turn = 0): Vector =>
      isUpright
        ? fixtures.pointAt((across + turn) * tileSize.x, along * tileSize.y)
        : fixtures.pointAt(along * tileSize.x, (across + turn) * tileSize.y);
    const old = this.lines.get(line);
    const now = new Map<string, Fixture>();
    for (const { start, end, startTurn, endTurn } of edges) {
      const key = `${start} ${end} ${startTurn} ${endTurn}`;
      const kept = old?.get(key);
      const fixture =
        kept ??
        fixtures.add(
          new EdgeShape(pointAt(start), pointAt(end))
            .setPrevVertex(pointAt(start, startTurn))
            .setNextVertex(pointAt(end, endTurn)),
        );
      if (!kept && fixtures.body.isActive()) added?.combine(fixture.getAABB(0));
      now.set(key, fixture);
    }
    for (const [key, fixture] of old ?? []) if (!now.has(key)) fixtures.remove(fixture);
    this.lines.set(line, now);
  }
}
