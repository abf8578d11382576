import { Matrix } from '../geometry/matrix.ts';
import type { Rect } from '../geometry/rect.ts';

/** Rounds with a bias, so that one edge reached by two different sums cannot fall on both sides of a half. */
export function snap(position: number): number {
  return Math.floor(position + 0.5001);
}

/** How many pixels lie between the snapped ends of a span, which may run backwards. */
export function snappedLength(start: number, length: number, least: number): number {
  const pixels = Math.abs(snap(start + length) - snap(start));
  return pixels < least ? least : pixels;
}

function isQuarterTurn({ a, d }: Matrix): boolean {
  return a === 0 && d === 0;
}

/** Where a command lies on the device's pixels: a size, and the transform to draw it with. Used again and again. */
export class PlacedBox extends Matrix {
  width = 0;
  height = 0;

  /**
   * Puts an unturned box's edges between pixels: it is sharp, and its neighbours meet it with no seam.
   * With `thinnest` 1, a hairline keeps a pixel wherever it falls.
   */
  onPixels(matrix: Matrix, width: number, height: number, thinnest: number): void {
    if (!matrix.isAxisAligned && !isQuarterTurn(matrix)) {
      this.exactly(matrix, width, height);
      return;
    }
    const { a, b, c, d, e, f } = matrix;
    this.a = Math.sign(a);
    this.b = Math.sign(b);
    this.c = Math.sign(c);
    this.d = Math.sign(d);
    this.e = snap(e);
    this.f = snap(f);
    this.width = width > 0 ? snappedLength(a === 0 ? f : e, (a || b) * width, thinnest) : 0;
    this.height = height > 0 ? snappedLength(d === 0 ? e : f, (d || c) * height, thinnest) : 0;
  }

  exactly(matrix: Matrix, width: number, height: number): this {
    this.width = width;
    this.height = height;
    return this.copy(matrix);
  }

  /** For a box with corners and a border. Returns what their lengths are to be multiplied by. */
  asBox(matrix: Matrix, width: number, height: number): number {
    if (isQuarterTurn(matrix) && matrix.b * matrix.c !== 0) {
      const unturned = Object.assign(new Matrix(), { a: matrix.c, d: matrix.b, e: matrix.e, f: matrix.f });
      return this.asBox(unturned, height, width);
    }
    this.onPixels(matrix, width, height, 1);
    if (!matrix.isAxisAligned) return 1;
    // A box is its own mirror image.
    if (this.a < 0) this.e -= this.width;
    if (this.d < 0) this.f -= this.height;
    // Unequal scales stay in the transform, so that corners and borders stretch with the box.
    this.a = 1;
    this.d = Math.abs(matrix.d / matrix.a);
    this.height /= this.d;
    return Math.abs(matrix.a);
  }

  /** Two smoothed edges that only touch let the background through, so turned tiles overlap by half a pixel. */
  asTile(matrix: Matrix, width: number, height: number): void {
    if (matrix.isAxisAligned || isQuarterTurn(matrix) || width <= 0 || height <= 0) {
      this.onPixels(matrix, width, height, 0);
      return;
    }
    const overlapX = 0.5 / Math.hypot(matrix.a, matrix.b);
    const overlapY = 0.5 / Math.hypot(matrix.c, matrix.d);
    this.exactly(matrix, width + 2 * overlapX, height + 2 * overlapY).translate(-overlapX, -overlapY);
  }

  /** For text: its origin goes on a pixel, and its size is left alone. */
  asInk(matrix: Matrix, ink: Rect): void {
    this.exactly(matrix, ink.width, ink.height);
    if (matrix.isAxisAligned) {
      this.e = snap(this.e);
      this.f = snap(this.f);
    }
    this.translate(ink.x, ink.y);
  }
}
