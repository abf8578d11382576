import type { Fragment } from '../../platform/text-engine.ts';

const LETTER = /\p{L}/u;
/** The blocks that Unicode keeps for right-to-left scripts. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** By the first letter, as HTML's `dir="auto"`. Undefined when there is none. */
export function isRightToLeft(text: string): boolean | undefined {
  const letter = LETTER.exec(text)?.[0];
  return letter === undefined ? undefined : RIGHT_TO_LEFT.test(letter);
}

/** A line's fragments from left to right. The canvas orders the characters inside each. */
export function inVisualOrder(line: readonly Fragment[], rightToLeft: boolean): readonly Fragment[] {
  if (line.length < 2) return line;
  const ordered: Fragment[] = [];
  const opposed: Fragment[] = [];
  for (const fragment of line) {
    if (isRightToLeft(fragment.text) === !rightToLeft) {
      opposed.push(fragment);
      continue;
    }
    while (opposed.length > 0) ordered.push(opposed.pop()!);
    ordered.push(fragment);
  }
  const all = ordered.concat(opposed.reverse());
  return rightToLeft ? all.reverse() : all;
}
