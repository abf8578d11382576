import { IDENTITY, type Matrix } from '../geometry/matrix.ts';
import { Command, Field, NO_CLIP, writeBox } from './commands.ts';
import type { Region } from './damage.ts';
import type { ImagePart } from './image-part.ts';
import type { Layer } from './layer.ts';
import { PlacedBox, snap, snappedLength } from './placed-box.ts';
import type { Shape } from './shapes.ts';

type Subject = string | ImagePart | Shape | Layer | undefined;

/** Commands that are the list before's, moved by whole pixels. */
export interface CopiedRun {
  /** Where they begin in this list, and in that one. */
  readonly start: number;
  readonly from: number;
  count: number;
  readonly x: number;
  readonly y: number;
}

const FIRST_CAPACITY = 64;
/** Fewer commands than this are quicker to copy one by one. */
const SHORTEST_RUN = 8;

/**
 * What to draw, back to front, in device pixels. Commands that would touch no pixel are left out.
 * The arrays are used again for each frame, so only the first `length` entries count.
 */
export class DrawList {
  length = 0;
  /** The device pixels that it describes. */
  window: Region = { left: 0, top: 0, right: 0, bottom: 0 };
  numbers = new Float32Array(FIRST_CAPACITY * Field.Count);
  commands: Uint8Array & Record<number, Command> = new Uint8Array(FIRST_CAPACITY);
  /** Each command's clip, as the index of a `Clip` command. A clip may itself be clipped. */
  clips = new Int32Array(FIRST_CAPACITY);
  /** A box's fill colour, an image part, a shape or a layer. */
  readonly subjects: Subject[] = [];
  /** A box's border colour, or an image's tint. */
  readonly accents: (string | undefined)[] = [];
  /** What drew each command, to tell the same command in two frames. */
  readonly owners: unknown[] = [];

  /** The indices of the `Layer` commands. */
  readonly layers: number[] = [];

  /** In order. They need no comparing, and their pixels may be used again. */
  readonly copiedRuns: CopiedRun[] = [];
  /** Counts what the clip or the window has cut short or left out. */
  cuts = 0;

  /** These three apply to the commands that follow. */
  owner: unknown = undefined;
  alpha = 1;
  private clipIndex = NO_CLIP;

  /** The device pixels that the current clip leaves. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** The command that is being added. */
  private readonly placed = new PlacedBox();

  begin(left: number, top: number, right: number, bottom: number): void {
    this.length = this.layers.length = this.copiedRuns.length = 0;
    this.window = { left, top, right, bottom };
    this.alpha = 1;
    this.clip = NO_CLIP;
  }

  /** Lets go of what only earlier frames drew. */
  end(): void {
    this.owner = undefined;
    this.subjects.length = this.accents.length = this.owners.length = this.length;
  }

  get clip(): number {
    return this.clipIndex;
  }

  set clip(index: number) {
    const at = index * Field.Count;
    const isClipped = index !== NO_CLIP;
    this.clipIndex = index;
    this.left = isClipped ? this.numbers[at + Field.Left] : this.window.left;
    this.top = isClipped ? this.numbers[at + Field.Top] : this.window.top;
    this.right = isClipped ? this.numbers[at + Field.Right] : this.window.right;
    this.bottom = isClipped ? this.numbers[at + Field.Bottom] : this.window.bottom;
  }

  /** The border lies inside the box, over the fill. */
  box(
    matrix: Matrix,
    width: number,
    height: number,
    radius: number,
    fill: string | undefined,
    border?: string,
    borderWidth = 0,
  ): void {
    const scale = this.placed.asBox(matrix, width, height);
    const at = this.add(Command.Box, fill, border);
    if (at < 0) return;
    const isSnapped = this.placed.isAxisAligned && this.placed.d === 1 && borderWidth > 0;
    this.writeCorners(
      at,
      radius * scale,
      isSnapped ? Math.max(1, Math.round(borderWidth * scale)) : borderWidth * scale,
    );
  }

  /** Clips what follows, until `clip` is set back. Returns false, and clips nothing, if no pixel would be left. */
  clipTo(matrix: Matrix, width: number, height: number, radius: number): boolean {
    const scale = this.placed.asBox(matrix, width, height);
    const at = this.add(Command.Clip, undefined, undefined);
    if (at < 0) return false;
    this.writeCorners(at, radius * scale, 0);
    this.clip = this.length - 1;
    return true;
  }

  /** A tile has to meet its neighbours with no seam. */
  image(
    matrix: Matrix,
    width: number,
    height: number,
    part: ImagePart,
    tint: string | undefined,
    pixelated: boolean,
    isTile = false,
  ): void {
    if (isTile) this.placed.asTile(matrix, width, height);
    else this.placed.onPixels(matrix, width, height, 1);
    this.add(pixelated ? Command.PixelatedImage : Command.Image, part, tint);
  }

  /** What `image` does for one that is neither turned nor mirrored, in far fewer steps. All is in device pixels. */
  uprightImage(
    x: number,
    y: number,
    width: number,
    height: number,
    part: ImagePart,
    pixelated: boolean,
  ): void {
    if (!(width > 0 && height > 0)) return;
    const left = snap(x);
    const top = snap(y);
    const across = snappedLength(x, width, 1);
    const down = snappedLength(y, height, 1);
    const command = pixelated ? Command.PixelatedImage : Command.Image;
    const at = this.append(command, part, undefined, left, top, left + across, top + down);
    if (at >= 0) writeBox(this.numbers, at, 1, 0, 0, 1, left, top, across, down);
  }

  /** The command's box is the shape's `ink`. */
  shape(matrix: Matrix, shape: Shape): void {
    this.placed.asInk(matrix, shape.ink);
    this.add(Command.Shape, shape, undefined);
  }

  /** Shows a layer, with its origin at (x, y), in all that the present clip leaves. */
  layer(layer: Layer, x: number, y: number): void {
    this.placed
      .exactly(IDENTITY, this.right - this.left, this.bottom - this.top)
      .translate(this.left, this.top);
    this.alpha = 1;
    const at = this.add(Command.Layer, layer, undefined);
    if (at < 0) return;
    this.numbers[at + Field.E] = x;
    this.numbers[at + Field.F] = y;
    this.layers.push(this.length - 1);
  }

  /** Whether some of its commands, moved, would lie wholly in what another list's clip leaves, and be exact. */
  canMoveInto(other: DrawList, from: number, count: number, x: number, y: number): boolean {
    const { numbers } = this;
    for (let at = from * Field.Count, end = at + count * Field.Count; at < end; at += Field.Count) {
      // A turned command lies between pixels, and its place would be rounded anew at each move.
      if (numbers[at + Field.B] !== 0 && (x !== 0 || y !== 0)) return false;
      if (numbers[at + Field.Left] + x < other.left || numbers[at + Field.Right] + x > other.right)
        return false;
      if (numbers[at + Field.Top] + y < other.top || numbers[at + Field.Bottom] + y > other.bottom)
        return false;
    }
    return true;
  }

  /** Adds some of another list's commands, moved by whole pixels, under the present clip. */
  copy(source: DrawList, from: number, count: number, x: number, y: number): void {
    const start = this.length;
    while (start + count > this.commands.length) this.grow();
    const { clips, subjects, accents, owners, clipIndex } = this;
    const { clips: oldClips, subjects: oldSubjects, accents: oldAccents, owners: oldOwners } = source;
    for (let index = from, to = start; index < from + count; index++, to++) {
      const clip = oldClips[index];
      clips[to] = clip < from ? clipIndex : clip - from + start;
      subjects[to] = oldSubjects[index];
      accents[to] = oldAccents[index];
      owners[to] = oldOwners[index];
    }
    if (x === 0 && y === 0 && count >= SHORTEST_RUN) {
      this.numbers.set(
        source.numbers.subarray(from * Field.Count, (from + count) * Field.Count),
        start * Field.Count,
      );
      this.commands.set(source.commands.subarray(from, from + count), start);
    } else {
      this.copyMoved(source, from, count, x, y);
    }
    if (count > 0) this.noteCopy(source, from, count, x, y);
    this.length += count;
  }

  /** Neighbours that have moved together, under one clip, make one run. */
  private noteCopy(source: DrawList, from: number, count: number, x: number, y: number): void {
    const { copiedRuns, clips, length: start } = this;
    const last = copiedRuns.at(-1);
    const isContinued =
      last?.x === x &&
      last.y === y &&
      last.start + last.count === start &&
      last.from + last.count === from &&
      clips[last.start] === clips[start] &&
      source.clips[last.from] === source.clips[from];
    if (isContinued) last.count += count;
    else copiedRuns.push({ start, from, count, x, y });
  }

  private copyMoved(source: DrawList, from: number, count: number, x: number, y: number): void {
    const { numbers, commands } = this;
    const old = source.numbers;
    for (let index = from, to = this.length; index < from + count; index++, to++) {
      commands[to] = source.commands[index];
      const at = to * Field.Count;
      for (let was = index * Field.Count, now = at; now < at + Field.Count;) numbers[now++] = old[was++];
      numbers[at + Field.E] += x;
      numbers[at + Field.Left] += x;
      numbers[at + Field.Right] += x;
      numbers[at + Field.F] += y;
      numbers[at + Field.Top] += y;
      numbers[at + Field.Bottom] += y;
    }
  }

  private writeCorners(at: number, radius: number, borderWidth: number): void {
    const half = Math.min(this.placed.width, this.placed.height) / 2;
    const { numbers } = this;
    numbers[at + Field.Radius] = Math.min(radius, half);
    numbers[at + Field.BorderWidth] = Math.min(borderWidth, Math.ceil(half));
  }

  /** Returns the new command's offset in `numbers`, or -1 if it cannot be seen. */
  private add(command: Command, subject: Subject, accent: string | undefined): number {
    const { a, b, c, d, e, f, width, height } = this.placed;
    let left = e;
    let top = f;
    let right = e + width;
    let bottom = f + height;
    if (a !== 1 || b !== 0 || c !== 0 || d !== 1 || command === Command.Shape) {
      // An edge that does not lie between pixels is smoothed into the next one.
      const blur = command === Command.Shape || b !== 0 || c !== 0 || Math.abs(d) !== 1 ? 1 : 0;
      left = Math.floor(e + Math.min(0, a * width) + Math.min(0, c * height)) - blur;
      top = Math.floor(f + Math.min(0, b * width) + Math.min(0, d * height)) - blur;
      right = Math.ceil(e + Math.max(0, a * width) + Math.max(0, c * height)) + blur;
      bottom = Math.ceil(f + Math.max(0, b * width) + Math.max(0, d * height)) + blur;
    }
    if (!(width > 0 && height > 0 && a * d !== b * c)) return -1;
    const at = this.append(command, subject, accent, left, top, right, bottom);
    if (at >= 0) writeBox(this.numbers, at, a, b, c, d, e, f, width, height);
    return at;
  }

  /** Adds all of a command but its box. */
  private append(
    command: Command,
    subject: Subject,
    accent: string | undefined,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): number {
    if (left < this.left || top < this.top || right > this.right || bottom > this.bottom) {
      this.cuts++;
      left = Math.max(left, this.left);
      top = Math.max(top, this.top);
      right = Math.min(right, this.right);
      bottom = Math.min(bottom, this.bottom);
    }
    if (!(left < right && top < bottom)) return -1;

    const index = this.length++;
    const at = index * Field.Count;
    if (index === this.commands.length) this.grow();
    const { numbers } = this;
    numbers[at + Field.Alpha] = this.alpha;
    numbers[at + Field.Radius] = numbers[at + Field.BorderWidth] = 0;
    numbers[at + Field.Left] = left;
    numbers[at + Field.Top] = top;
    numbers[at + Field.Right] = right;
    numbers[at + Field.Bottom] = bottom;
    this.commands[index] = command;
    this.clips[index] = this.clipIndex;
    this.subjects[index] = subject;
    this.accents[index] = accent;
    this.owners[index] = this.owner;
    return at;
  }

  private grow(): void {
    const { numbers, commands, clips } = this;
    (this.numbers = new Float32Array(2 * numbers.length)).set(numbers);
    (this.commands = new Uint8Array(2 * commands.length)).set(commands);
    (this.clips = new Int32Array(2 * clips.length)).set(clips);
  }
}
