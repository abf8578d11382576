import { readJson } from '../properties/json-kind.ts';
import { asIs, isSameJson, wrongType, type Kind } from '../properties/kind.ts';
import { booleanKind, stringKind } from '../properties/word-kinds.ts';

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly disabled: boolean;
}

export type ChoicesInput =
  string | readonly (string | number | { value: string | number; label?: string; disabled?: boolean })[];

function parseChoice(input: unknown): Choice {
  const fields = (typeof input === 'object' && input !== null ? input : { value: input }) as Record<
    string,
    unknown
  >;
  const value = stringKind.parse(fields.value ?? fields.label);
  return Object.freeze({
    value,
    label: stringKind.parse(fields.label ?? value),
    disabled: booleanKind.parse(fields.disabled ?? false),
  });
}

function readList(text: string): unknown {
  return text.trim().startsWith('[')
    ? readJson(text)
    : text
        .split(',')
        .map((item) => item.trim())
        .filter(Boolean);
}

export const choicesKind: Kind<readonly Choice[]> = {
  name: 'choices',
  expected: 'options with commas between them, or a list such as [{ "value": "hard", "label": "Veteran" }]',
  parse(input) {
    const list = typeof input === 'string' ? readList(input) : input;
    if (!Array.isArray(list)) throw wrongType();
    return Object.freeze(Array.from(list, parseChoice));
  },
  format: asIs,
  equals: isSameJson,
};

/** The next choice that can be taken and starts with a letter, after the one at `from`, and round again. */
export function choiceStartingWith(choices: readonly Choice[], letter: string, from: number): number {
  const matches = ({ label, disabled }: Choice): boolean =>
    !disabled && label.toLowerCase().startsWith(letter.toLowerCase());
  const later = choices.findIndex((choice, index) => index > from && matches(choice));
  return later < 0 ? choices.findIndex(matches) : later;
}
