export const OURS = 'game-elements';

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Lets the contenders take turns, and returns each one's median. */
export async function takeTurns(contenders, rounds, measure) {
  const times = new Map([...contenders.keys()].map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, contender] of contenders) times.get(name).push(await measure(contender, name));
  }
  return new Map([...times].map(([name, values]) => [name, median(values)]));
}

export function formatTime(milliseconds) {
  const [value, unit] = milliseconds < 0.1 ? [milliseconds * 1000, 'µs'] : [milliseconds, 'ms'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function formatGrowth(share) {
  return `${share < 0 ? '' : '+'}${(100 * share).toFixed(0)}%`;
}

/** The rows that fell short of their target. */
export const misses = [];

export function printHeader(title, columns) {
  console.log(`\n### ${title}\n\n| ${columns.join(' | ')} |\n|${' --- |'.repeat(columns.length)}`);
}

export function printRow(cells, isMet = true) {
  console.log(`| ${cells.join(' | ')}${isMet ? '' : ' (missed)'} |`);
  if (!isMet) misses.push(cells[0]);
}

export function printRaceHeader(title, names) {
  printHeader(title, ['Work', ...names, 'Ratio', 'Target']);
}

/** The ratio is the best rival's time over ours. */
export function printRace(label, times, target, rivals = [...times.keys()].filter((name) => name !== OURS)) {
  const ratio = Math.min(...rivals.map((name) => times.get(name))) / times.get(OURS);
  const cells = [
    label,
    ...[...times.values()].map(formatTime),
    `${Number(ratio.toPrecision(ratio < 10 ? 3 : 2))}×`,
    target ? `${target}×` : '–',
  ];
  printRow(cells, !target || ratio >= target);
}
