import { Matrix } from '../../geometry/matrix.ts';
import type { Surface } from '../../paint/painter.ts';
import { textShape, type TextEffects, type TextShape } from '../../paint/shapes.ts';
import type { TextStyle } from '../../platform/text-engine.ts';
import { isCurrentColor } from '../../scene/text-style.ts';
import { inVisualOrder } from './direction.ts';
import type { TextBlock, TextLine, TextLines } from './text-block.ts';

interface PlacedShape {
  readonly shape: TextShape;
  /** From the start of the line. */
  readonly x: number;
}

const placed = new Matrix();

/** The shapes of laid-out text. Each line's are made when it first comes into view. */
export class PaintedText {
  private readonly margin: number;
  private shapes: (PlacedShape[] | undefined)[] | undefined = undefined;

  constructor(
    private readonly block: TextBlock,
    readonly laidOut: TextLines,
    readonly style: TextStyle,
    /** With colours as they were written. */
    private readonly effects: TextEffects | undefined,
  ) {
    this.margin = Math.ceil(this.reach());
  }

  /** `alignment` is the part of the spare room that goes to the left of each line. */
  paint(surface: Surface, left: number, top: number, width: number, alignment: number): void {
    const { lines } = this.laidOut;
    const { list, matrix } = surface;
    let index = 0;
    let end = lines.length;
    if (matrix.isUpright) {
      const { margin } = this;
      index = this.firstLineBelow((list.top - matrix.f) / matrix.d - top - margin);
      end = this.firstLineBelow((list.bottom - matrix.f) / matrix.d - top + margin);
    }
    if (end - index < lines.length) list.cuts++;
    for (; index < end; index++) {
      const shapes = (this.shapes ??= new Array<undefined>(lines.length));
      const line = lines[index];
      const start = left + alignment * (width - line.width);
      for (const { shape, x } of (shapes[index] ??= this.shapeLine(surface, line))) {
        list.shape(placed.copy(matrix).translate(start + x, top + line.baseline), shape);
      }
    }
  }

  /** How far from its baseline a line may paint. */
  private reach(): number {
    const { effects } = this;
    const largest = this.block.runs.reduce((size, run) => Math.max(size, run.font.size), 0);
    return (
      3 * largest +
      (effects ? effects.outlineWidth + Math.abs(effects.shadowOffset.y) + 2 * effects.shadowBlur : 0)
    );
  }

  private firstLineBelow(y: number): number {
    const { lines } = this.laidOut;
    let low = 0;
    let high = lines.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (lines[middle].baseline < y) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private shapeLine(surface: Surface, line: TextLine): PlacedShape[] {
    const { runs, spans, rightToLeft } = this.block;
    const effects = this.effects && {
      ...this.effects,
      outlineColor: surface.color(this.effects.outlineColor),
      shadowColor: surface.color(this.effects.shadowColor),
    };
    let end = 0;
    return inVisualOrder(line.fragments, rightToLeft).map(({ runIndex, text, width }) => {
      const own = spans[runIndex].color;
      const ownColor = own === undefined || isCurrentColor(own) ? undefined : surface.color(own);
      const color = ownColor ?? surface.color(this.style.color) ?? surface.fallbackColor;
      const shape = textShape(surface.textEngine, text, runs[runIndex].font, rightToLeft, color, effects);
      end += width;
      return { shape, x: end - width };
    });
  }
}

/** Texts that share their lines, and have no effects, share their shapes too. */
export function paintedText(
  block: TextBlock,
  lines: TextLines,
  style: TextStyle,
  effects: TextEffects | undefined,
): PaintedText {
  if (effects !== undefined) return new PaintedText(block, lines, style, effects);
  if (lines.painted?.style !== style) lines.painted = new PaintedText(block, lines, style, undefined);
  return lines.painted;
}
