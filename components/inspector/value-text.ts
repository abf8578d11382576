import type { Kind } from '../../src/properties/kind.ts';

/** The kinds whose text is a few numbers, of which the last can often be left out. */
const ABRIDGED_KINDS = ['vector', 'point', 'pin', 'insets'];

/** A value as a person would write it in an attribute: `8` for `8 8 8 8`, and `center` for `0.5 0.5`. */
export function shortestText(kind: Kind<unknown>, value: unknown): string {
  if (value === undefined) return '';
  const formatted = kind.format(value);
  if (typeof formatted !== 'string') return JSON.stringify(formatted);
  if (!ABRIDGED_KINDS.includes(kind.name)) return formatted;
  const numbers = formatted.split(' ');
  const shorter = [...(kind.words ?? []), numbers[0], numbers.slice(0, 2).join(' ')];
  return shorter.find((text) => kind.equals!(kind.parse(text), value)) ?? formatted;
}

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}
