import { roundedBoxContains } from '../../geometry/rect.ts';
import { Command, Field } from '../../paint/commands.ts';
import type { DrawList } from '../../paint/draw-list.ts';
import { isOpaque } from '../colors.ts';
import { isOneStamp } from './box-drawer.ts';
import { isCopiedImage, isOnlyMoved } from './command-traits.ts';
import { cachedStamp, idOf } from './stamp-cache.ts';

/** A new stamp costs far more than the call that it saves, and a panel's colour may be new in every frame. */
const MOST_MERGED_AT_ONCE = 4;

interface Pair {
  readonly panel: ImageBitmap;
  readonly x: number;
  readonly y: number;
  readonly merged: ImageBitmap;
}

/** Most icons are only ever on one panel, and this spares them the making of a key. */
const latestPairs = new WeakMap<object, Pair>();

/**
 * Whether a command is a small panel and the next an image that lies where that is opaque, so that drawing the image
 * on the panel first gives the same picture.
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

/** Puts icons on their panels ahead of drawing: with no GPU, a frame's time goes by its number of calls. */
export class IconMerger {
  private allowance = 0;

  /** Whether this repaint has made enough new stamps. */
  get isSpent(): boolean {
    return this.allowance === 0;
  }

  beginRepaint(): void {
    this.allowance = MOST_MERGED_AT_ONCE;
  }

  /** A panel's stamp with an icon's on it at (x, y). */
  merge(panel: ImageBitmap, icon: CanvasImageSource, x: number, y: number): ImageBitmap {
    const latest = latestPairs.get(icon);
    if (latest?.panel === panel && latest.x === x && latest.y === y) return latest.merged;
    const key = `pair ${idOf(panel)} ${idOf(icon)} ${x} ${y}`;
    const merged = cachedStamp(key, panel.width, panel.height, (context) => {
      this.allowance--;
      context.drawImage(panel, 0, 0);
      context.drawImage(icon, x, y);
    });
    latestPairs.set(icon, { panel, x, y, merged });
    return merged;
  }
}
