import { LONGEST_TEXT } from '../../properties/word-kinds.ts';

let segmenter: Intl.Segmenter | undefined;

/** As much of `added` as can go between two texts, in whole graphemes, without passing a limit on their number. */
export function fittingPart(before: string, added: string, after: string, limit: number | undefined): string {
  const allowed = added.slice(0, Math.max(0, LONGEST_TEXT - before.length - after.length));
  if (limit === undefined || before.length + allowed.length + after.length <= limit) return allowed;
  segmenter ??= new Intl.Segmenter();
  let room = limit - [...segmenter.segment(after)].length;
  for (const { index } of segmenter.segment(before + allowed)) {
    if (--room < 0 && index >= before.length) return allowed.slice(0, index - before.length);
  }
  return allowed;
}
