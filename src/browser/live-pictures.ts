import type { Picture } from '../platform/platform.ts';

const pictures = new WeakMap<object, Picture>();

function sizeOf(source: object): [width: number, height: number] | undefined {
  if (source instanceof HTMLVideoElement) {
    return source.readyState >= source.HAVE_CURRENT_DATA ? [source.videoWidth, source.videoHeight] : [0, 0];
  }
  const hasPixels =
    source instanceof HTMLCanvasElement || source instanceof OffscreenCanvas || source instanceof ImageBitmap;
  return hasPixels ? [source.width, source.height] : undefined;
}

/** The picture of a canvas, a video or a bitmap. Undefined for anything else. */
export function pictureOf(source: object): Picture | undefined {
  if (!pictures.has(source) && sizeOf(source) !== undefined) {
    pictures.set(source, {
      get width() {
        return sizeOf(source)![0];
      },
      get height() {
        return sizeOf(source)![1];
      },
      source,
      isLive: !(source instanceof ImageBitmap),
      isVector: false,
    });
  }
  return pictures.get(source);
}
