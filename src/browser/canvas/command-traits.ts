import { Command, Field, NO_CLIP } from '../../paint/commands.ts';
import { boundsOf, type Region } from '../../paint/damage.ts';
import type { DrawList } from '../../paint/draw-list.ts';
import type { ImagePart } from '../../paint/image-part.ts';
import type { Shape } from '../../paint/shapes.ts';
import { isOpaque } from '../colors.ts';
import { LONGEST_STAMP } from '../stamps.ts';
import { isDrawnAsPath } from './box-drawer.ts';

/** A canvas draws larger glyphs as paths. */
const LARGEST_COPIED_GLYPH = 200;

/** Whether an image is scaled once and then copied, which is quicker, and the same under any clip. */
export function isCopiedImage({ numbers, subjects }: DrawList, index: number): boolean {
  const at = index * Field.Count;
  const fits = numbers[at + Field.Width] <= LONGEST_STAMP && numbers[at + Field.Height] <= LONGEST_STAMP;
  return fits && isOnlyMoved(numbers, at) && !(subjects[index] as ImagePart).picture.isLive;
}

export function commandsIn(
  { numbers, commands, length }: DrawList,
  { left, top, right, bottom }: Region,
): number[] {
  const indices: number[] = [];
  for (let index = 0, at = 0; index < length; index++, at += Field.Count) {
    if (numbers[at + Field.Left] >= right || numbers[at + Field.Right] <= left) continue;
    if (numbers[at + Field.Top] >= bottom || numbers[at + Field.Bottom] <= top) continue;
    if (commands[index] !== Command.Clip) indices.push(index);
  }
  return indices;
}

/** Whether a command paints every pixel of a region opaque, so that the region need not be cleared first. */
export function hidesAll(list: DrawList, index: number | undefined, region: Region): boolean {
  if (index === undefined || list.commands[index] !== Command.Box || isSmoothed(list, index)) return false;
  const { numbers } = list;
  const at = index * Field.Count;
  if (numbers[at + Field.Alpha] < 1 || numbers[at + Field.Radius] > 0) return false;
  const { left, top, right, bottom } = boundsOf(list, index);
  const covers = left <= region.left && top <= region.top && right >= region.right && bottom >= region.bottom;
  return covers && isOpaque(list.subjects[index] as string | undefined);
}

export function isOnlyMoved(numbers: Float32Array, at: number): boolean {
  return (
    numbers[at + Field.A] === 1 &&
    numbers[at + Field.B] === 0 &&
    numbers[at + Field.C] === 0 &&
    numbers[at + Field.D] === 1
  );
}

function isUpright(numbers: Float32Array, at: number): boolean {
  return (
    numbers[at + Field.B] === 0 &&
    numbers[at + Field.C] === 0 &&
    numbers[at + Field.A] > 0 &&
    numbers[at + Field.D] > 0
  );
}

/** Whether it is plain text that the canvas copies from its own cache of glyphs. */
function isGlyphs(numbers: Float32Array, at: number, shape: Shape): boolean {
  const scale = Math.max(numbers[at + Field.A], numbers[at + Field.D]);
  return (
    isUpright(numbers, at) &&
    shape.kind === 'text' &&
    shape.effects === undefined &&
    shape.font.size * scale < LARGEST_COPIED_GLYPH
  );
}

/** Outlines and shadows are slow to draw, and should fade as one with their text. */
export function isStamped(numbers: Float32Array, at: number, shape: Shape): boolean {
  const longest = Math.max(shape.ink.width * numbers[at + Field.A], shape.ink.height * numbers[at + Field.D]);
  return (
    shape.kind === 'text' && shape.effects !== undefined && isUpright(numbers, at) && longest < LONGEST_STAMP
  );
}

function isSmoothedItself(list: DrawList, index: number): boolean {
  const { numbers, commands, subjects } = list;
  const at = index * Field.Count;
  const subject = subjects[index];
  switch (commands[index]) {
    case Command.Shape:
      return !isStamped(numbers, at, subject as Shape) && !isGlyphs(numbers, at, subject as Shape);
    case Command.Box:
      return (
        !isOnlyMoved(numbers, at) ||
        isDrawnAsPath(numbers[at + Field.Radius], numbers[at + Field.BorderWidth])
      );
    case Command.Clip:
      return !isOnlyMoved(numbers, at) || numbers[at + Field.Radius] > 0;
    case Command.Layer:
      return false;
    default:
      return !isCopiedImage(list, index);
  }
}

/** Whether the canvas works out a command's pixels, or those of a clip around it, as opposed to copying them. */
export function isSmoothed(list: DrawList, index: number): boolean {
  return index !== NO_CLIP && (isSmoothedItself(list, index) || isSmoothed(list, list.clips[index]));
}

/** Whether it is see-through, and drawn in passes that would show through one another. */
export function fadesInLayers(list: DrawList, index: number): boolean {
  const { numbers, commands, subjects, accents } = list;
  if (numbers[index * Field.Count + Field.Alpha] === 1) return false;
  if (commands[index] === Command.Box)
    return subjects[index] !== undefined && accents[index] !== undefined && isSmoothedItself(list, index);
  if (commands[index] !== Command.Shape) return false;
  const shape = subjects[index] as Shape;
  return (
    (shape.kind === 'text' ? shape.effects : shape.fill && shape.stroke) !== undefined &&
    isSmoothedItself(list, index)
  );
}
