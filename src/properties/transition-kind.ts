import { easingNamed, EXPECTED_EASING } from './easing.ts';
import { isSameJson, wrongType, type Kind } from './kind.ts';
import { SECONDS } from './list-kinds.ts';
import { numberKind } from './number-kinds.ts';
import { squash } from './word-kinds.ts';

export interface TransitionRule {
  /** An attribute's name, or `all`. */
  readonly property: string;
  /** In seconds. */
  readonly duration: number;
  readonly easing: string;
  readonly delay: number;
}

const secondsKind = numberKind({ min: 0, max: 1e6, units: SECONDS });

function parseRule(text: string): TransitionRule {
  const words = text.match(/[^\s(]+(\([^)]*\))?/g) ?? [];
  const times = words.filter((word) => /^[\d.+-]/.test(word)).map((word) => secondsKind.parse(word));
  const easings = words.filter((word) => easingNamed(word));
  const names = words.filter((word) => /^[a-z]/i.test(word) && !easings.includes(word));
  if (
    times.length === 0 ||
    times.length > 2 ||
    easings.length > 1 ||
    names.length > 1 ||
    words.length > times.length + easings.length + names.length
  )
    throw wrongType();
  return Object.freeze({
    property: names[0] ?? 'all',
    duration: times[0],
    easing: easings[0] ?? 'ease',
    delay: times[1] ?? 0,
  });
}

const formatRule = ({ property, duration, easing, delay }: TransitionRule): string =>
  `${property} ${duration}s ${easing} ${delay}s`;

export const transitionKind: Kind<readonly TransitionRule[]> = {
  name: 'transition',
  expected: `properties with a time and any of ${EXPECTED_EASING}, such as "opacity 0.2s, x 300ms ease-out"`,
  parse(input) {
    const isRule = (rule: unknown): boolean => typeof (rule as TransitionRule | null)?.property === 'string';
    const text = Array.isArray(input) && input.every(isRule) ? input.map(formatRule).join() : input;
    if (typeof text !== 'string') throw wrongType();
    const rules =
      squash(text) === 'none' ? [] : text.replace(/(?<=\d)\s+(?=m?s\b)/g, '').split(/,(?![^(]*\))/);
    return Object.freeze(rules.filter((rule) => rule.trim() !== '').map(parseRule));
  },
  format: (rules) => rules.map(formatRule).join(', '),
  equals: isSameJson,
};
