import type { Fragment, TextEngine, TextRun } from '../../platform/text-engine.ts';

const ELLIPSIS = '…';

/** The longest start of `text`, in whole graphemes, that fits with an ellipsis after it. */
function shorten(text: string, fits: (text: string) => boolean): string | undefined {
  const graphemes = new Intl.Segmenter().segment(text);
  const cutAt = (index: number): string =>
    text.slice(0, graphemes.containing(index)?.index ?? text.length).trimEnd() + ELLIPSIS;
  if (!fits(ELLIPSIS)) return undefined;
  let low = 0;
  let high = text.length;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(cutAt(middle))) low = middle;
    else high = middle - 1;
  }
  return cutAt(low);
}

/** Ends a line with an ellipsis, dropping as much as it must to stay within a width. */
export function ellipsize(
  engine: TextEngine,
  runs: readonly TextRun[],
  line: readonly Fragment[],
  maxWidth: number,
): Fragment[] {
  const kept = [...line];
  let used = kept.reduce((sum, fragment) => sum + fragment.width, 0);
  for (;;) {
    const { runIndex, text, width } = kept.pop() ?? { runIndex: 0, text: '', width: 0 };
    const widthOf = (candidate: string): number => engine.measure(candidate, runs[runIndex].font).width;
    used -= width;
    const shortened = shorten(text, (candidate) => used + widthOf(candidate) <= maxWidth);
    if (shortened === undefined && kept.length > 0) continue;
    const ending = shortened ?? ELLIPSIS;
    return [...kept, { runIndex, text: ending, width: widthOf(ending) }];
  }
}
