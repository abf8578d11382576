import type { Context2D } from '../draw-shape.ts';
import { cachedStamp } from './stamp-cache.ts';

export class BoxLook {
  width = 0;
  height = 0;
  radius = 0;
  borderWidth = 0;
  fill: string | undefined = undefined;
  border: string | undefined = undefined;
}

/** Corners larger than this are drawn as paths every time. */
const LARGEST_CACHED_CORNER = 128;

export function isDrawnAsPath(radius: number, borderWidth: number): boolean {
  return radius > 0 && Math.max(radius, borderWidth) > LARGEST_CACHED_CORNER;
}

/** Whether an upright box that is copied is small enough to be copied whole. */
export function isOneStamp(width: number, height: number): boolean {
  return width * height <= LARGEST_CACHED_CORNER ** 2;
}

/** The fill reaches under the border, as a CSS background does. */
export function drawBoxAsPath(context: Context2D, x: number, y: number, box: BoxLook): void {
  const { width, height, radius, borderWidth, fill, border } = box;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  if (fill !== undefined) {
    context.fillStyle = fill;
    context.fill();
  }
  if (border === undefined) return;
  const inset = 2 * borderWidth;
  if (inset < Math.min(width, height)) {
    context.roundRect(
      x + borderWidth,
      y + borderWidth,
      width - inset,
      height - inset,
      Math.max(0, radius - borderWidth),
    );
  }
  context.fillStyle = border;
  context.fill('evenodd');
}

function drawSquareBox(context: Context2D, x: number, y: number, box: BoxLook): void {
  const { width, height, borderWidth, fill, border } = box;
  if (fill !== undefined) {
    context.fillStyle = fill;
    context.fillRect(x, y, width, height);
  }
  if (border === undefined) return;
  context.fillStyle = border;
  if (2 * borderWidth >= Math.min(width, height)) {
    context.fillRect(x, y, width, height);
    return;
  }
  const sideHeight = height - 2 * borderWidth;
  context.fillRect(x, y, width, borderWidth);
  context.fillRect(x, y + height - borderWidth, width, borderWidth);
  context.fillRect(x, y + borderWidth, borderWidth, sideHeight);
  context.fillRect(x + width - borderWidth, y + borderWidth, borderWidth, sideHeight);
}

/** Draws a box whose edges lie between pixels. Smooth corners are slow, so they are copied from a stamp. */
export class UprightBoxDrawer {
  private readonly last = new BoxLook();
  private lastStamp: ImageBitmap | undefined;

  draw(context: Context2D, x: number, y: number, box: BoxLook): void {
    const { width, height, radius, borderWidth } = box;
    const corner = Math.ceil(Math.max(radius, borderWidth));
    // A fill and the border over it fade as one.
    const fadesTwice = box.border !== undefined && box.fill !== undefined && context.globalAlpha < 1;
    if (radius === 0 && !(fadesTwice && corner <= LARGEST_CACHED_CORNER)) {
      drawSquareBox(context, x, y, box);
    } else if (isDrawnAsPath(radius, borderWidth)) {
      drawBoxAsPath(context, x, y, box);
    } else if (isOneStamp(width, height)) {
      context.drawImage(this.stampOf(box), x, y);
    } else {
      this.drawStretched(context, x, y, box, corner);
    }
  }

  /** Stretches the one middle row and column of the smallest box that has these corners. Smoothing must be off. */
  private drawStretched(context: Context2D, x: number, y: number, box: BoxLook, corner: number): void {
    const side = 2 * corner + 1;
    const stamp = this.stampOf({
      ...box,
      width: Math.min(box.width, side),
      height: Math.min(box.height, side),
    });
    const spansOf = (length: number): number[][] =>
      length <= side
        ? [[0, length, 0, length]]
        : [
            [0, corner, 0, corner],
            [corner, 1, corner, length - 2 * corner],
            [corner + 1, corner, length - corner, corner],
          ];
    for (const [fromY, fromHeight, toY, toHeight] of spansOf(box.height)) {
      for (const [fromX, fromWidth, toX, toWidth] of spansOf(box.width)) {
        if (fromX !== corner || fromY !== corner) {
          context.drawImage(stamp, fromX, fromY, fromWidth, fromHeight, x + toX, y + toY, toWidth, toHeight);
        } else if (box.fill !== undefined) {
          context.fillStyle = box.fill;
          context.fillRect(x + toX, y + toY, toWidth, toHeight);
        }
      }
    }
  }

  stampOf(box: BoxLook): ImageBitmap {
    const { last } = this;
    const { width, height, radius, borderWidth, fill, border } = box;
    const isSameShape =
      width === last.width &&
      height === last.height &&
      radius === last.radius &&
      borderWidth === last.borderWidth;
    if (this.lastStamp && isSameShape && fill === last.fill && border === last.border) return this.lastStamp;
    Object.assign(last, box);
    const key = `box ${width} ${height} ${radius} ${borderWidth} ${fill} ${border}`;
    return (this.lastStamp = cachedStamp(key, width, height, (context) => drawBoxAsPath(context, 0, 0, box)));
  }
}
