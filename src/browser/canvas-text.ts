import { clearCache, layoutWithLines, prepareWithSegments } from '@chenglou/pretext';
import {
  materializeRichInlineLineRange,
  prepareRichInline,
  walkRichInlineLineRanges,
} from '@chenglou/pretext/rich-inline';
import { BoundedCache } from '../platform/bounded-cache.ts';
import {
  fontShorthand,
  type Font,
  type Fragment,
  type Paragraph,
  type TextEngine,
  type TextExtent,
  type TextRun,
  type TextStyle,
} from '../platform/text-engine.ts';

const KEEP_SPACES = { whiteSpace: 'pre-wrap' } as const;
/** The line breaker remembers every word that it has measured, so it is emptied after this many characters. */
const CHARACTERS_BETWEEN_CLEARS = 200_000;
const LONGEST_LABEL = 64;
/** Printable ASCII with no space at either end: one line, whose width is a single measurement. */
const PLAIN_LABEL = /^[!-~]([ -~]*[!-~])?$/;

/** Measures with a canvas, and breaks lines where the browser would. */
export class CanvasText implements TextEngine {
  private readonly context = new OffscreenCanvas(1, 1).getContext('2d')!;
  private contextFont = '';
  private readonly fonts = new BoundedCache<string, Font>(256);
  private fontsByStyle = new WeakMap<TextStyle, Font>();
  private extents = new WeakMap<Font, BoundedCache<string, TextExtent>>();
  private generation = 0;
  private charactersPrepared = 0;

  /** Forgets all measurements, which a web font that has just arrived makes wrong. */
  fontsChanged(): void {
    this.generation++;
    this.fonts.clear();
    this.fontsByStyle = new WeakMap();
    this.extents = new WeakMap();
    clearCache();
  }

  font(style: TextStyle): Font {
    const known = this.fontsByStyle.get(style);
    if (known !== undefined) return known;
    // WebKit ignores a font that a canvas has already, so each generation names one more family, which none has.
    const css = fontShorthand(style) + (this.generation > 0 ? `, "none ${this.generation}"` : '');
    const font = this.fonts.get(css) ?? this.fonts.set(css, this.measureFont(css, style.fontSize));
    this.fontsByStyle.set(style, font);
    return font;
  }

  measure(text: string, font: Font, rightToLeft = false): TextExtent {
    if (rightToLeft || text.length > LONGEST_LABEL) return this.measureAfresh(text, font, rightToLeft);
    let extents = this.extents.get(font);
    if (extents === undefined) this.extents.set(font, (extents = new BoundedCache(2048)));
    return extents.get(text) ?? extents.set(text, this.measureAfresh(text, font, false));
  }

  prepare(runs: readonly TextRun[]): Paragraph {
    if (runs.length !== 1) return this.prepareRuns(runs);
    const [{ text, font }] = runs;
    if (text.length > LONGEST_LABEL || !PLAIN_LABEL.test(text)) return this.prepareRun(runs[0]);
    // Most of a game's text is short labels that never wrap, and so never need the line breaker.
    const { width } = this.measure(text, font);
    let breakable: Paragraph | undefined;
    return {
      breakLines: (maxWidth) =>
        width <= maxWidth
          ? [[{ runIndex: 0, text, width }]]
          : (breakable ??= this.prepareRun(runs[0])).breakLines(maxWidth),
    };
  }

  private prepareRun(run: TextRun): Paragraph {
    const prepared = prepareWithSegments(this.admit(run), run.font.css, KEEP_SPACES);
    return {
      breakLines: (maxWidth) =>
        layoutWithLines(prepared, maxWidth, 1).lines.map(({ text, width }) => [{ runIndex: 0, text, width }]),
    };
  }

  private prepareRuns(runs: readonly TextRun[]): Paragraph {
    const prepared = prepareRichInline(
      runs.map((run) => ({ text: this.admit(run), font: run.font.css })),
      KEEP_SPACES,
    );
    return {
      breakLines(maxWidth) {
        const lines: Fragment[][] = [];
        walkRichInlineLineRanges(prepared, maxWidth, (range) => {
          const { fragments } = materializeRichInlineLineRange(prepared, range);
          lines.push(
            fragments.map(({ itemIndex, text, occupiedWidth }) => ({
              runIndex: itemIndex,
              text,
              width: occupiedWidth,
            })),
          );
        });
        return lines;
      },
    };
  }

  private admit({ text }: TextRun): string {
    this.charactersPrepared += text.length;
    if (this.charactersPrepared > CHARACTERS_BETWEEN_CLEARS) {
      this.charactersPrepared = 0;
      clearCache();
    }
    return text;
  }

  private measureFont(css: string, size: number): Font {
    const metrics = this.contextWith(css).measureText('');
    return { css, size, ascent: metrics.fontBoundingBoxAscent, descent: metrics.fontBoundingBoxDescent };
  }

  private measureAfresh(text: string, font: Font, rightToLeft: boolean): TextExtent {
    const context = this.contextWith(font.css);
    context.textAlign = 'left';
    context.direction = rightToLeft ? 'rtl' : 'ltr';
    const metrics = context.measureText(text);
    return {
      width: metrics.width,
      left: metrics.actualBoundingBoxLeft,
      right: metrics.actualBoundingBoxRight,
      above: metrics.actualBoundingBoxAscent,
      below: metrics.actualBoundingBoxDescent,
    };
  }

  private contextWith(css: string): OffscreenCanvasRenderingContext2D {
    if (css !== this.contextFont) this.context.font = this.contextFont = css;
    return this.context;
  }
}
