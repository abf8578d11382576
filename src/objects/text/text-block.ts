import type {
  Font,
  Fragment,
  Paragraph,
  TextEngine,
  TextRun,
  TextStyle,
} from '../../platform/text-engine.ts';
import { cascade } from '../../scene/text-style.ts';
import { isRightToLeft } from './direction.ts';
import { ellipsize } from './ellipsis.ts';
import type { TextSpan } from './spans.ts';
import type { PaintedText } from './text-painter.ts';

/** Text that is given its own measured width must not wrap, whatever rounding that width went through. */
const TOLERANCE = 0.001;
/** In characters. */
export const LONGEST_LABEL = 24;

export interface TextLine {
  readonly fragments: readonly Fragment[];
  readonly width: number;
  /** From the top of the text. */
  readonly baseline: number;
}

/** Text broken into lines for one width. */
export interface TextLines {
  readonly lines: readonly TextLine[];
  readonly width: number;
  readonly height: number;
  painted: PaintedText | undefined;
}

/** A font's room above and below the baseline, with half of the leading on each side as in CSS. */
export interface LineBox {
  readonly above: number;
  readonly below: number;
}

export function lineBox({ lineHeight }: TextStyle, { ascent, descent, size }: Font): LineBox {
  if (lineHeight === 'normal') return { above: ascent, below: descent };
  const height = typeof lineHeight === 'number' ? lineHeight * size : parseFloat(lineHeight);
  const above = ascent + (height - ascent - descent) / 2;
  return { above, below: height - above };
}

type Run = TextRun & LineBox;

/** Styled text, measured once and then broken at any width. */
export class TextBlock {
  readonly rightToLeft: boolean;
  /** Undefined for a label that has not had to wrap. Games have thousands, and most never do. */
  private measured: { readonly runs: readonly Run[]; readonly paragraph: Paragraph } | undefined = undefined;
  private readonly unwrapped: TextLines;
  /** The latest wrapping, and the room that it was for. */
  private wrapped: TextLines | undefined = undefined;
  private wrappedRoom: number | undefined = undefined;

  constructor(
    private readonly engine: TextEngine,
    readonly spans: readonly TextSpan[],
    private readonly style: TextStyle,
    private readonly wraps: boolean,
    private readonly maxLines: number | undefined,
  ) {
    this.rightToLeft =
      isRightToLeft(spans.find((span) => isRightToLeft(span.text) !== undefined)?.text ?? '') ?? false;
    this.unwrapped = this.breakLines(Infinity);
    if (spans.length === 1 && spans[0].text.length <= LONGEST_LABEL) this.measured = undefined;
  }

  get runs(): readonly Run[] {
    return this.measured?.runs ?? this.spans.map((span) => this.runOf(span));
  }

  /** Whether more room would change the lines. */
  isLimitedBy(room: number): boolean {
    return (this.wraps || this.maxLines !== undefined) && this.unwrapped.width > room + TOLERANCE;
  }

  linesFor(room: number): TextLines {
    if (!this.isLimitedBy(room)) return this.unwrapped;
    if (this.wrapped === undefined || room !== this.wrappedRoom) {
      this.wrapped = this.breakLines(room + TOLERANCE);
      this.wrappedRoom = room;
    }
    return this.wrapped;
  }

  private runOf(span: TextSpan): Run {
    const style = cascade(this.style, span);
    const font = this.engine.font(style);
    const { above, below } = lineBox(style, font);
    return { text: span.text, font, above, below };
  }

  private breakLines(room: number): TextLines {
    const { engine, style, runs } = this;
    const { paragraph } = (this.measured ??= { runs, paragraph: engine.prepare(runs) });
    const strut = lineBox(style, engine.font(style));
    const all = paragraph.breakLines(this.wraps ? room : Infinity);
    const count = Math.min(all.length, this.maxLines ?? Infinity);
    const lines = new Array<TextLine>(count);
    let width = 0;
    let height = 0;
    for (let index = 0; index < count; index++) {
      let fragments = all[index];
      const hidesLines = index === count - 1 && count < all.length;
      const isTooLong = !this.wraps && this.maxLines !== undefined && widthOf(fragments) > room;
      if (hidesLines || isTooLong) fragments = ellipsize(engine, runs, fragments, room);

      let { above, below } = strut;
      for (const { runIndex } of fragments) {
        above = Math.max(above, runs[runIndex].above);
        below = Math.max(below, runs[runIndex].below);
      }
      const line = { fragments, width: widthOf(fragments), baseline: height + above };
      lines[index] = line;
      width = Math.max(width, line.width);
      height += above + below;
    }
    return { lines, width, height, painted: undefined };
  }
}

function widthOf(fragments: readonly Fragment[]): number {
  let width = 0;
  for (const fragment of fragments) width += fragment.width;
  return width;
}
