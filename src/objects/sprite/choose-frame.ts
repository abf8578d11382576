import type { Insets } from '../../geometry/insets.ts';
import type { Rect, Size } from '../../geometry/rect.ts';
import type { Vector } from '../../geometry/vector.ts';
import { leavesMiddle } from '../../paint/nine-slice.ts';
import { Sheet } from './sheet.ts';

export interface FrameSettings {
  readonly sourceRect: Readonly<Rect> | undefined;
  readonly frame: number;
  readonly frameSize: Vector | undefined;
  readonly frameMargin: Vector;
  readonly frameSpacing: Vector;
  readonly slice: Insets;
}

/** The rectangle of an image that a sprite shows. A setting that does not fit is refused, and its default used. */
export function chooseFrame(
  image: Size,
  settings: FrameSettings,
  refuse: (name: keyof FrameSettings, expected: string) => void,
): Readonly<Rect> {
  const { sourceRect, frame, frameSize, slice } = settings;
  let rect: Readonly<Rect> = { x: 0, y: 0, width: image.width, height: image.height };
  if (sourceRect !== undefined) {
    const isInside =
      sourceRect.x + sourceRect.width <= image.width && sourceRect.y + sourceRect.height <= image.height;
    if (isInside) rect = sourceRect;
    else refuse('sourceRect', `a rectangle inside the image, which is ${image.width} × ${image.height}`);
  }

  if (frameSize !== undefined) {
    const sheet = new Sheet(rect, frameSize, settings.frameMargin, settings.frameSpacing);
    if (sheet.count === 0)
      refuse('frameSize', `a size that fits in the sheet, which is ${rect.width} × ${rect.height}`);
    else if (frame >= sheet.count) refuse('frame', `a frame of the sheet, from 0 to ${sheet.count - 1}`);
    if (sheet.count > 0) rect = sheet.frame(frame < sheet.count ? frame : 0);
  } else if (frame > 0) {
    refuse('frame', 'a frame-size too, to cut the sheet by');
  }

  if (!leavesMiddle(slice, rect)) {
    refuse('slice', `insets that leave a middle in the frame, which is ${rect.width} × ${rect.height}`);
  }
  return rect;
}
