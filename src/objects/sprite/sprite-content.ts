import { Matrix } from '../../geometry/matrix.ts';
import { NO_INSETS, type Insets } from '../../geometry/insets.ts';
import type { Rect } from '../../geometry/rect.ts';
import type { LayoutAlgorithm, LayoutNode } from '../../layout/layout-node.ts';
import type { Space } from '../../layout/space.ts';
import { fitOwnContent } from '../../layout/stack-layout.ts';
import { imagePart, type ImagePart } from '../../paint/image-part.ts';
import type { Surface } from '../../paint/painter.ts';
import type { Picture } from '../../platform/platform.ts';
import { leavesMiddle } from './choose-frame.ts';

export type Fit = 'fill' | 'contain' | 'cover' | 'none' | 'scale-down';

const placed = new Matrix();
const piece = new Matrix();

/** The four edges of three slices along one axis. Corners shrink together when they do not fit. */
function sliceEdges(length: number, start: number, end: number, shrink: number): number[] {
  return [0, start * shrink, length - end * shrink, length];
}

/** A sprite's look, its part of an image, and its place in layout. */
export class SpriteContent implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = true;

  flipX = false;
  flipY = false;
  tint: string | undefined = undefined;
  fit: Fit = 'fill';
  pixelated = false;
  slice: Insets = NO_INSETS;

  picture: Picture | undefined = undefined;
  part: ImagePart | undefined = undefined;
  /** The frame's size, which a sheet tells even with no picture. */
  width = 0;
  height = 0;
  private slices: { of: ImagePart; by: Insets; parts: ImagePart[] } | undefined = undefined;

  arrange(node: LayoutNode, space: Space): void {
    fitOwnContent(node, space, this.width, this.height);
  }

  paint(surface: Surface, padding: Insets): void {
    const { part } = this;
    if (part === undefined) return;
    const tint = this.tint === undefined ? undefined : surface.color(this.tint);
    const isPlain =
      padding === NO_INSETS && this.slice === NO_INSETS && this.fit === 'fill' && !this.flipX && !this.flipY;
    if (isPlain)
      surface.list.image(surface.matrix, surface.width, surface.height, part, tint, this.pixelated);
    else this.paintInside(surface, padding, part, tint);
  }

  private paintInside(surface: Surface, padding: Insets, part: ImagePart, tint: string | undefined): void {
    const width = surface.width - padding.left - padding.right;
    const height = surface.height - padding.top - padding.bottom;
    if (width <= 0 || height <= 0) return;
    placed
      .copy(surface.matrix)
      .translate(padding.left + (this.flipX ? width : 0), padding.top + (this.flipY ? height : 0));
    placed.scale(this.flipX ? -1 : 1, this.flipY ? -1 : 1);
    const { top, right, bottom, left } = this.slice;
    if (top + right + bottom + left > 0 && leavesMiddle(this.slice, part))
      this.paintSlices(surface, width, height, part, tint);
    else this.paintFitted(surface, width, height, part, tint);
  }

  private paintFitted(
    { list }: Surface,
    width: number,
    height: number,
    part: ImagePart,
    tint: string | undefined,
  ): void {
    const { fit } = this;
    const ratios = [width / part.width, height / part.height];
    const contained = Math.min(...ratios);
    const scale = {
      fill: 1,
      none: 1,
      contain: contained,
      cover: Math.max(...ratios),
      'scale-down': Math.min(1, contained),
    }[fit];
    const [drawnWidth, drawnHeight] =
      fit === 'fill' ? [width, height] : [part.width * scale, part.height * scale];
    const outerClip = list.clip;
    const overflows = drawnWidth > width + 0.01 || drawnHeight > height + 0.01;
    if (overflows && !list.clipTo(placed, width, height, 0)) return;
    placed.translate((width - drawnWidth) / 2, (height - drawnHeight) / 2);
    list.image(placed, drawnWidth, drawnHeight, part, tint, this.pixelated);
    list.clip = outerClip;
  }

  private paintSlices(
    { list }: Surface,
    width: number,
    height: number,
    part: ImagePart,
    tint: string | undefined,
  ): void {
    const { top, right, bottom, left } = this.slice;
    const shrink = Math.min(1, width / (left + right), height / (top + bottom));
    const across = sliceEdges(width, left, right, shrink);
    const down = sliceEdges(height, top, bottom, shrink);
    this.slicesOf(part).forEach((slice, index) => {
      const [column, row] = [index % 3, Math.floor(index / 3)];
      if (slice.width <= 0 || slice.height <= 0) return;
      piece.copy(placed).translate(across[column], down[row]);
      list.image(
        piece,
        across[column + 1] - across[column],
        down[row + 1] - down[row],
        slice,
        tint,
        this.pixelated,
        true,
      );
    });
  }

  private slicesOf(part: ImagePart): ImagePart[] {
    const { slice } = this;
    if (this.slices?.of === part && this.slices.by === slice) return this.slices.parts;
    const across = sliceEdges(part.width, slice.left, slice.right, 1);
    const down = sliceEdges(part.height, slice.top, slice.bottom, 1);
    const rects = [0, 1, 2].flatMap((row) =>
      [0, 1, 2].map((column): Rect => ({
        x: part.x + across[column],
        y: part.y + down[row],
        width: across[column + 1] - across[column],
        height: down[row + 1] - down[row],
      })),
    );
    return (this.slices = { of: part, by: slice, parts: rects.map((rect) => imagePart(part.picture, rect)) })
      .parts;
  }
}
