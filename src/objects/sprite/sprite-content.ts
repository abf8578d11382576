import { NO_INSETS, type Insets } from '../../geometry/insets.ts';
import { Matrix } from '../../geometry/matrix.ts';
import type { LayoutAlgorithm, LayoutNode } from '../../layout/layout-node.ts';
import type { Space } from '../../layout/space.ts';
import { fitOwnContent } from '../../layout/stack-layout.ts';
import type { ImagePart } from '../../paint/image-part.ts';
import { isSliced, paintSlices } from '../../paint/nine-slice.ts';
import type { Surface } from '../../paint/painter.ts';
import type { Picture } from '../../platform/platform.ts';
import type { ImageContent } from '../../scene/plain-image.ts';

export type Fit = 'fill' | 'contain' | 'cover' | 'none' | 'scale-down';

const placed = new Matrix();

/** A sprite's look, its part of an image, and its place in layout. */
export class SpriteContent implements LayoutAlgorithm, ImageContent {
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

  private get isStretched(): boolean {
    return this.slice === NO_INSETS && this.fit === 'fill' && !this.flipX && !this.flipY;
  }

  get plainPart(): ImagePart | undefined {
    const { part } = this;
    return this.isStretched && this.tint === undefined && part?.picture.isLive === false ? part : undefined;
  }

  arrange(node: LayoutNode, space: Space): void {
    fitOwnContent(node, space, this.width, this.height);
  }

  paint(surface: Surface, padding: Insets): void {
    const { part } = this;
    if (part === undefined) return;
    const tint = this.tint === undefined ? undefined : surface.color(this.tint);
    if (padding === NO_INSETS && this.isStretched)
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
    if (isSliced(this.slice, part))
      paintSlices(surface.list, placed, { width, height }, part, this.slice, {
        tint,
        pixelated: this.pixelated,
      });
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
}
