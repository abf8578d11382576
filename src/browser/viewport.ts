import { Matrix } from '../geometry/matrix.ts';
import type { Size } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';

export type ScaleMode = 'fit' | 'expand' | 'integer';

/** What every current browser allows of a canvas. */
const LONGEST_SIDE = 16_384;
const LARGEST_AREA = 8192 * 8192;

export interface CanvasBox {
  readonly css: Size;
  /** With any CSS zoom. */
  readonly pixelRatio: number;
  readonly zoom: number;
  /** The device pixels that the browser says the box covers, where it does say. */
  readonly device: Size | undefined;
}

/** How a game's logical pixels lie on a canvas. */
export class Viewport {
  readonly pixels: Size;
  readonly logical: Size;
  /** From logical pixels to the canvas's. */
  readonly matrix = new Matrix();
  /** From the canvas's pixels, and from logical ones, to the host's CSS pixels. */
  readonly pixelsToCss: Matrix;
  readonly toCss = new Matrix();
  /** The canvas's pixels in one pixel of an event's offset. */
  private readonly ratio: number;

  constructor({ css, pixelRatio, zoom, device }: CanvasBox, resolution: Vector | undefined, mode: ScaleMode) {
    const longest = Math.max(css.width, css.height);
    const ratio = Math.min(
      pixelRatio,
      LONGEST_SIDE / longest,
      Math.sqrt(LARGEST_AREA / (css.width * css.height)),
    );
    const exact = { width: css.width * ratio, height: css.height * ratio };
    // The browser's count depends on where the box falls. It is ignored under emulation, where it is far off.
    const isCounted =
      device && Math.abs(device.width - exact.width) <= 1 && Math.abs(device.height - exact.height) <= 1;
    this.pixels = isCounted ? device : { width: Math.round(exact.width), height: Math.round(exact.height) };
    this.ratio = ratio / zoom;
    this.pixelsToCss = new Matrix().scale(1 / ratio, 1 / ratio);

    if (resolution === undefined) {
      this.logical = css;
      this.matrix.scale(ratio, ratio);
      return;
    }
    const fit = Math.min(css.width / resolution.x, css.height / resolution.y);
    const expands = mode === 'expand' && fit > 0;
    this.logical = expands
      ? { width: css.width / fit, height: css.height / fit }
      : { width: resolution.x, height: resolution.y };
    const scale = (mode === 'integer' && Math.floor(fit * ratio + 1e-6)) || fit * ratio;
    const barX = Math.round((exact.width - this.logical.width * scale) / 2);
    const barY = Math.round((exact.height - this.logical.height * scale) / 2);
    this.matrix.translate(barX, barY).scale(scale, scale);
    this.toCss.copy(this.pixelsToCss).multiply(this.matrix);
  }

  equals(other: Viewport): boolean {
    return JSON.stringify(this) === JSON.stringify(other);
  }

  /** From a pointer event's offset. */
  toLogical(x: number, y: number): Vector {
    return this.matrix.unproject(x * this.ratio, y * this.ratio);
  }
}
