import { Command, Field, NO_CLIP, scaleAcross, scaleDown } from '../../paint/commands.ts';
import { boundsOf, intersection, shifted, type Region } from '../../paint/damage.ts';
import type { DrawList } from '../../paint/draw-list.ts';
import type { ImagePart } from '../../paint/image-part.ts';
import type { Layer } from '../../paint/layer.ts';
import type { Shape } from '../../paint/shapes.ts';
import { packColor } from '../colors.ts';
import { LONGEST_STAMP } from '../stamps.ts';
import type { Slot } from './atlas.ts';
import type { QuadBatch } from './quad-batch.ts';
import { kindFor, pair, QuadKind, Word } from './shaders.ts';
import type { TextureCache } from './texture-cache.ts';

const WHITE = -1;
const TRANSPARENT = 0;

/**
 * A turned shape is drawn at twice its size, to stay sharp when it is sampled between pixels. The scale is rounded,
 * or what only turns would be drawn afresh for every rounding error.
 */
function turnedScale(scale: number, length: number): number {
  const rounded = Math.ceil(scale * 16 - 0.01) / 16;
  return 2 * rounded * length < LONGEST_STAMP / 2 ? 2 * rounded : rounded;
}

/** Turns a draw list into quads. A layer is simply written out in place: for a GPU that is as cheap as a cache. */
export class QuadWriter {
  constructor(
    private readonly batch: QuadBatch,
    private readonly textures: TextureCache,
  ) {}

  /** `x` and `y` place the list's origin, `seen` limits it on the canvas, and `outerClip` is a clip of the batch. */
  write(list: DrawList, x: number, y: number, seen: Region, outerClip: number): void {
    const { numbers, commands, clips, subjects, accents } = list;
    const { floats, words } = this.batch;
    const batchClips = new Map<number, number>();
    const [seenLeft, seenTop, seenRight, seenBottom] = [
      seen.left | 0,
      seen.top | 0,
      seen.right | 0,
      seen.bottom | 0,
    ];
    let listClip = NO_CLIP;
    let clip = outerClip;

    for (let index = 0, from = 0; index < list.length; index++, from += Field.Count) {
      // Whole numbers are much quicker to compare.
      const left = Math.max(seenLeft, (x + numbers[from + Field.Left]) | 0);
      const top = Math.max(seenTop, (y + numbers[from + Field.Top]) | 0);
      const right = Math.min(seenRight, (x + numbers[from + Field.Right]) | 0);
      const bottom = Math.min(seenBottom, (y + numbers[from + Field.Bottom]) | 0);
      if (left >= right || top >= bottom) continue;
      if (clips[index] !== listClip) clip = batchClips.get((listClip = clips[index])) ?? outerClip;

      const command = commands[index];
      if (command === Command.Clip) {
        batchClips.set(index, this.addClip(numbers, from, x, y, clip));
        continue;
      }
      if (command === Command.Layer) {
        const inner = intersection(seen, shifted(boundsOf(list, index), x, y))!;
        this.write(
          (subjects[index] as Layer).list,
          x + numbers[from + Field.E],
          y + numbers[from + Field.F],
          inner,
          clip,
        );
        continue;
      }

      let to: number;
      if (command === Command.Box)
        to = this.box(numbers, from, subjects[index] as string | undefined, accents[index]);
      else if (command === Command.Shape) to = this.shape(numbers, from, subjects[index] as Shape);
      else
        to = this.image(
          numbers,
          from,
          subjects[index] as ImagePart,
          accents[index],
          command !== Command.Image,
        );
      floats[to + Word.Box] += x;
      floats[to + Word.Box + 1] += y;
      floats[to + Word.Alpha] = numbers[from + Field.Alpha];
      words[to + Word.Kind] |= (clip + 1) << 8;
      words[to + Word.Bounds] = pair(left, top);
      words[to + Word.Bounds + 1] = pair(right, bottom);
    }
  }

  /** An upright clip with square corners is all in the commands' bounds already. */
  private addClip(numbers: Float32Array, from: number, x: number, y: number, outer: number): number {
    const [a, b, c, d, e, f, width, height] = numbers.subarray(from, from + Field.Height + 1);
    const radius = numbers[from + Field.Radius];
    if (radius === 0 && a === 1 && b === 0 && c === 0 && d === 1) return outer;
    return this.batch.addClip(a, b, c, d, x + e, y + f, width, height, radius, outer);
  }

  /** Starts a quad with the command's transform and size. */
  private begin(numbers: Float32Array, from: number, slot: Slot | undefined): number {
    const to = this.batch.add(slot?.page);
    const { floats } = this.batch;
    floats[to + Word.Axes] = numbers[from + Field.A];
    floats[to + Word.Axes + 1] = numbers[from + Field.B];
    floats[to + Word.Axes + 2] = numbers[from + Field.C];
    floats[to + Word.Axes + 3] = numbers[from + Field.D];
    floats[to + Word.Box] = numbers[from + Field.E];
    floats[to + Word.Box + 1] = numbers[from + Field.F];
    floats[to + Word.Box + 2] = numbers[from + Field.Width];
    floats[to + Word.Box + 3] = numbers[from + Field.Height];
    return to;
  }

  private box(
    numbers: Float32Array,
    from: number,
    fill: string | undefined,
    border: string | undefined,
  ): number {
    const to = this.begin(numbers, from, undefined);
    const { floats, words } = this.batch;
    floats[to + Word.Detail] = numbers[from + Field.Radius];
    floats[to + Word.Detail + 1] = numbers[from + Field.BorderWidth];
    words[to + Word.Kind] = QuadKind.Box;
    words[to + Word.Color] = fill === undefined ? TRANSPARENT : packColor(fill);
    words[to + Word.Accent] = border === undefined ? TRANSPARENT : packColor(border);
    return to;
  }

  private image(
    numbers: Float32Array,
    from: number,
    part: ImagePart,
    tint: string | undefined,
    pixelated: boolean,
  ): number {
    const drawnWidth = numbers[from + Field.Width] * scaleAcross(numbers, from);
    const drawnHeight = numbers[from + Field.Height] * scaleDown(numbers, from);
    const slot = this.textures.image(part, drawnWidth, drawnHeight, pixelated);
    const to = this.begin(numbers, from, slot);
    this.showSlot(
      to,
      slot,
      pixelated ? QuadKind.Pixelated : QuadKind.Smooth,
      tint === undefined ? WHITE : packColor(tint),
    );
    return to;
  }

  /** The quad is the shape's pixels, one to one, so upright text is as sharp as a 2D canvas's. */
  private shape(numbers: Float32Array, from: number, shape: Shape): number {
    const a = numbers[from + Field.A];
    const b = numbers[from + Field.B];
    const c = numbers[from + Field.C];
    const d = numbers[from + Field.D];
    const isUpright = b === 0 && c === 0;
    const scaleX = isUpright ? Math.abs(a) : turnedScale(scaleAcross(numbers, from), shape.ink.width);
    const scaleY = isUpright ? Math.abs(d) : turnedScale(scaleDown(numbers, from), shape.ink.height);
    const slot = this.textures.shape(shape, scaleX, scaleY);
    const { offsetX: x, offsetY: y } = slot;
    const cornerX = numbers[from + Field.E] + a * x + c * y;
    const cornerY = numbers[from + Field.F] + b * x + d * y;

    const to = this.batch.add(slot.page);
    const { floats } = this.batch;
    floats[to + Word.Axes] = a / scaleX;
    floats[to + Word.Axes + 1] = b / scaleX;
    floats[to + Word.Axes + 2] = c / scaleY;
    floats[to + Word.Axes + 3] = d / scaleY;
    floats[to + Word.Box] = isUpright ? Math.round(cornerX) : cornerX;
    floats[to + Word.Box + 1] = isUpright ? Math.round(cornerY) : cornerY;
    floats[to + Word.Box + 2] = slot.width;
    floats[to + Word.Box + 3] = slot.height;
    this.showSlot(to, slot, QuadKind.Smooth, WHITE);
    return to;
  }

  private showSlot(to: number, slot: Slot, kind: QuadKind, color: number): void {
    const { words } = this.batch;
    words[to + Word.Detail] = pair(slot.x, slot.y);
    words[to + Word.Detail + 1] = pair(slot.width, slot.height);
    words[to + Word.Kind] = kindFor(kind, slot.page.unit);
    words[to + Word.Color] = color;
  }
}
