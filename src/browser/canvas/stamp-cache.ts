import type { ImagePart } from '../../paint/image-part.ts';
import { channelsOf } from '../colors.ts';
import { createStamp, drawPart, isSourceItself } from '../stamps.ts';

/** What one generation of stamps may hold. Each also counts for some pixels, as a canvas is not free. */
const MOST_PIXELS = 12_000_000;
const OVERHEAD_PIXELS = 4000;
/** Drawing a picture over itself this often makes even its faintest pixels opaque. */
const DOUBLINGS = 8;

/** Two generations: what was not used while the newer one filled up is let go. */
let newer = new Map<string, ImageBitmap>();
let older = new Map<string, ImageBitmap>();
let pixels = 0;

interface LatestStamp {
  stamp: ImageBitmap;
  width: number;
  height: number;
  tint: string | undefined;
}

/** Most parts are only ever drawn one way, and this spares them the making of a key. It lasts one generation. */
let latestStamps = new WeakMap<ImagePart, LatestStamp>();

/** A small picture that is drawn once and then copied. */
export function cachedStamp(
  key: string,
  width: number,
  height: number,
  draw: (context: OffscreenCanvasRenderingContext2D) => void,
): ImageBitmap {
  let stamp = newer.get(key);
  if (stamp !== undefined) return stamp;
  stamp = older.get(key);
  if (stamp === undefined) {
    const context = createStamp(width, height);
    draw(context);
    // A bitmap is much cheaper to draw from than a canvas or an image element.
    stamp = context.canvas.transferToImageBitmap();
  }
  // A backdrop that fills a large screen must not push everything else out.
  pixels += Math.min(width * height, MOST_PIXELS / 4) + OVERHEAD_PIXELS;
  if (pixels > MOST_PIXELS) {
    [older, newer] = [newer, new Map<string, ImageBitmap>()];
    latestStamps = new WeakMap();
    pixels = 0;
  }
  newer.set(key, stamp);
  return stamp;
}

/** Multiplies every pixel by a colour, without reading any, which a cross-origin image would forbid. */
function applyTint(context: OffscreenCanvasRenderingContext2D, tint: string): void {
  const { canvas } = context;
  const mask = createStamp(canvas.width, canvas.height);
  mask.drawImage(canvas, 0, 0);
  for (let doubling = 0; doubling < DOUBLINGS; doubling++) context.drawImage(canvas, 0, 0);
  const [red, green, blue, alpha] = channelsOf(tint);
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = `rgb(${red} ${green} ${blue})`;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.globalCompositeOperation = 'destination-in';
  context.globalAlpha = alpha / 255;
  context.drawImage(mask.canvas, 0, 0);
}

const ids = new WeakMap<object, number>();
let nextId = 0;

export function idOf(thing: object): number {
  if (!ids.has(thing)) ids.set(thing, nextId++);
  return ids.get(thing)!;
}

export function scaledStamp(
  stamp: CanvasImageSource,
  width: number,
  height: number,
  pixelated: boolean,
): ImageBitmap {
  return cachedStamp(`scaled ${idOf(stamp)} ${width} ${height} ${pixelated}`, width, height, (context) => {
    context.imageSmoothingEnabled = !pixelated;
    context.drawImage(stamp, 0, 0, width, height);
  });
}

/** An image part as a whole image of the given size. */
export function imageStamp(
  part: ImagePart,
  width: number,
  height: number,
  tint: string | undefined,
): CanvasImageSource {
  const latest = latestStamps.get(part);
  if (latest?.width === width && latest.height === height && latest.tint === tint) return latest.stamp;
  const { picture } = part;
  if (picture.isLive && tint === undefined && isSourceItself(part, width, height))
    return picture.source as CanvasImageSource;

  const draw = (context: OffscreenCanvasRenderingContext2D): void => {
    drawPart(context, part, width, height);
    if (tint !== undefined) applyTint(context, tint);
  };
  if (picture.isLive) {
    const context = createStamp(width, height);
    draw(context);
    return context.canvas;
  }
  const stamp = cachedStamp(`${idOf(part)} ${width} ${height} ${tint}`, width, height, draw);
  latestStamps.set(part, { stamp, width, height, tint });
  return stamp;
}
