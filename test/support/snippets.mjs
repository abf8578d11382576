import { readFileSync } from 'node:fs';

/** The fenced blocks of a Markdown file, by its path in the checkout. */
export function snippetsIn(path) {
  const text = readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    place: `${path}:${text.slice(0, index).split('\n').length}`,
  }));
}
