import { outOfRange, type Kind, type Refusal } from './kind.ts';
import { numberKind, type Units } from './number-kinds.ts';
import { splitList } from './shape-kinds.ts';
import { stringKind } from './word-kinds.ts';

const MOST_ITEMS = 100_000;
const RANGE = /^(\d+)(?:-|–|\.\.)(\d+)$/;

/** A list of values of one kind, with spaces or commas between them. `expand` may turn one item into several. */
export function listKind<Value>(
  item: Kind<Value>,
  expected: string,
  expand = (text: string): unknown[] => [text],
): Kind<readonly Value[]> {
  return {
    name: `${item.name}s`,
    expected,
    parse(input) {
      const written =
        typeof input === 'string'
          ? splitList(input.replace(/^\s*\[|\]\s*$/g, '').replace(/(?<=\d)\s*(-|–|\.\.)\s+(?=\d)/g, '$1'))
          : [input].flat();
      const items: Value[] = [];
      for (const each of written) {
        for (const part of typeof each === 'string' ? expand(each) : [each]) items.push(item.parse(part));
        if (items.length > MOST_ITEMS) throw tooMany();
      }
      return Object.freeze(items);
    },
    format: (items) => items.join(' '),
    equals: (a, b) => a.join() === b.join(),
  };
}

function tooMany(): Refusal {
  return outOfRange('a list within the limit of 100,000 items');
}

function expandRange(text: string): unknown[] {
  const match = RANGE.exec(text);
  if (!match) return [text];
  const [from, to] = [Number(match[1]), Number(match[2])];
  if (Math.abs(to - from) >= MOST_ITEMS) throw tooMany();
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));
}

/** Frames or tiles of a sheet. A range may run backwards. */
export const indicesKind = listKind(
  numberKind({ min: 0, integer: true, units: {} }),
  'whole numbers from 0, and ranges, such as "0-3 7"',
  expandRange,
);

export const namesKind = listKind(stringKind, 'names with spaces between them');

export const SECONDS: Units = { s: 1, ms: 0.001 };
