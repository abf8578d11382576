import type { Rect } from '../geometry/rect.ts';
import type { PolygonShape, Shape, TextShape } from '../paint/shapes.ts';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** The whole pixels that a shape touches at a scale, from its origin. */
export function pixelsOfShape({ ink }: Shape, scaleX: number, scaleY: number): Rect {
  const x = Math.floor(ink.x * scaleX);
  const y = Math.floor(ink.y * scaleY);
  return {
    x,
    y,
    width: Math.ceil((ink.x + ink.width) * scaleX) - x,
    height: Math.ceil((ink.y + ink.height) * scaleY) - y,
  };
}

/** Draws shapes, and sets the font only when it changes, as that is slow. */
export class ShapeDrawer {
  private font = '';
  private rightToLeft: boolean | undefined;

  constructor(private readonly context: Context2D) {}

  /** To be called when the context's state has been restored or reset. */
  forgetState(): void {
    this.font = '';
    this.rightToLeft = undefined;
  }

  /** Draws with the corner of the shape's ink at (x, y). */
  draw(shape: Shape, x: number, y: number): void {
    if (shape.kind === 'text') this.drawText(shape, x - shape.ink.x, y - shape.ink.y);
    else this.drawPolygon(shape, x - shape.ink.x, y - shape.ink.y);
  }

  /** Draws the shape's pixels in the corner of the canvas. */
  drawAlone(shape: Shape, scaleX: number, scaleY: number): void {
    const { x, y } = pixelsOfShape(shape, scaleX, scaleY);
    this.context.setTransform(scaleX, 0, 0, scaleY, -x, -y);
    this.draw(shape, shape.ink.x, shape.ink.y);
  }

  private drawText({ text, font, rightToLeft, color, effects }: TextShape, x: number, y: number): void {
    const { context } = this;
    if (font.css !== this.font) context.font = this.font = font.css;
    if (rightToLeft !== this.rightToLeft) {
      this.rightToLeft = rightToLeft;
      context.direction = rightToLeft ? 'rtl' : 'ltr';
      context.textAlign = 'left';
    }
    if (effects?.shadowColor !== undefined) {
      // A canvas's shadows ignore its transform.
      const { a, b, c, d } = context.getTransform();
      const offset = effects.shadowOffset;
      context.shadowColor = effects.shadowColor;
      context.shadowOffsetX = a * offset.x + c * offset.y;
      context.shadowOffsetY = b * offset.x + d * offset.y;
      context.shadowBlur = effects.shadowBlur * Math.min(Math.hypot(a, b), Math.hypot(c, d));
    }
    if (effects?.outlineColor !== undefined) {
      this.setStroke(effects.outlineColor, 2 * effects.outlineWidth);
      context.strokeText(text, x, y);
      context.shadowColor = 'transparent';
    }
    context.fillStyle = color;
    context.fillText(text, x, y);
    if (effects !== undefined) context.shadowColor = 'transparent';
  }

  private drawPolygon({ points, fill, stroke, strokeWidth }: PolygonShape, x: number, y: number): void {
    const { context } = this;
    context.beginPath();
    for (const point of points) context.lineTo(x + point.x, y + point.y);
    context.closePath();
    if (fill !== undefined) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke !== undefined && strokeWidth > 0) {
      this.setStroke(stroke, strokeWidth);
      context.stroke();
    }
  }

  private setStroke(color: string, width: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = width;
    this.context.lineJoin = 'round';
  }
}
