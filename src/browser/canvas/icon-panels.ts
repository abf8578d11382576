import { roundedBoxContains } from '../../geometry/rect.ts';
import { Command, Field } from '../../paint/commands.ts';
import type { DrawList } from '../../paint/draw-list.ts';
import { isOpaque } from '../colors.ts';
import { createStamp } from '../stamps.ts';
import { isOneStamp } from './box-drawer.ts';
import { isCopiedImage, isOnlyMoved } from './command-traits.ts';

/** Making a stamp costs about as much as this many draws save. */
const DRAWS_BEFORE_MERGING = 48;
const MOST_PAIRS = 256;

interface Pair {
  readonly x: number;
  readonly y: number;
  draws: number;
  merged: ImageBitmap | undefined;
}

let pairs = new WeakMap<object, WeakMap<object, Pair>>();
let pairCount = 0;

/**
 * Whether a command is a small panel and the next an image that lies where that is opaque, so that drawing the image
 * on the panel first gives the very same pixels.
 */
export function isPanelWithIcon(list: DrawList, index: number): boolean {
  const { numbers, commands, clips, subjects } = list;
  const next = index + 1 < list.length ? commands[index + 1] : undefined;
  if (commands[index] !== Command.Box || (next !== Command.Image && next !== Command.PixelatedImage))
    return false;
  const panel = index * Field.Count;
  const icon = panel + Field.Count;
  if (!isOnlyMoved(numbers, panel) || !isCopiedImage(list, index + 1) || clips[index] !== clips[index + 1])
    return false;
  if (numbers[panel + Field.Alpha] < 1 || numbers[icon + Field.Alpha] < 1) return false;

  const width = numbers[panel + Field.Width];
  const height = numbers[panel + Field.Height];
  const radius = numbers[panel + Field.Radius];
  const left = numbers[icon + Field.E] - numbers[panel + Field.E];
  const top = numbers[icon + Field.F] - numbers[panel + Field.F];
  // The corner that is nearest to the panel's edges, and a pixel further for the smoothing there.
  const x = Math.min(left, width - left - numbers[icon + Field.Width]) - 1;
  const y = Math.min(top, height - top - numbers[icon + Field.Height]) - 1;
  return (
    radius > 0 &&
    isOneStamp(width, height) &&
    roundedBoxContains(width, height, radius, x, y) &&
    isOpaque(subjects[index] as string | undefined)
  );
}

/** A panel's stamp with an icon's on it at (x, y). Undefined until the two have been drawn so often that it pays. */
export function mergedStamp(
  panel: ImageBitmap,
  icon: CanvasImageSource,
  x: number,
  y: number,
): ImageBitmap | undefined {
  const pair = pairs.get(panel)?.get(icon) ?? addPair(panel, icon, x, y);
  if (pair.x !== x || pair.y !== y || ++pair.draws < DRAWS_BEFORE_MERGING) return undefined;
  if (pair.merged !== undefined) return pair.merged;
  const context = createStamp(panel.width, panel.height);
  context.drawImage(panel, 0, 0);
  context.drawImage(icon, x, y);
  return (pair.merged = context.canvas.transferToImageBitmap());
}

function addPair(panel: ImageBitmap, icon: CanvasImageSource, x: number, y: number): Pair {
  if (++pairCount > MOST_PAIRS) [pairs, pairCount] = [new WeakMap(), 1];
  const pair = { x, y, draws: 0, merged: undefined };
  pairs.set(panel, (pairs.get(panel) ?? new WeakMap<object, Pair>()).set(icon, pair));
  return pair;
}
