import { asIs, outOfRange, wrongType, type Kind } from './kind.ts';

/** Makes `space-between`, `spaceBetween` and ` Space between` the same word. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[\s_-]+/g, '');
}

export function listChoices(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

export function keywordKind<const Word extends string>(
  words: readonly Word[],
  aliases: Readonly<Record<string, Word>> = {},
): Kind<Word> {
  const spellings = new Map<unknown, Word>(
    Object.entries(aliases).map(([text, word]) => [squash(text), word]),
  );
  for (const word of words) spellings.set(word, word).set(squash(word), word);
  return {
    name: 'keyword',
    expected: listChoices(words),
    words,
    format: asIs,
    parse(input) {
      const word =
        spellings.get(input) ?? (typeof input === 'string' ? spellings.get(squash(input)) : undefined);
      if (word === undefined) throw wrongType();
      return word;
    },
  };
}

export const booleanKind: Kind<boolean> = {
  name: 'boolean',
  expected: 'true or false',
  words: ['true', 'false'],
  keepsEmptyText: true,
  format: asIs,
  parse(input) {
    if (typeof input === 'boolean') return input;
    const word = typeof input === 'string' ? input.trim().toLowerCase() : undefined;
    if (word === '' || word === 'true') return true;
    if (word === 'false') return false;
    throw wrongType();
  },
};

export const LONGEST_TEXT = 1_000_000;

export function checkTextLength(length: number): void {
  if (length > LONGEST_TEXT) throw outOfRange('text within the limit of 1,000,000 characters');
}

/** Takes numbers too, as a score or a count is the commonest text of all. */
export const stringKind: Kind<string> = {
  name: 'string',
  expected: 'text',
  keepsEmptyText: true,
  format: asIs,
  parse(input) {
    if (typeof input === 'number' || typeof input === 'bigint') return String(input);
    if (typeof input !== 'string') throw wrongType();
    checkTextLength(input.length);
    return input;
  },
};

/** Unlike text it has no length limit: a `data:` address can hold a whole image. */
export const urlKind: Kind<string> = {
  name: 'url',
  expected: 'the address of a file',
  format: asIs,
  parse(input) {
    if (typeof input === 'string') return input.trim();
    if (Object.prototype.toString.call(input) === '[object URL]') return String(input);
    throw wrongType();
  },
};
