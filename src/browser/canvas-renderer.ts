import { Command, Field, NO_CLIP, type DrawList } from '../paint/draw-list.ts';
import type { Shape } from '../paint/shapes.ts';
import type { Picture } from '../platform/platform.ts';
import { ShapeDrawer } from './draw-shape.ts';

/** Plays a draw list on a 2D canvas. */
export class CanvasRenderer {
  private readonly context: CanvasRenderingContext2D;
  private readonly shapes: ShapeDrawer;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.context = canvas.getContext('2d')!;
    this.shapes = new ShapeDrawer(this.context);
  }

  render(list: DrawList): void {
    const { canvas, context } = this;
    if (canvas.width !== list.width) canvas.width = list.width;
    if (canvas.height !== list.height) canvas.height = list.height;
    context.clearRect(0, 0, list.width, list.height);
    context.save();
    this.shapes.forgetState();
    let clip = NO_CLIP;
    for (let index = 0; index < list.length; index++) {
      if (list.commands[index] === Command.Clip) continue;
      if (list.clips[index] !== clip) {
        clip = list.clips[index];
        context.restore();
        context.save();
        this.shapes.forgetState();
        this.applyClip(list, clip);
      }
      this.draw(list, index);
    }
    context.restore();
  }

  /** Gives back the canvas's memory. */
  release(): void {
    this.canvas.width = this.canvas.height = 0;
  }

  private applyClip(list: DrawList, index: number): void {
    if (index === NO_CLIP) return;
    this.applyClip(list, list.clips[index]);
    const { numbers } = list;
    const at = index * Field.Count;
    this.transform(numbers, at);
    this.context.beginPath();
    this.context.roundRect(
      0,
      0,
      numbers[at + Field.Width],
      numbers[at + Field.Height],
      numbers[at + Field.Radius],
    );
    this.context.clip();
  }

  private transform(numbers: Float32Array, at: number): void {
    this.context.setTransform(
      numbers[at + Field.A],
      numbers[at + Field.B],
      numbers[at + Field.C],
      numbers[at + Field.D],
      numbers[at + Field.E],
      numbers[at + Field.F],
    );
  }

  private draw(list: DrawList, index: number): void {
    const { context } = this;
    const { numbers } = list;
    const at = index * Field.Count;
    const width = numbers[at + Field.Width];
    const height = numbers[at + Field.Height];
    const command = list.commands[index];
    this.transform(numbers, at);
    context.globalAlpha = numbers[at + Field.Alpha];
    if (command === Command.Shape) {
      this.shapes.draw(list.subjects[index] as Shape, 0, 0);
    } else if (command === Command.Box) {
      const radius = numbers[at + Field.Radius];
      const borderWidth = numbers[at + Field.BorderWidth];
      const fill = list.subjects[index] as string | undefined;
      const border = list.accents[index];
      context.beginPath();
      context.roundRect(0, 0, width, height, radius);
      if (fill !== undefined) {
        context.fillStyle = fill;
        context.fill();
      }
      if (border !== undefined) {
        const inset = 2 * borderWidth;
        context.roundRect(
          borderWidth,
          borderWidth,
          width - inset,
          height - inset,
          Math.max(0, radius - borderWidth),
        );
        context.fillStyle = border;
        context.fill('evenodd');
      }
    } else {
      context.imageSmoothingEnabled = command === Command.Image;
      context.drawImage(
        (list.subjects[index] as Picture).source as CanvasImageSource,
        numbers[at + Field.SourceX],
        numbers[at + Field.SourceY],
        numbers[at + Field.SourceWidth],
        numbers[at + Field.SourceHeight],
        0,
        0,
        width,
        height,
      );
    }
  }
}
