import { Matrix } from '../geometry/matrix.ts';
import type { Rect } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import type { Picture } from '../platform/platform.ts';
import type { TextEngine, TextStyle } from '../platform/text-engine.ts';
import type { DrawList } from './draw-list.ts';
import { imagePart } from './image-part.ts';
import { polygonShape, textShape } from './shapes.ts';

/** Where one object is being painted. */
export interface Surface {
  readonly list: DrawList;
  /** From the object's box to device pixels. */
  readonly matrix: Matrix;
  readonly width: number;
  readonly height: number;
  readonly textEngine: TextEngine;
  readonly textStyle: TextStyle;
  /** What text is drawn in when its own colour is not valid. */
  readonly fallbackColor: string;
  /** Asks for another frame, for what changes with no one telling. */
  paintAgain(): void;
  /**
   * Keeps the pixels of what `paint` draws inside a size, and only moves them while `version` stays the same.
   * `paint` may be asked for more than is on screen.
   */
  paintKept(width: number, height: number, version: number, paint: () => void): void;
  /** Resolves a colour. One that is not valid is reported, and comes back undefined. */
  color(color: string | undefined): string | undefined;
}

export interface ShapeStyle {
  fill?: string;
  stroke?: string;
  /** The default is 1. */
  strokeWidth?: number;
}

export interface ImageStyle {
  sourceRect?: Readonly<Rect>;
  tint?: string;
  pixelated?: boolean;
}

export interface LabelStyle extends Partial<Omit<TextStyle, 'lineHeight'>> {
  /** Which part of the text goes at x. */
  align?: 'left' | 'center' | 'right';
}

const ALIGNMENT_SHIFTS = { left: 0, center: 0.5, right: 1 };

/** Custom drawing, in the pixels of the object that draws. Use it only during `onRender`. */
export class Painter {
  /** Multiplies the opacity of what is drawn next. */
  opacity = 1;
  private readonly matrix: Matrix;
  private readonly placed = new Matrix();
  private readonly baseAlpha: number;
  private readonly saved: { matrix: Matrix; opacity: number }[] = [];

  constructor(private readonly surface: Surface) {
    this.matrix = new Matrix().copy(surface.matrix);
    this.baseAlpha = surface.list.alpha;
  }

  /** The object's laid-out width. */
  get width(): number {
    return this.surface.width;
  }

  get height(): number {
    return this.surface.height;
  }

  /** Remembers the transform and opacity until `restore`. */
  save(): void {
    this.saved.push({ matrix: new Matrix().copy(this.matrix), opacity: this.opacity });
  }

  restore(): void {
    const state = this.saved.pop();
    if (state === undefined) return;
    this.matrix.copy(state.matrix);
    this.opacity = state.opacity;
  }

  translate(x: number, y: number): void {
    this.matrix.translate(x, y);
  }

  rotate(degrees: number): void {
    this.matrix.rotate(degrees);
  }

  scale(x: number, y = x): void {
    this.matrix.scale(x, y);
  }

  /** The stroke lies inside the rectangle. */
  rect(x: number, y: number, width: number, height: number, style: ShapeStyle & { radius?: number }): void {
    const matrix = this.at(x + Math.min(0, width), y + Math.min(0, height));
    this.box(matrix, Math.abs(width), Math.abs(height), style.radius ?? 0, style);
  }

  circle(x: number, y: number, radius: number, style: ShapeStyle): void {
    this.box(this.at(x - radius, y - radius), 2 * radius, 2 * radius, radius, style);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, style: Omit<ShapeStyle, 'fill'>): void {
    const thickness = style.strokeWidth ?? 1;
    const degrees = (Math.atan2(toY - fromY, toX - fromX) * 180) / Math.PI;
    const matrix = this.at(fromX, fromY)
      .rotate(degrees)
      .translate(0, -thickness / 2);
    this.box(matrix, Math.hypot(toX - fromX, toY - fromY), thickness, 0, { fill: style.stroke });
  }

  /** A closed shape. The stroke is centred on its edges. */
  polygon(points: readonly Vector[], style: ShapeStyle): void {
    const { surface } = this;
    const shape = polygonShape(
      points,
      surface.color(style.fill),
      surface.color(style.stroke),
      style.strokeWidth ?? 1,
    );
    surface.list.shape(this.at(0, 0), shape);
  }

  /** Draws a picture from `game.loadImage`. */
  image(
    picture: Picture,
    x: number,
    y: number,
    width?: number,
    height?: number,
    style: ImageStyle = {},
  ): void {
    const source = style.sourceRect ?? { x: 0, y: 0, width: picture.width, height: picture.height };
    const { surface } = this;
    const tint = surface.color(style.tint);
    const pixelated = style.pixelated ?? false;
    if (source.width <= 0 || source.height <= 0) return;
    if (picture.isLive) surface.paintAgain();
    surface.list.image(
      this.at(x, y),
      width ?? source.width,
      height ?? source.height,
      imagePart(picture, source),
      tint,
      pixelated,
    );
  }

  /** One line with its top at y, in the font and colour that the object inherits unless `style` has others. */
  text(text: string, x: number, y: number, style: LabelStyle = {}): void {
    const { surface } = this;
    const textStyle = { ...surface.textStyle, ...style };
    const color = surface.color(textStyle.color);
    if (color === undefined) return;
    const line = String(text);
    const font = surface.textEngine.font(textStyle);
    const shift = ALIGNMENT_SHIFTS[style.align ?? 'left'] * surface.textEngine.measure(line, font).width;
    surface.list.shape(
      this.at(x - shift, y + font.ascent),
      textShape(surface.textEngine, line, font, false, color),
    );
  }

  private box(matrix: Matrix, width: number, height: number, radius: number, style: ShapeStyle): void {
    const { surface } = this;
    const stroke = surface.color(style.stroke);
    const strokeWidth = stroke === undefined ? 0 : Math.max(0, style.strokeWidth ?? 1);
    surface.list.box(
      matrix,
      width,
      height,
      Math.max(0, radius),
      surface.color(style.fill),
      stroke,
      strokeWidth,
    );
  }

  private at(x: number, y: number): Matrix {
    this.surface.list.alpha = this.baseAlpha * Math.min(1, Math.max(0, this.opacity));
    return this.placed.copy(this.matrix).translate(x, y);
  }
}
