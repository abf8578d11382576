import type { Region } from '../../paint/damage.ts';
import { Command, Field, NO_CLIP, type DrawList } from '../../paint/draw-list.ts';
import type { ImagePart } from '../../paint/image-part.ts';
import type { Layer } from '../../paint/layer.ts';
import type { Shape } from '../../paint/shapes.ts';
import { ShapeDrawer, type Context2D } from '../draw-shape.ts';
import { stampLength } from '../stamps.ts';
import { drawBoxAsPath, UprightBoxDrawer, type BoxLook } from './box-drawer.ts';
import { imageStamp } from './stamp-cache.ts';

/** Draws the part of a layer that lies in a region of it, with the layer's origin at (x, y). */
export type LayerDrawer = (context: Context2D, layer: Layer, region: Region, x: number, y: number) => void;

/** Repaints regions of a draw list on one 2D canvas, and changes the context's state as seldom as it can. */
export class ListPlayer {
  private readonly shapes: ShapeDrawer;
  private readonly boxes = new UprightBoxDrawer();
  private readonly box: BoxLook = {
    width: 0,
    height: 0,
    radius: 0,
    borderWidth: 0,
    fill: undefined,
    border: undefined,
  };
  /** Where the list's origin is on the canvas. */
  private originX = 0;
  private originY = 0;
  private isTransformed = false;
  private alpha = 1;
  /** The corner of the command being drawn, in the context's present space. */
  private x = 0;
  private y = 0;

  constructor(
    readonly context: Context2D,
    private readonly drawLayer: LayerDrawer,
  ) {
    this.shapes = new ShapeDrawer(context);
  }

  repaint(list: DrawList, region: Region, originX: number, originY: number): void {
    const { context } = this;
    const { numbers, commands, clips } = list;
    const { left, top, right, bottom } = region;
    this.originX = originX;
    this.originY = originY;
    context.clearRect(originX + left, originY + top, right - left, bottom - top);
    let clip: number | undefined;
    for (let index = 0, at = 0; index < list.length; index++, at += Field.Count) {
      if (numbers[at + Field.Left] >= right || numbers[at + Field.Right] <= left) continue;
      if (numbers[at + Field.Top] >= bottom || numbers[at + Field.Bottom] <= top) continue;
      if (commands[index] === Command.Clip) continue;
      if (clips[index] !== clip) {
        if (clip !== undefined) context.restore();
        this.beginClip(list, (clip = clips[index]), region);
      }
      this.draw(list, index, region);
    }
    if (clip !== undefined) context.restore();
  }

  private beginClip(list: DrawList, clip: number, { left, top, right, bottom }: Region): void {
    const { context } = this;
    context.save();
    this.shapes.forgetState();
    this.isTransformed = false;
    this.alpha = 1;
    context.beginPath();
    context.rect(this.originX + left, this.originY + top, right - left, bottom - top);
    context.clip();
    for (let index = clip; index !== NO_CLIP; index = list.clips[index]) {
      const { numbers } = list;
      const at = index * Field.Count;
      this.moveTo(numbers, at);
      context.beginPath();
      context.roundRect(
        this.x,
        this.y,
        numbers[at + Field.Width],
        numbers[at + Field.Height],
        numbers[at + Field.Radius],
      );
      context.clip();
    }
  }

  /** Most commands are only moved, and need no transform. */
  private moveTo(numbers: Float32Array, at: number): void {
    const a = numbers[at + Field.A];
    const b = numbers[at + Field.B];
    const c = numbers[at + Field.C];
    const d = numbers[at + Field.D];
    const x = this.originX + numbers[at + Field.E];
    const y = this.originY + numbers[at + Field.F];
    const needsTransform = a !== 1 || b !== 0 || c !== 0 || d !== 1;
    if (needsTransform) this.context.setTransform(a, b, c, d, x, y);
    else if (this.isTransformed) this.context.resetTransform();
    this.isTransformed = needsTransform;
    this.x = needsTransform ? 0 : x;
    this.y = needsTransform ? 0 : y;
  }

  private draw(list: DrawList, index: number, region: Region): void {
    const { context } = this;
    const { numbers } = list;
    const at = index * Field.Count;
    const subject = list.subjects[index];
    this.moveTo(numbers, at);
    if (numbers[at + Field.Alpha] !== this.alpha)
      context.globalAlpha = this.alpha = numbers[at + Field.Alpha];
    switch (list.commands[index]) {
      case Command.Box:
        return this.drawBox(numbers, at, subject as string | undefined, list.accents[index]);
      case Command.Shape:
        return this.shapes.draw(subject as Shape, this.x, this.y);
      case Command.Layer:
        return this.drawLayer(context, subject as Layer, layerRegion(numbers, at, region), this.x, this.y);
      default:
        return this.drawImage(
          numbers,
          at,
          subject as ImagePart,
          list.accents[index],
          list.commands[index] !== Command.Image,
        );
    }
  }

  private drawBox(
    numbers: Float32Array,
    at: number,
    fill: string | undefined,
    border: string | undefined,
  ): void {
    const { box } = this;
    box.width = numbers[at + Field.Width];
    box.height = numbers[at + Field.Height];
    box.radius = numbers[at + Field.Radius];
    box.borderWidth = numbers[at + Field.BorderWidth];
    box.fill = fill;
    box.border = border;
    if (this.isTransformed) drawBoxAsPath(this.context, this.x, this.y, box);
    else this.boxes.draw(this.context, this.x, this.y, box);
  }

  private drawImage(
    numbers: Float32Array,
    at: number,
    part: ImagePart,
    tint: string | undefined,
    pixelated: boolean,
  ): void {
    const width = numbers[at + Field.Width];
    const height = numbers[at + Field.Height];
    const drawnWidth = width * Math.hypot(numbers[at + Field.A], numbers[at + Field.B]);
    const drawnHeight = height * Math.hypot(numbers[at + Field.C], numbers[at + Field.D]);
    const stampWidth = stampLength(part, part.width, drawnWidth, pixelated);
    const stampHeight = stampLength(part, part.height, drawnHeight, pixelated);
    this.context.imageSmoothingEnabled = !pixelated;
    this.context.drawImage(imageStamp(part, stampWidth, stampHeight, tint), this.x, this.y, width, height);
  }
}

/** What a layer command shows of a region, in the layer's own pixels. */
function layerRegion(numbers: Float32Array, at: number, region: Region): Region {
  const [x, y] = [numbers[at + Field.E], numbers[at + Field.F]];
  return {
    left: Math.max(region.left, numbers[at + Field.Left]) - x,
    top: Math.max(region.top, numbers[at + Field.Top]) - y,
    right: Math.min(region.right, numbers[at + Field.Right]) - x,
    bottom: Math.min(region.bottom, numbers[at + Field.Bottom]) - y,
  };
}
