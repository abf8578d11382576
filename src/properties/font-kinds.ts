import type { LineHeight } from '../platform/text-engine.ts';
import { asIs, wrongType, type Kind } from './kind.ts';
import { distanceKind, numberKind, shareKind } from './number-kinds.ts';
import { keywordKind, squash } from './word-kinds.ts';

const QUOTED_NAME = /^("[^"\\\n]+"|'[^'\\\n]+')$/;
const PLAIN_NAME = /^-?[a-z][a-z-]*( [a-z][a-z-]*)*$/i;

/** Quotes the names that CSS would refuse bare, such as Press Start 2P. */
export const fontFamilyKind: Kind<string> = {
  name: 'font-family',
  expected: `font names with commas between them, such as "Georgia, serif"`,
  format: asIs,
  parse(input) {
    if (typeof input !== 'string') throw wrongType();
    const names = input.split(',').map((name) => name.trim().replace(/\s+/g, ' '));
    const quoted = names.filter(Boolean).map((name) => {
      if (QUOTED_NAME.test(name) || PLAIN_NAME.test(name)) return name;
      if (/["'\\;()]/.test(name)) throw wrongType();
      return `"${name}"`;
    });
    if (quoted.length === 0) throw wrongType();
    return quoted.join(', ');
  },
};

export const fontSizeKind = numberKind(
  { min: 0, max: 10_000 },
  'a size in pixels from 0 to 10000, such as 16',
);

const NAMED_WEIGHTS = new Map([
  ['normal', 400],
  ['bold', 700],
]);
const numericWeight = numberKind({ min: 1, max: 1000, units: {} }, 'normal, bold or a number from 1 to 1000');

export const fontWeightKind: Kind<number> = {
  ...numericWeight,
  words: [...NAMED_WEIGHTS.keys()],
  parse: (input) =>
    (typeof input === 'string' && NAMED_WEIGHTS.get(squash(input))) || numericWeight.parse(input),
};

export const fontStyleKind = keywordKind(['normal', 'italic', 'oblique']);

export const lineHeightKind: Kind<LineHeight> = {
  name: 'line-height',
  expected: 'a factor such as 1.5, a size such as 24px, or normal',
  format: asIs,
  parse(input) {
    const text = typeof input === 'string' ? squash(input) : '';
    if (text === 'normal') return text;
    return text.endsWith('px') ? `${distanceKind.parse(input)}px` : shareKind.parse(input);
  },
};
