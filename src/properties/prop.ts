import type { Insets } from '../geometry/insets.ts';
import type { Vector } from '../geometry/vector.ts';
import { colorKind } from './color-kind.ts';
import type { Declaration, PropertyOptions } from './declaration.ts';
import { jsonKind } from './json-kind.ts';
import type { Kind } from './kind.ts';
import { lengthKind, numberKind, offsetKind, type Length, type NumberRange } from './number-kinds.ts';
import { insetsKind, pointKind, vectorKind, type PointName } from './shape-kinds.ts';
import { booleanKind, keywordKind, stringKind } from './word-kinds.ts';

export type VectorInput = number | string | readonly [number, number];
export type PointInput = PointName | (string & {}) | readonly [number, number];
export type InsetsInput = number | string | readonly number[] | Partial<Insets>;

/** A row whose field also takes the short forms of its value. */
export type Compound<Value, Input> = Declaration<Value, Input, Value | Input>;
type Plain<Value, Input = string> = Declaration<Value, Input, Value>;

/** Undefined is a possible value only of a row that has no default. */
type OrUnset<Value, Default> = undefined extends Default ? Value | undefined : Value;

const pixelPairKind = vectorKind(offsetKind, 'one or two numbers, such as 8 or "8 4"');

function of<Value, Default extends Value | string | number | undefined>(
  kind: Kind<Value>,
  defaultValue: Default,
  options?: PropertyOptions,
): Plain<OrUnset<Value, Default>> {
  return {
    ...options,
    kind,
    defaultValue: defaultValue === undefined ? undefined : kind.parse(defaultValue),
  };
}

/** Declares a row of any kind, with the type of its short forms. */
export function compound<Value, Input>(
  kind: Kind<Value>,
  defaultValue: Value | Input,
  options?: PropertyOptions,
): Compound<Value, Input> {
  return of<unknown, string>(kind, defaultValue as string, options) as Compound<Value, Input>;
}

/** The makers of rows for `Base.with`. Each takes the default first. */
export const prop = {
  of,

  number(defaultValue = 0, options: PropertyOptions & NumberRange = {}): Plain<number> {
    return of(numberKind(options), defaultValue, options);
  },

  boolean(defaultValue = false, options?: PropertyOptions): Plain<boolean> {
    return of(booleanKind, defaultValue, options);
  },

  string(defaultValue = '', options?: PropertyOptions): Plain<string, number> {
    return of(stringKind, defaultValue, options) as Declaration as Plain<string, number>;
  },

  /** The default is the first word, unless another is given. */
  keyword<const Word extends string>(
    words: readonly Word[],
    defaultValue: NoInfer<Word> = words[0],
    options?: PropertyOptions,
  ): Plain<Word, never> {
    return of(keywordKind(words), defaultValue, options) as Declaration as Plain<Word, never>;
  },

  color<Default extends string | undefined = undefined>(
    defaultValue?: Default,
    options?: PropertyOptions,
  ): Plain<OrUnset<string, Default>> {
    return of(colorKind, defaultValue as Default, options);
  },

  /** An array or object of plain data. It is frozen: assign a new one to change it. */
  json<Data extends object>(defaultValue: Data, options?: PropertyOptions): Plain<Readonly<Data>> {
    return of(jsonKind as Kind<Data>, defaultValue, options);
  },

  length(defaultValue?: Length, options?: PropertyOptions): Plain<Length | undefined> {
    return of(lengthKind, defaultValue, options);
  },

  vector(defaultValue: Vector | VectorInput = 0, options?: PropertyOptions): Compound<Vector, VectorInput> {
    return compound<Vector, VectorInput>(pixelPairKind, defaultValue, options);
  },

  point(
    defaultValue: Vector | PointInput = 'top-left',
    options?: PropertyOptions,
  ): Compound<Vector, PointInput> {
    return compound<Vector, PointInput>(pointKind, defaultValue, options);
  },

  insets(defaultValue: InsetsInput = 0, options?: PropertyOptions): Compound<Insets, InsetsInput> {
    return compound<Insets, InsetsInput>(insetsKind, defaultValue, options);
  },
};
