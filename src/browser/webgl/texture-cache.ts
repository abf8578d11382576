import type { ImagePart } from '../../paint/image-part.ts';
import type { Shape } from '../../paint/shapes.ts';
import type { Picture } from '../../platform/platform.ts';
import { pixelsOfShape, ShapeDrawer } from '../draw-shape.ts';
import { createStamp, drawPart, isSourceItself, LONGEST_STAMP, stampLength } from '../stamps.ts';
import { Atlas, type Slot } from './atlas.ts';

/** The atlas is emptied when it has grown by this many pixels, or has doubled, since it was last filled afresh. */
const SPARE_PIXELS = 12_000_000;
const MOST_PIXELS = 96_000_000;

/** Thrown when a frame has something that WebGL cannot draw, so that Canvas 2D takes it. */
export class Undrawable extends Error {}

/** Gets images and shapes into the atlas, once each. */
export class TextureCache {
  private readonly atlas: Atlas;
  private readonly shapes = new Map<string, Slot>();
  private images = new WeakMap<ImagePart, Map<number, Slot>>();
  private readonly unreadable = new WeakSet<Picture>();
  /** In main memory, as it is only ever uploaded. */
  private readonly scratch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  private readonly drawer = new ShapeDrawer(this.scratch);
  private frame = 0;
  /** What the atlas held after the first frame since it was emptied. */
  private neededPixels: number | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.atlas = new Atlas(gl);
  }

  beginFrame(): void {
    const { atlas } = this;
    this.frame++;
    const needed = (this.neededPixels ??= atlas.pixels);
    if (atlas.pixels <= Math.min(MOST_PIXELS, needed + Math.max(SPARE_PIXELS, needed))) return;
    atlas.clear();
    this.shapes.clear();
    this.images = new WeakMap();
    this.neededPixels = undefined;
  }

  /** The sizes are in device pixels. */
  image(part: ImagePart, drawnWidth: number, drawnHeight: number, pixelated: boolean): Slot {
    const memo = part.memo as Slot | undefined;
    // Only the first of a frame's many sprites of one image and size has to look further.
    const isAsBefore =
      memo?.generation === this.atlas.generation &&
      memo.frame === this.frame &&
      memo.drawnWidth === drawnWidth &&
      memo.drawnHeight === drawnHeight &&
      memo.pixelated === pixelated;
    return isAsBefore ? memo : this.freshImage(part, drawnWidth, drawnHeight, pixelated);
  }

  private freshImage(part: ImagePart, drawnWidth: number, drawnHeight: number, pixelated: boolean): Slot {
    const width = stampLength(part, part.width, drawnWidth, pixelated);
    const height = stampLength(part, part.height, drawnHeight, pixelated);
    let slot = part.memo as Slot | undefined;
    if (slot?.generation !== this.atlas.generation || slot.width !== width || slot.height !== height) {
      slot = part.memo = this.findImage(part, width, height);
    }
    if (slot.frame < 0 || (part.picture.isLive && slot.frame !== this.frame)) this.uploadImage(part, slot);
    slot.frame = this.frame;
    slot.drawnWidth = drawnWidth;
    slot.drawnHeight = drawnHeight;
    slot.pixelated = pixelated;
    return slot;
  }

  shape(shape: Shape, scaleX: number, scaleY: number): Slot {
    const memo = shape.memo as Slot | undefined;
    if (memo?.generation === this.atlas.generation && memo.scaleX === scaleX && memo.scaleY === scaleY)
      return memo;
    const key = `${scaleX} ${scaleY} ${shape.key}`;
    const slot = this.shapes.get(key) ?? this.uploadShape(shape, scaleX, scaleY);
    this.shapes.set(key, slot);
    return (shape.memo = slot);
  }

  private allocate(width: number, height: number): Slot {
    if (Math.max(width, height) > LONGEST_STAMP || this.atlas.pixels > MOST_PIXELS) throw new Undrawable();
    return this.atlas.allocate(width, height);
  }

  private findImage(part: ImagePart, width: number, height: number): Slot {
    if (this.unreadable.has(part.picture)) throw new Undrawable();
    const sizes = this.images.get(part) ?? new Map<number, Slot>();
    const key = width * (LONGEST_STAMP + 1) + height;
    const slot = sizes.get(key) ?? this.allocate(width, height);
    this.images.set(part, sizes.set(key, slot));
    return slot;
  }

  private uploadImage(part: ImagePart, slot: Slot): void {
    if (this.unreadable.has(part.picture)) throw new Undrawable();
    let source = part.picture.source as TexImageSource;
    if (!isSourceItself(part, slot.width, slot.height)) {
      // A canvas of its own, as an image from another origin taints it for good.
      const stamp = createStamp(slot.width, slot.height);
      drawPart(stamp, part, slot.width, slot.height);
      source = stamp.canvas;
    }
    try {
      this.atlas.upload(slot, source);
    } catch (error) {
      this.unreadable.add(part.picture);
      throw new Undrawable(undefined, { cause: error });
    }
  }

  private uploadShape(shape: Shape, scaleX: number, scaleY: number): Slot {
    const { x: left, y: top, width, height } = pixelsOfShape(shape, scaleX, scaleY);
    const slot = this.allocate(width, height);
    slot.scaleX = scaleX;
    slot.scaleY = scaleY;
    slot.offsetX = left / scaleX - shape.ink.x;
    slot.offsetY = top / scaleY - shape.ink.y;

    const { scratch } = this;
    const { canvas } = scratch;
    // An upload costs by the size of the whole canvas, so it must not stay much larger than its shapes.
    if (width > canvas.width || height > canvas.height || canvas.width * canvas.height > 8 * width * height) {
      canvas.width = width + 16;
      canvas.height = height + 4;
      this.drawer.forgetState();
    }
    scratch.resetTransform();
    scratch.clearRect(0, 0, canvas.width, canvas.height);
    this.drawer.drawAlone(shape, scaleX, scaleY);
    this.atlas.upload(slot, canvas);
    return slot;
  }
}
