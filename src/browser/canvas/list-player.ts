import { Command, Field, NO_CLIP } from '../../paint/commands.ts';
import { boundsOf, intersection, shifted, type Region } from '../../paint/damage.ts';
import type { DrawList } from '../../paint/draw-list.ts';
import type { Layer } from '../../paint/layer.ts';
import type { Shape } from '../../paint/shapes.ts';
import { pixelsOfShape, ShapeDrawer, type Context2D } from '../draw-shape.ts';
import { createSurface } from '../stamps.ts';
import { BoxLook, drawBoxAsPath, UprightBoxDrawer } from './box-drawer.ts';
import {
  commandsIn,
  fadesInLayers,
  hidesAll,
  isCopiedImage,
  isOnlyMoved,
  isSmoothed,
  isStamped,
} from './command-traits.ts';
import { IconMerger, isPanelWithIcon } from './icon-panels.ts';
import type { MovedRun } from './moved-runs.ts';
import { cachedStamp } from './stamp-cache.ts';
import { stampOfImage } from './stamp-of-image.ts';

/** Draws the part of a layer that lies in a region of it, with the layer's origin at (x, y). */
export type LayerDrawer = (context: Context2D, layer: Layer, region: Region, x: number, y: number) => void;

/** A copy of the last picture, and the runs that are to be taken from it. */
export interface LastPicture {
  readonly canvas: CanvasImageSource;
  readonly runs: readonly MovedRun[];
}

/** Takes off the runs up to a command, which are in reverse order, and returns the one that holds it. */
function takeRunAround(runs: MovedRun[], index: number): MovedRun | undefined {
  let run: MovedRun | undefined;
  while (runs.length > 0 && runs.at(-1)!.start <= index) run = runs.pop();
  return run && index < run.start + run.count ? run : undefined;
}

/** Repaints regions of a draw list on one 2D canvas, and changes the context's state as seldom as it can. */
export class ListPlayer {
  private readonly shapes: ShapeDrawer;
  private readonly boxes = new UprightBoxDrawer();
  private readonly icons = new IconMerger();
  private readonly box = new BoxLook();
  /** Where the list's origin is on the canvas. */
  private originX = 0;
  private originY = 0;
  private isTransformed = false;
  private alpha = 1;
  private aside: ListPlayer | undefined;
  /** The corner of the command being drawn, in the context's present space. */
  private x = 0;
  private y = 0;

  constructor(
    readonly context: Context2D,
    private readonly drawLayer: LayerDrawer,
  ) {
    this.shapes = new ShapeDrawer(context);
  }

  /** `whole` is all of the list that this canvas shows. */
  repaint(list: DrawList, region: Region, whole: Region, last?: LastPicture): void {
    const indices = commandsIn(list, region);
    if (region === whole || !indices.some((index) => isSmoothed(list, index)))
      return this.play(list, indices, region, whole, last);

    // A canvas smooths an edge differently under another clip. So these are drawn as in a full repaint, but aside.
    const { context } = this;
    const { width, height } = context.canvas;
    if (this.aside?.context.canvas.width !== width || this.aside.context.canvas.height !== height) {
      this.aside = new ListPlayer(createSurface(width, height), this.drawLayer);
    }
    this.aside.play(list, indices, region, whole, last);
    const place = [
      region.left - whole.left,
      region.top - whole.top,
      region.right - region.left,
      region.bottom - region.top,
    ] as const;
    context.clearRect(...place);
    return context.drawImage(this.aside.context.canvas, ...place, ...place);
  }

  private play(
    list: DrawList,
    indices: readonly number[],
    region: Region,
    whole: Region,
    last: LastPicture | undefined,
  ): void {
    const { context } = this;
    const { left, top, right, bottom } = region;
    this.originX = -whole.left;
    this.originY = -whole.top;
    if (!hidesAll(list, indices[0], region))
      context.clearRect(this.originX + left, this.originY + top, right - left, bottom - top);
    let clip: number | undefined;
    let wasCut = false;
    let drawnUpTo = 0;
    this.icons.beginRepaint();
    const runs = last?.runs.toReversed() ?? [];
    for (const next of indices) {
      if (next < drawnUpTo) continue;
      const run = takeRunAround(runs, next);
      const index = run?.start ?? next;
      const isCut = region !== whole && !isSmoothed(list, index);
      if (list.clips[index] !== clip || isCut !== wasCut) {
        if (clip !== undefined) context.restore();
        this.beginClip(list, (clip = list.clips[index]), isCut ? region : undefined);
        wasCut = isCut;
      }
      if (run !== undefined) {
        this.drawMoved(last!.canvas, run);
        drawnUpTo = index + run.count;
      } else if (this.drawWithIcon(list, index)) {
        drawnUpTo = index + 2;
      } else if (fadesInLayers(list, index)) {
        this.drawFadedAsOne(list, index);
      } else {
        this.draw(list, index, region, list.numbers[index * Field.Count + Field.Alpha]);
      }
    }
    if (clip !== undefined) context.restore();
  }

  private beginClip(list: DrawList, clip: number, region: Region | undefined): void {
    const { context } = this;
    context.save();
    this.shapes.forgetState();
    this.isTransformed = false;
    this.alpha = 1;
    // Nearly every image is copied pixel for pixel, which is quickest unsmoothed.
    context.imageSmoothingEnabled = false;
    if (region !== undefined) {
      context.beginPath();
      context.rect(
        this.originX + region.left,
        this.originY + region.top,
        region.right - region.left,
        region.bottom - region.top,
      );
      context.clip();
    }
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
    const x = this.originX + numbers[at + Field.E];
    const y = this.originY + numbers[at + Field.F];
    const needsTransform = !isOnlyMoved(numbers, at);
    if (needsTransform)
      this.context.setTransform(
        numbers[at + Field.A],
        numbers[at + Field.B],
        numbers[at + Field.C],
        numbers[at + Field.D],
        x,
        y,
      );
    else if (this.isTransformed) this.context.resetTransform();
    this.isTransformed = needsTransform;
    this.x = needsTransform ? 0 : x;
    this.y = needsTransform ? 0 : y;
  }

  private drawMoved(picture: CanvasImageSource, { source, x, y }: MovedRun): void {
    const { left, top } = source;
    const size = [source.right - left, source.bottom - top] as const;
    this.untransform();
    this.context.globalAlpha = this.alpha = 1;
    this.context.drawImage(
      picture,
      left,
      top,
      ...size,
      this.originX + left + x,
      this.originY + top + y,
      ...size,
    );
  }

  private drawFadedAsOne(list: DrawList, index: number): void {
    const bounds = boundsOf(list, index);
    const { left, top, right, bottom } = bounds;
    const whole = new ListPlayer(createSurface(right - left, bottom - top), this.drawLayer);
    whole.originX = -left;
    whole.originY = -top;
    whole.draw(list, index, bounds, 1);
    this.untransform();
    this.context.globalAlpha = this.alpha = list.numbers[index * Field.Count + Field.Alpha];
    this.context.drawImage(whole.context.canvas, this.originX + left, this.originY + top);
  }

  private untransform(): void {
    if (this.isTransformed) this.context.resetTransform();
    this.isTransformed = false;
  }

  private begin(numbers: Float32Array, at: number, alpha: number): void {
    this.moveTo(numbers, at);
    if (alpha !== this.alpha) this.context.globalAlpha = this.alpha = alpha;
  }

  private draw(list: DrawList, index: number, region: Region, alpha: number): void {
    const { context } = this;
    const { numbers } = list;
    const at = index * Field.Count;
    const subject = list.subjects[index];
    this.begin(numbers, at, alpha);
    switch (list.commands[index]) {
      case Command.Box:
        return this.drawBox(this.lookOf(list, index));
      case Command.Shape:
        return this.drawShape(numbers, at, subject as Shape);
      case Command.Layer: {
        const seen = intersection(region, boundsOf(list, index));
        if (seen === undefined) return;
        const inLayer = shifted(seen, -numbers[at + Field.E], -numbers[at + Field.F]);
        return this.drawLayer(context, subject as Layer, inLayer, this.x, this.y);
      }
      default:
        return this.drawImage(list, index);
    }
  }

  private drawShape(numbers: Float32Array, at: number, shape: Shape): void {
    if (!isStamped(numbers, at, shape)) return this.shapes.draw(shape, this.x, this.y);
    const [scaleX, scaleY] = [numbers[at + Field.A], numbers[at + Field.D]];
    const pixels = pixelsOfShape(shape, scaleX, scaleY);
    const stamp = cachedStamp(
      `shape ${scaleX} ${scaleY} ${shape.key}`,
      pixels.width,
      pixels.height,
      (context) => new ShapeDrawer(context).drawAlone(shape, scaleX, scaleY),
    );
    this.untransform();
    const x = Math.round(this.originX + numbers[at + Field.E] - shape.ink.x * scaleX);
    const y = Math.round(this.originY + numbers[at + Field.F] - shape.ink.y * scaleY);
    return this.context.drawImage(stamp, x + pixels.x, y + pixels.y);
  }

  private lookOf({ numbers, subjects, accents }: DrawList, index: number): BoxLook {
    const { box } = this;
    const at = index * Field.Count;
    box.width = numbers[at + Field.Width];
    box.height = numbers[at + Field.Height];
    box.radius = numbers[at + Field.Radius];
    box.borderWidth = numbers[at + Field.BorderWidth];
    box.fill = subjects[index] as string | undefined;
    box.border = accents[index];
    return box;
  }

  private drawBox(box: BoxLook): void {
    if (this.isTransformed) drawBoxAsPath(this.context, this.x, this.y, box);
    else this.boxes.draw(this.context, this.x, this.y, box);
  }

  private drawImage(list: DrawList, index: number): void {
    const { context, x, y } = this;
    const stamp = stampOfImage(list, index);
    if (isCopiedImage(list, index)) return context.drawImage(stamp, x, y);
    const at = index * Field.Count;
    context.imageSmoothingEnabled = list.commands[index] === Command.Image;
    context.drawImage(stamp, x, y, list.numbers[at + Field.Width], list.numbers[at + Field.Height]);
    context.imageSmoothingEnabled = false;
  }

  /** Returns whether it could draw a panel and the icon after it with one call. */
  private drawWithIcon(list: DrawList, index: number): boolean {
    if (this.icons.isSpent || !isPanelWithIcon(list, index)) return false;
    const { numbers } = list;
    const at = index * Field.Count;
    const stamp = this.icons.merge(
      this.boxes.stampOf(this.lookOf(list, index)),
      stampOfImage(list, index + 1),
      numbers[at + Field.Count + Field.E] - numbers[at + Field.E],
      numbers[at + Field.Count + Field.F] - numbers[at + Field.F],
    );
    this.begin(numbers, at, 1);
    this.context.drawImage(stamp, this.x, this.y);
    return true;
  }
}
