import { fontShorthand, type Font, type Fragment, type TextEngine, type TextRun } from './text-engine.ts';

const ADVANCE = 0.5;
const ASCENT = 0.9;
const DESCENT = 0.3;

function widthOf(text: string, font: Font): number {
  return [...text].length * font.size * ADVANCE;
}

function breakLines(runs: readonly TextRun[], maxWidth: number): Fragment[][] {
  const lines: Fragment[][] = [];
  let line: Fragment[] = [];
  let spaces: Fragment[] = [];
  let used = 0;
  const endLine = (): void => {
    lines.push(line);
    line = [];
    spaces = [];
    used = 0;
  };

  runs.forEach(({ text, font }, runIndex) => {
    for (const [piece] of text.matchAll(/\n| +|[^\n ]+/g)) {
      const fragment = { runIndex, text: piece, width: widthOf(piece, font) };
      if (piece === '\n') {
        endLine();
        continue;
      }
      if (piece.startsWith(' ')) {
        spaces.push(fragment);
      } else {
        if (line.length > 0 && spaces.length > 0 && used + fragment.width > maxWidth) endLine();
        line.push(...spaces, fragment);
        spaces = [];
      }
      used += fragment.width;
    }
  });
  if (line.length > 0 || spaces.length > 0) endLine();
  return lines;
}

/** Text where there are no fonts: every character is half an em wide, and lines break at spaces. */
export const estimatedText: TextEngine = {
  font: (style) => ({
    css: fontShorthand(style),
    size: style.fontSize,
    ascent: style.fontSize * ASCENT,
    descent: style.fontSize * DESCENT,
  }),
  measure(text, font) {
    const width = widthOf(text, font);
    return { width, left: 0, right: width, above: font.ascent, below: font.descent };
  },
  prepare: (runs) => ({ breakLines: (maxWidth) => breakLines(runs, maxWidth) }),
};
