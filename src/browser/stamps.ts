import type { Size } from '../geometry/rect.ts';
import type { ImagePart } from '../paint/image-part.ts';

/** No stamp is longer than this, which every WebGL2 allows of a texture. */
export const LONGEST_STAMP = 4096;

/** For what clips are drawn on: an `OffscreenCanvas` does not smooth their edges. */
export function createSurface(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

export function createStamp(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d')!;
}

/**
 * How many pixels long to make the copy of an image part that is drawn `drawn` pixels long. A vector image gets
 * just those. Any other is halved until one step of smoothing can do the rest without skipping pixels.
 */
export function stampLength(part: ImagePart, length: number, drawn: number, pixelated: boolean): number {
  if (drawn === length && length <= LONGEST_STAMP && Number.isInteger(length)) return length;
  if (part.picture.isVector && !pixelated) return Math.min(LONGEST_STAMP, Math.max(1, Math.round(drawn)));
  // A live picture would have to be halved in every frame.
  const isHalved = !pixelated && !part.picture.isLive;
  let result = length;
  while (result > LONGEST_STAMP || (isHalved && result >= 2 * drawn && result > 1)) result /= 2;
  return Math.max(1, Math.round(result));
}

/** Whether a part at this size is simply its picture, and so needs no copy. */
export function isSourceItself(
  { picture, width, height }: ImagePart,
  stampWidth: number,
  stampHeight: number,
): boolean {
  const isWhole = width === picture.width && height === picture.height;
  return isWhole && !picture.isVector && stampWidth === width && stampHeight === height;
}

/** Copies a part on its own, so that smoothing cannot pull in its neighbours on a sheet. */
export function drawPart(
  context: OffscreenCanvasRenderingContext2D,
  part: ImagePart,
  width: number,
  height: number,
): void {
  const { picture, x, y } = part;
  // A bitmap that has been closed has no size.
  if (picture.width === 0) return;
  let source = picture.source as CanvasImageSource;
  const isWhole = part.width === picture.width && part.height === picture.height;
  if (!isWhole && picture.isVector) {
    const [scaleX, scaleY] = [width / part.width, height / part.height];
    context.drawImage(source, -x * scaleX, -y * scaleY, picture.width * scaleX, picture.height * scaleY);
    return;
  }
  if (!isWhole) {
    const isScaled = width !== Math.round(part.width) || height !== Math.round(part.height);
    const cut = isScaled ? createStamp(Math.ceil(part.width), Math.ceil(part.height)) : context;
    cut.drawImage(source, x, y, part.width, part.height, 0, 0, cut.canvas.width, cut.canvas.height);
    if (!isScaled) return;
    source = cut.canvas;
  }
  const whole = { width: Math.ceil(part.width), height: Math.ceil(part.height) };
  context.drawImage(
    picture.isVector || picture.isLive ? source : halved(source, whole, width, height),
    0,
    0,
    width,
    height,
  );
}

/** Smoothing reads only the nearest pixels, so an image is shrunk by halves until one more step will do. */
function halved(source: CanvasImageSource, from: Size, width: number, height: number): CanvasImageSource {
  if (from.width <= 2 * width && from.height <= 2 * height) return source;
  const { canvas } = createStamp(
    Math.max(width, Math.ceil(from.width / 2)),
    Math.max(height, Math.ceil(from.height / 2)),
  );
  canvas.getContext('2d')!.drawImage(source, 0, 0, canvas.width, canvas.height);
  return halved(canvas, canvas, width, height);
}
