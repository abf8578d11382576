import { isRightToLeft, RIGHT_TO_LEFT } from '../../objects/text/direction.ts';

export interface DirectionRun {
  readonly start: number;
  readonly text: string;
  readonly rightToLeft: boolean;
}

const STRONG = /[\p{L}\p{N}]\p{M}*/gu;

/**
 * A line's runs of one direction, from left to right: Unicode's rules, for the two levels that typed text has.
 * What has no direction goes with its neighbours if they agree, and else with the paragraph.
 */
export function directionRuns(text: string, rightToLeft: boolean): DirectionRun[] {
  if (!rightToLeft && !RIGHT_TO_LEFT.test(text)) return [{ start: 0, text, rightToLeft }];
  const opposed: [start: number, end: number][] = [];
  let isInOpposed = false;
  for (const { 0: letter, index } of text.matchAll(STRONG)) {
    const isOpposed = (isRightToLeft(letter) ?? false) !== rightToLeft;
    if (isOpposed && isInOpposed) opposed.at(-1)![1] = index + letter.length;
    else if (isOpposed) opposed.push([index, index + letter.length]);
    isInOpposed = isOpposed;
  }
  const edges = [0, ...opposed.flat(), text.length];
  const runs = edges.slice(1).map((end, index) => ({
    start: edges[index],
    text: text.slice(edges[index], end),
    rightToLeft: (index % 2 === 1) !== rightToLeft,
  }));
  const filled = text === '' ? runs : runs.filter((run) => run.text !== '');
  return rightToLeft ? filled.reverse() : filled;
}
