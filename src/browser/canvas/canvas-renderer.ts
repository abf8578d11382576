import { Field } from '../../paint/commands.ts';
import {
  addDifferences,
  area,
  boundsOf,
  Damage,
  intersection,
  shifted,
  type Region,
} from '../../paint/damage.ts';
import { TILE, type Layer } from '../../paint/layer.ts';
import type { Context2D } from '../draw-shape.ts';
import { createSurface } from '../stamps.ts';
import { ListPlayer, type LastPicture } from './list-player.ts';
import { findMovedRuns } from './moved-runs.ts';

interface Tile {
  readonly region: Region;
  readonly player: ListPlayer;
  /** What has changed in it since it was last drawn. It is repainted only when it is needed. */
  damage: Damage;
}

interface LayerCache {
  version: number;
  readonly tiles: Map<string, Tile>;
}

/** Tiles that have scrolled away are kept for the way back: 16 MB of them. */
const MOST_SPARE_TILES = 64;

/** A repaint of less of the canvas than this cannot repay a copy of all of it. */
const LEAST_SHARE_FOR_MOVES = 0.3;

/** Keeps the newest `spare` of them. */
function dropTilesOutside({ tiles }: LayerCache, window: Region, spare: number): void {
  const outside = [...tiles].filter(([, { region }]) => intersection(region, window) === undefined);
  for (const [key] of outside.reverse().slice(spare)) tiles.delete(key);
}

/** Draws a game on a 2D canvas, and repaints only what has changed since the frame before. */
export class CanvasRenderer {
  private readonly player: ListPlayer;
  private caches = new Map<Layer, LayerCache>();
  private spare: CanvasRenderingContext2D | undefined;

  constructor(context: CanvasRenderingContext2D) {
    this.player = this.playerFor(context);
  }

  /** Makes the next frame a full one: the canvas was cleared, or something else drew on it. */
  forget(): void {
    this.caches.clear();
  }

  render(root: Layer): void {
    const earlier = this.caches;
    const showsPrevious = earlier.get(root)?.version === root.version - 1;
    this.caches = new Map();
    const regions = this.findDamage(root, earlier);
    const { list } = root;
    const isLarge = regions.length === 1 && area(regions[0]) > LEAST_SHARE_FOR_MOVES * area(list.window);
    const last = showsPrevious && isLarge ? this.keepMovedRuns(root) : undefined;
    for (const region of regions) this.player.repaint(list, region, list.window, last);
  }

  private keepMovedRuns({ previous, list }: Layer): LastPicture | undefined {
    const runs = findMovedRuns(previous, list);
    if (runs.length === 0) return undefined;
    const { canvas } = this.player.context;
    if (this.spare?.canvas.width !== canvas.width || this.spare.canvas.height !== canvas.height)
      this.spare = createSurface(canvas.width, canvas.height);
    this.spare.globalCompositeOperation = 'copy';
    this.spare.drawImage(canvas, 0, 0);
    return { canvas: this.spare.canvas, runs };
  }

  /** Also passes the damage on to the layer's tiles, and takes in that of the layers in it. */
  private findDamage(layer: Layer, earlier: ReadonlyMap<Layer, LayerCache>): Region[] {
    const { list } = layer;
    const cache = earlier.get(layer) ?? { version: NaN, tiles: new Map<string, Tile>() };
    this.caches.set(layer, cache);
    const damage = new Damage(list.window);
    const age = layer.version - cache.version;
    cache.version = layer.version;
    if (age === 1 && layer.isOnlyPanned) {
      dropTilesOutside(cache, list.window, MOST_SPARE_TILES);
    } else if (age !== 0) {
      if (age === 1) addDifferences(damage, layer.previous, list);
      else damage.addAll();
      // Nothing tells what has changed outside the two lists' windows.
      dropTilesOutside(cache, layer.previous.window, 0);
      dropTilesOutside(cache, list.window, 0);
    }

    for (const index of list.layers) {
      const [x, y] = [
        list.numbers[index * Field.Count + Field.E],
        list.numbers[index * Field.Count + Field.F],
      ];
      for (const region of this.findDamage(list.subjects[index] as Layer, earlier)) {
        const seen = intersection(shifted(region, x, y), boundsOf(list, index));
        if (seen) damage.add(seen);
      }
    }
    for (const region of damage.regions) for (const tile of cache.tiles.values()) tile.damage.add(region);
    return damage.regions;
  }

  private playerFor(context: Context2D): ListPlayer {
    return new ListPlayer(context, (target, layer, region, x, y) => {
      for (let top = Math.floor(region.top / TILE) * TILE; top < region.bottom; top += TILE) {
        for (let left = Math.floor(region.left / TILE) * TILE; left < region.right; left += TILE) {
          target.drawImage(this.freshTile(layer, left, top).player.context.canvas, x + left, y + top);
        }
      }
    });
  }

  private freshTile(layer: Layer, left: number, top: number): Tile {
    const { tiles } = this.caches.get(layer)!;
    const key = `${left} ${top}`;
    let tile = tiles.get(key);
    if (tile === undefined) {
      const region = { left, top, right: left + TILE, bottom: top + TILE };
      tiles.set(
        key,
        (tile = { region, player: this.playerFor(createSurface(TILE, TILE)), damage: new Damage(region) }),
      );
      tile.damage.addAll();
    }
    if (tile.damage.regions.length === 0) return tile;
    for (const region of tile.damage.regions) tile.player.repaint(layer.list, region, tile.region);
    tile.damage = new Damage(tile.region);
    return tile;
  }
}
