import { asIs, isSameJson, wrongType, type Kind } from './kind.ts';

/** A frozen copy of plain data, or the data in a JSON text. */
export function readJson(input: unknown): unknown {
  try {
    const text = typeof input === 'string' ? input.trim() : JSON.stringify(input);
    return JSON.parse(text, (_key, value: unknown) => Object.freeze(value));
  } catch {
    throw wrongType();
  }
}

function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null)
    return typeof value !== 'function' && typeof value !== 'symbol';
  const prototype: unknown = Object.getPrototypeOf(value);
  return (
    (Array.isArray(value) || prototype === Object.prototype || prototype === null) &&
    Object.values(value).every(isPlain)
  );
}

export const jsonKind: Kind<object> = {
  name: 'json',
  expected: 'an array or object of plain JSON data',
  format: asIs,
  parse(input) {
    const data = readJson(input);
    // A Map, a NaN or a class's instance would come back from JSON as something else.
    if (typeof data !== 'object' || data === null || !isPlain(input)) throw wrongType();
    return data;
  },
  equals: isSameJson,
};
