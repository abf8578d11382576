import { isRightToLeft } from '../../objects/text/direction.ts';
import type { Font, TextEngine } from '../../platform/text-engine.ts';
import { directionRuns } from './direction-runs.ts';

export interface FieldLine {
  /** Where it starts in the whole text. */
  readonly start: number;
  /** With the spaces that hang at its end, but not a line break. */
  readonly text: string;
  readonly rightToLeft: boolean;
}

/** The lines of a text that is being edited. Only the paragraphs that have changed are broken again. */
export class FieldLines {
  lines: readonly FieldLine[] = [];
  private paragraphs = new Map<string, readonly string[]>();
  private text: string | undefined;

  /** `width` is infinite for a single line. */
  constructor(
    private readonly engine: TextEngine,
    readonly font: Font,
    readonly width: number,
  ) {}

  update(text: string): void {
    if (text === this.text) return;
    const known = this.paragraphs;
    const lines: FieldLine[] = [];
    this.paragraphs = new Map();
    let start = 0;
    for (const paragraph of text.split('\n')) {
      const pieces = known.get(paragraph) ?? this.paragraphs.get(paragraph) ?? this.wrap(paragraph);
      const rightToLeft = isRightToLeft(paragraph) ?? false;
      this.paragraphs.set(paragraph, pieces);
      for (const piece of pieces) {
        lines.push({ start, text: piece, rightToLeft });
        start += piece.length;
      }
      start++;
    }
    this.lines = lines;
    this.text = text;
  }

  widthOf(text: string): number {
    return this.engine.measure(text, this.font).width;
  }

  /** The stretches that a range of a line covers, as distances from the line's left end. A caret gives empty ones. */
  spansOf({ text, rightToLeft }: FieldLine, from: number, to: number): [left: number, right: number][] {
    const spans: [number, number][] = [];
    let left = 0;
    for (const run of directionRuns(text, rightToLeft)) {
      const width = this.widthOf(run.text);
      const edgeAt = (index: number): number => {
        const before = this.widthOf(run.text.slice(0, Math.max(0, index - run.start)));
        return left + (run.rightToLeft ? width - before : before);
      };
      if (from <= run.start + run.text.length && to >= run.start) {
        const edges = [edgeAt(from), edgeAt(to)];
        spans.push([Math.min(...edges), Math.max(...edges)]);
      }
      left += width;
    }
    return spans;
  }

  /** Cuts a paragraph where the line breaker does, and loses none of its characters. */
  private wrap(paragraph: string): readonly string[] {
    if (this.width === Infinity || paragraph === '') return [paragraph];
    const starts: number[] = [];
    let searched = 0;
    for (const fragments of this.engine
      .prepare([{ text: paragraph, font: this.font }])
      .breakLines(this.width)) {
      const line = fragments.map((fragment) => fragment.text).join('');
      while (starts.length > 0 && paragraph[searched] === ' ' && !line.startsWith(' ')) searched++;
      starts.push(searched);
      // The breaker leaves out soft hyphens, and adds a hyphen where it used one.
      for (const character of line) {
        while (/[\u00ad\u200b]/.test(paragraph[searched] ?? '') && paragraph[searched] !== character)
          searched++;
        if (paragraph.startsWith(character, searched)) searched += character.length;
      }
    }
    return starts.length === 0
      ? [paragraph]
      : starts.map((start, index) => paragraph.slice(start, starts[index + 1]));
  }
}
