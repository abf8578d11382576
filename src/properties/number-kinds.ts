import { asIs, outOfRange, wrongType, type Kind } from './kind.ts';

/** Keeps sums and products of sizes finite. */
export const LARGEST_LENGTH = 1e9;

/** What each accepted unit multiplies by. */
export type Units = Readonly<Record<string, number>>;
const PIXELS: Units = { px: 1 };
export const FRACTIONS: Units = { '%': 0.01 };
export const DEGREES: Units = { deg: 1, turn: 360, rad: 180 / Math.PI };

export interface NumberRange {
  min?: number;
  max?: number;
  integer?: boolean;
  units?: Units;
}

const NUMBER_WITH_UNIT = /^([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)\s*([a-z]+|%)?$/;

function readNumber(input: unknown, units: Units): number {
  const match = typeof input === 'string' && NUMBER_WITH_UNIT.exec(input.trim().toLowerCase());
  if (!match) throw wrongType();
  const [, digits, unit] = match;
  if (unit === undefined) return Number(digits);
  if (!Object.hasOwn(units, unit)) throw wrongType();
  return Number(digits) * units[unit];
}

function describeRange({ min, max, integer }: NumberRange): string {
  const noun = integer ? 'a whole number' : 'a number';
  if (min !== undefined && max !== undefined) return `${noun} from ${min} to ${max}`;
  if (min !== undefined) return `${noun} of at least ${min}`;
  return max === undefined ? noun : `${noun} of at most ${max}`;
}

export function numberKind(range: NumberRange = {}, expected = describeRange(range)): Kind<number> {
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE, integer = false, units = PIXELS } = range;
  return {
    name: 'number',
    range: integer ? undefined : [min, max],
    expected,
    format: asIs,
    parse(input) {
      const value = typeof input === 'number' ? input : readNumber(input, units);
      if (value >= min && value <= max && (!integer || Number.isInteger(value))) return value;
      if (Number.isNaN(value)) throw wrongType();
      throw outOfRange(Math.abs(value) > LARGEST_LENGTH ? describeRange(range) : undefined);
    },
  };
}

export const offsetKind = numberKind(
  { min: -LARGEST_LENGTH, max: LARGEST_LENGTH },
  'a number of pixels, such as 8 or -8px',
);

export const distanceKind = numberKind(
  { min: 0, max: LARGEST_LENGTH },
  'a number of pixels that is not negative, such as 8 or 8px',
);

export const factorKind = numberKind(
  { min: -LARGEST_LENGTH, max: LARGEST_LENGTH, units: FRACTIONS },
  'a number, such as 0.5 or 50%',
);

export const shareKind = numberKind(
  { min: 0, max: LARGEST_LENGTH, units: FRACTIONS },
  'a number that is not negative, such as 1',
);

export const angleKind = numberKind({ units: DEGREES }, 'an angle in degrees, such as 45 or 45deg');

/** Clamps as CSS does, so that a fade may overshoot. */
export const opacityKind: Kind<number> = {
  ...factorKind,
  range: [0, 1],
  expected: 'a number from 0 to 1',
  parse: (input) => Math.min(1, Math.max(0, factorKind.parse(input))),
};

export type Length = number | `${number}%`;

export const lengthKind: Kind<Length | undefined> = {
  name: 'length',
  range: distanceKind.range,
  expected: 'a size that is not negative, in pixels or as a percentage, such as 120 or 50%',
  format: (length) => length ?? 'auto',
  parse(input) {
    if (typeof input !== 'string') return distanceKind.parse(input);
    const text = input.trim().toLowerCase();
    if (text === 'auto' || text === 'none') return undefined;
    if (!text.endsWith('%')) return distanceKind.parse(text);
    if (/[a-z]\s*%$/.test(text)) throw wrongType();
    return `${distanceKind.parse(text.slice(0, -1))}%`;
  },
};
