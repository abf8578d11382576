import { insets, type Insets } from '../geometry/insets.ts';
import type { Pin } from '../geometry/pin.ts';
import type { Rect } from '../geometry/rect.ts';
import { vector, type Vector } from '../geometry/vector.ts';
import { outOfRange, wrongType, type Kind } from './kind.ts';
import { distanceKind, factorKind } from './number-kinds.ts';
import { squash } from './word-kinds.ts';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const AXES = ['x', 'y'] as const;
const PIN_EDGES = ['minX', 'minY', 'maxX', 'maxY'] as const;
const RECT_PARTS = ['x', 'y', 'width', 'height'] as const;

/** Splits at spaces and commas, but keeps a unit with its number. */
export function splitList(text: string): string[] {
  const items: string[] = [];
  for (const item of text.trim().split(/[\s,]+/)) {
    if (items.length > 0 && /^(px|%)$/i.test(item)) items[items.length - 1] += item;
    else if (item !== '') items.push(item);
  }
  return items;
}

/** The numbers in a list, an array, a lone number, or an object with the given keys. */
function readNumbers(
  input: unknown,
  item: Kind<number>,
  keys: readonly string[],
  missing?: number,
): number[] {
  let items: unknown[];
  if (typeof input === 'string') items = splitList(input);
  else if (Array.isArray(input)) items = input;
  else if (typeof input !== 'object' || input === null) items = [input];
  else if (keys.some((key) => key in input))
    items = keys.map((key): unknown => Reflect.get(input, key) ?? missing);
  else throw wrongType();
  if (items.length === 0 || items.length > keys.length) throw wrongType();
  return Array.from(items, (part) => item.parse(part));
}

/** How to write and compare a value that is a few named numbers. */
function withParts<Key extends string>(keys: readonly Key[]) {
  type Value = Readonly<Record<Key, number>>;
  return {
    format: (value: Value) => keys.map((key) => value[key]).join(' '),
    equals: (a: Value, b: Value) => keys.every((key) => a[key] === b[key]),
  };
}

export function vectorKind(item: Kind<number>, expected: string): Kind<Vector> {
  return {
    ...withParts(AXES),
    name: 'vector',
    expected,
    parse(input) {
      const [x, y = x] = readNumbers(input, item, AXES);
      return vector(x, y);
    },
  };
}

export const sizePairKind = vectorKind(
  distanceKind,
  'one or two sizes that are not negative, such as 48 or "64 32"',
);

const LARGEST_SHARED_INSET = 64;
const evenInsets: Insets[] = [];

export const insetsKind: Kind<Insets> = {
  ...withParts(SIDES),
  name: 'insets',
  expected: 'one to four sizes that are not negative, in CSS order, such as 8 or "16 24"',
  parse(input) {
    if (typeof input === 'number' && Number.isInteger(input) && input >= 0 && input <= LARGEST_SHARED_INSET) {
      return (evenInsets[input] ??= insets(input));
    }
    const [top, right, bottom, left] = readNumbers(input, distanceKind, SIDES, 0);
    return insets(top, right, bottom, left);
  },
};

export function rectOfKind(item: Kind<number>): Kind<Readonly<Rect>> {
  return {
    ...withParts(RECT_PARTS),
    name: 'rect',
    expected: 'x, y, width and height, such as "0 0 32 32"',
    parse(input) {
      const [x, y, width, height] = readNumbers(input, item, RECT_PARTS);
      if (height === undefined) throw wrongType();
      if (width < 0 || height < 0) throw outOfRange();
      return Object.freeze({ x, y, width, height });
    },
  };
}

export const rectKind = rectOfKind(distanceKind);

export type PointName =
  | 'center'
  | 'top'
  | 'bottom'
  | 'left'
  | 'right'
  | `${'top' | 'center' | 'bottom'}-${'left' | 'right'}`
  | `${'top' | 'bottom'}-center`;

const POINT_NAMES: readonly PointName[] = [
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
];

const MIDDLE = { center: 0.5, centre: 0.5, middle: 0.5, '': 0.5 };
const ACROSS = { left: 0, right: 1, ...MIDDLE };
const DOWN = { top: 0, upper: 0, bottom: 1, lower: 1, ...MIDDLE };

/** The point that one or two words name, in either order. */
export function namedPoint(input: unknown): Vector | undefined {
  if (typeof input !== 'string') return undefined;
  const name = squash(input).replaceAll(',', '');
  for (const [across, x] of Object.entries(ACROSS)) {
    for (const [down, y] of Object.entries(DOWN)) {
      if (name !== '' && (name === down + across || name === across + down)) return vector(x, y);
    }
  }
  return undefined;
}

const fractions = vectorKind(
  factorKind,
  'a point such as top-left, center or bottom-right, or two fractions',
);

export const pointKind: Kind<Vector> = {
  ...fractions,
  name: 'point',
  words: POINT_NAMES,
  parse: (input) => namedPoint(input) ?? fractions.parse(input),
};

export const pinKind: Kind<Pin> = {
  ...withParts(PIN_EDGES),
  name: 'pin',
  words: POINT_NAMES,
  expected: `${pointKind.expected}, or four: minX minY maxX maxY`,
  parse(input) {
    const point = namedPoint(input) ?? input;
    const isVector = typeof point === 'object' && point !== null && 'x' in point;
    const edges = readNumbers(point, factorKind, isVector ? AXES : PIN_EDGES);
    if (edges.length === 3) throw wrongType();
    const [minX, minY = minX, maxX = minX, maxY = minY] = edges;
    if (minX > maxX || minY > maxY) throw outOfRange('minX minY maxX maxY, with no min above its max');
    return Object.freeze({ minX, minY, maxX, maxY });
  },
};
