/** A factor of the font size, a length, or the font's own spacing. */
export type LineHeight = number | `${number}px` | 'normal';

export interface TextStyle {
  readonly fontFamily: string;
  readonly fontSize: number;
  readonly fontWeight: number;
  readonly fontStyle: string;
  readonly lineHeight: LineHeight;
  readonly color: string;
}

export interface Font {
  /** The CSS `font` shorthand. It changes when a web font arrives. */
  readonly css: string;
  readonly size: number;
  readonly ascent: number;
  readonly descent: number;
}

export interface TextRun {
  readonly text: string;
  readonly font: Font;
}

/** The part of one run that lies on one line. */
export interface Fragment {
  readonly runIndex: number;
  readonly text: string;
  readonly width: number;
}

/** Measured text. Spaces are kept, `\n` ends a line, and spaces hang past the end of a wrapped line. */
export interface Paragraph {
  breakLines(maxWidth: number): Fragment[][];
}

/** A string's advance, and how far its ink reaches from the left end of its baseline. */
export interface TextExtent {
  readonly width: number;
  readonly left: number;
  readonly right: number;
  readonly above: number;
  readonly below: number;
}

export interface TextEngine {
  font(style: TextStyle): Font;
  measure(text: string, font: Font, rightToLeft?: boolean): TextExtent;
  prepare(runs: readonly TextRun[]): Paragraph;
}

export function fontShorthand(style: TextStyle): string {
  return `${style.fontStyle} ${style.fontWeight} ${style.fontSize}px ${style.fontFamily}`;
}
