import { Matrix } from '../../geometry/matrix.ts';
import { vector, type Vector } from '../../geometry/vector.ts';
import type { LayoutAlgorithm, LayoutNode } from '../../layout/layout-node.ts';
import type { Space } from '../../layout/space.ts';
import { fitOwnContent } from '../../layout/stack-layout.ts';
import { imagePart, type ImagePart } from '../../paint/image-part.ts';
import type { Surface } from '../../paint/painter.ts';
import type { Picture } from '../../platform/platform.ts';
import { NODE } from '../../scene/scene-node.ts';
import type { HasNode } from '../../scene/stores.ts';
import { Sheet } from '../sprite/sheet.ts';
import { TileGrid } from './tile-grid.ts';

const placed = new Matrix();

/** A tilemap's cells, their pictures, and its place in layout. */
export class TilemapContent implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = true;
  grid = new TileGrid(0, 0);
  tileSize = vector(32, 32);
  pixelated = false;
  picture: Picture | undefined = undefined;
  sheet: Sheet | undefined = undefined;
  /** Counts the changes to how it looks. */
  version = 0;
  /** Each is told of a changed cell, or with no cell of a change to them all. */
  readonly watchers = new Set<(column?: number, row?: number) => void>();
  private parts: (ImagePart | undefined)[] = [];

  arrange(node: LayoutNode, space: Space): void {
    fitOwnContent(node, space, this.grid.columns * this.tileSize.x, this.grid.rows * this.tileSize.y);
  }

  cutSheet(margin: Vector, spacing: Vector): void {
    const { picture } = this;
    this.sheet = picture?.width
      ? new Sheet(
          { x: 0, y: 0, width: picture.width, height: picture.height },
          this.tileSize,
          margin,
          spacing,
        )
      : undefined;
    this.parts = [];
    this.version++;
  }

  /** Draws the cells that the list's clip leaves. */
  paint({ list, matrix }: Surface): void {
    const { grid, sheet, parts, pixelated, tileSize: size } = this;
    if (sheet === undefined) return;
    const seen = matrix
      .inverse()
      .translate(list.left, list.top)
      .boundsOf(list.right - list.left, list.bottom - list.top);
    // Tiles that are smaller than a pixel are drawn in blocks, each as its first tile.
    const stride = Math.max(
      1,
      Math.floor(
        1 / Math.min(size.x * Math.hypot(matrix.a, matrix.b), size.y * Math.hypot(matrix.c, matrix.d)),
      ),
    );
    const first = (edge: number, length: number): number =>
      stride * Math.max(0, Math.floor(edge / length / stride));
    const endColumn = Math.min(grid.columns, Math.ceil((seen.x + seen.width) / size.x));
    const endRow = Math.min(grid.rows, Math.ceil((seen.y + seen.height) / size.y));
    list.cuts++;
    for (let row = first(seen.y, size.y); row < endRow; row += stride) {
      for (let column = first(seen.x, size.x); column < endColumn; column += stride) {
        const id = grid.cells[row * grid.columns + column];
        if (id < 0 || id >= sheet.count) continue;
        const part = (parts[id] ??= imagePart(this.picture!, sheet.frame(id)));
        list.image(
          placed.copy(matrix).translate(column * size.x, row * size.y),
          stride * size.x,
          stride * size.y,
          part,
          undefined,
          pixelated,
          true,
        );
      }
    }
  }
}

export function tilemapContentOf({ [NODE]: node }: HasNode): TilemapContent {
  return node.algorithm as TilemapContent;
}
