import type { Rect } from './rect.ts';
import type { Vector } from './vector.ts';

const QUARTER_TURN_SINES = [0, 1, 0, -1];

/** Exact at right angles, so that an object turned by 90° keeps whole coordinates. */
function sine(degrees: number): number {
  if (degrees % 90 === 0) return QUARTER_TURN_SINES[(degrees / 90) & 3];
  return Math.sin((degrees * Math.PI) / 180);
}

/** A mutable affine transform, laid out as a canvas's: x' = a·x + c·y + e, y' = b·x + d·y + f. */
export class Matrix {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;

  /** Whether edges stay horizontal and vertical. */
  get isAxisAligned(): boolean {
    return this.b === 0 && this.c === 0;
  }

  /** Whether it is axis-aligned, and nothing is mirrored. */
  get isUpright(): boolean {
    return this.isAxisAligned && this.a > 0 && this.d > 0;
  }

  copy(other: Matrix): this {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.d = other.d;
    this.e = other.e;
    this.f = other.f;
    return this;
  }

  translate(x: number, y: number): this {
    this.e += this.a * x + this.c * y;
    this.f += this.b * x + this.d * y;
    return this;
  }

  scale(x: number, y: number): this {
    this.a *= x;
    this.b *= x;
    this.c *= y;
    this.d *= y;
    return this;
  }

  /** Turns clockwise, as y points down. */
  rotate(degrees: number): this {
    const sin = sine(degrees);
    const cos = sine(degrees + 90);
    const { a, b, c, d } = this;
    this.a = a * cos + c * sin;
    this.b = b * cos + d * sin;
    this.c = c * cos - a * sin;
    this.d = d * cos - b * sin;
    return this;
  }

  /** Goes on into the space that `inner` leads from. */
  multiply(inner: Matrix): this {
    const { a, b, c, d } = this.translate(inner.e, inner.f);
    this.a = a * inner.a + c * inner.b;
    this.b = b * inner.a + d * inner.b;
    this.c = a * inner.c + c * inner.d;
    this.d = b * inner.c + d * inner.d;
    return this;
  }

  isNear({ a, b, c, d, e, f }: Matrix, tolerance = 0): boolean {
    const { abs } = Math;
    return (
      abs(a - this.a) +
        abs(b - this.b) +
        abs(c - this.c) +
        abs(d - this.d) +
        abs(e - this.e) +
        abs(f - this.f) <=
      tolerance
    );
  }

  /** Not finite when it is flat. */
  inverse(): Matrix {
    const { a, b, c, d, e, f } = this;
    const determinant = a * d - b * c;
    const inverse = Object.assign(new Matrix(), {
      a: d / determinant,
      b: -b / determinant,
      c: -c / determinant,
      d: a / determinant,
    });
    return inverse.translate(-e, -f);
  }

  project(x: number, y: number): Vector {
    return { x: this.a * x + this.c * y + this.e, y: this.b * x + this.d * y + this.f };
  }

  /** The point that this transform takes to (x, y). Not finite when the transform is flat. */
  unproject(x: number, y: number): Vector {
    const { a, b, c, d, e, f } = this;
    const determinant = a * d - b * c;
    return {
      x: (d * (x - e) - c * (y - f)) / determinant,
      y: (a * (y - f) - b * (x - e)) / determinant,
    };
  }

  /** The upright box around a transformed box at the origin. */
  boundsOf(width: number, height: number): Rect {
    const { a, b, c, d } = this;
    return {
      x: this.e + Math.min(0, a * width) + Math.min(0, c * height),
      y: this.f + Math.min(0, b * width) + Math.min(0, d * height),
      width: Math.abs(a * width) + Math.abs(c * height),
      height: Math.abs(b * width) + Math.abs(d * height),
    };
  }
}

export const IDENTITY: Matrix = new Matrix();
