import { isSameJson, wrongType, type Kind } from '../properties/kind.ts';
import { numberKind, offsetKind } from '../properties/number-kinds.ts';
import { booleanKind, stringKind } from '../properties/word-kinds.ts';

export interface Condition {
  readonly parameter: string;
  readonly operator: keyof typeof COMPARISONS;
  /** A boolean counts as 1 or 0. */
  readonly value: number;
}

const COMPARISONS = {
  '>': (a: number, b: number) => a > b,
  '<': (a: number, b: number) => a < b,
  '>=': (a: number, b: number) => a >= b,
  '<=': (a: number, b: number) => a <= b,
  '==': (a: number, b: number) => a === b,
  '!=': (a: number, b: number) => a !== b,
};

const CONDITION = /^(!|not\s)?\s*([\p{L}_][\p{L}\p{N}_-]*)\s*(?:([<>!=]=|[<>=])=?\s*(\S+))?$/iu;

export const parameterValueKind: Kind<number> = {
  ...numberKind({ units: {} }, 'a number, true or false'),
  parse: (input) =>
    typeof input === 'boolean' || (typeof input === 'string' && /^\s*(true|false)\s*$/i.test(input))
      ? Number(booleanKind.parse(input))
      : offsetKind.parse(input),
};

function parseCondition(input: unknown): Condition {
  if (typeof input === 'object' && input !== null)
    return parseCondition(
      Object.values(input)
        .map((part) => stringKind.parse(part))
        .join(' '),
    );
  const [, not, parameter, operator, value] = CONDITION.exec(stringKind.parse(input).trim()) ?? [];
  if (parameter === undefined || (not && operator)) throw wrongType();
  if (operator === undefined) return Object.freeze({ parameter, operator: not ? '==' : '!=', value: 0 });
  return Object.freeze({
    parameter,
    operator: (operator === '=' ? '==' : operator) as Condition['operator'],
    value: parameterValueKind.parse(value),
  });
}

export const conditionsKind: Kind<readonly Condition[]> = {
  name: 'conditions',
  expected: 'conditions with commas between them, such as "speed > 0.1, grounded, !hurt"',
  parse(input) {
    const list =
      typeof input === 'string' ? input.split(/,|&&|\band\b/i).filter((text) => text.trim() !== '') : input;
    if (!Array.isArray(list)) throw wrongType();
    return Object.freeze(list.map(parseCondition));
  },
  format: (conditions) =>
    conditions.map(({ parameter, operator, value }) => `${parameter} ${operator} ${value}`).join(', '),
  equals: isSameJson,
};

export function holds({ operator, value }: Condition, actual: number): boolean {
  return COMPARISONS[operator](actual, value);
}
