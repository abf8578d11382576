import { squash } from './word-kinds.ts';

/** The edits, a swap of neighbours being one, that turn one word into the other. */
function editDistance(from: string, to: string): number {
  const table = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= from.length; row++) {
    const costs = [row];
    for (let column = 1; column <= to.length; column++) {
      const replaced = table[row - 1][column - 1] + (from[row - 1] === to[column - 1] ? 0 : 1);
      const isSwap = row > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const swapped = isSwap ? table[row - 2][column - 2] + 1 : Infinity;
      costs.push(Math.min(replaced, swapped, costs[column - 1] + 1, table[row - 1][column] + 1));
    }
    table.push(costs);
  }
  return table[from.length][to.length];
}

/** The known name that `name` was probably meant to be. */
export function nearMiss(name: string, knownNames: Iterable<string>): string | undefined {
  const word = squash(name);
  let tolerance = Math.min(2, Math.floor(word.length / 3));
  let best: string | undefined;
  for (const known of knownNames) {
    const candidate = squash(known);
    if (Math.abs(candidate.length - word.length) > tolerance) continue;
    const distance = editDistance(word, candidate);
    if (distance > tolerance) continue;
    best = known;
    tolerance = distance - 1;
  }
  return best;
}

/** A sentence to end a message with, or nothing. */
export function suggest(name: string, knownNames: Iterable<string>): string {
  const meant = nearMiss(name, knownNames);
  return meant === undefined ? '' : ` Did you mean ${meant}?`;
}
