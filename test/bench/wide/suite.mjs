import { withBrowser } from '../harness/pages.mjs';
import { printHeader, printRow } from '../harness/results.mjs';

const WAYS = process.env.WAYS?.split(',') ?? ['attributes', 'properties', 'engine'];
const COUNTS = process.env.COUNTS?.split(',').map(Number) ?? [100, 10_000, 100_000];
const PHASES = ['build', 'change', 'remove'];
/** Of the time for each object, when there are ten times as many. Quadratic work would give 10. */
const MOST_GROWTH = 4;
/** Below this many microseconds for each object, growth is the timer's noise. */
const LEAST_THAT_COUNTS = 2;

/** A count that would take longer, even with no growth, is left out, and its tag misses the target. */
const MOST_MICROSECONDS = 90e6;

const sum = (numbers) => numbers.reduce((total, each) => total + each);

async function measureAll(open, tag, way) {
  const { call, close } = await open('wide/elements');
  await call('measure', tag, way, 100);
  const rows = [];
  for (const count of COUNTS) {
    const isHopeless = rows.length > 1 && sum(rows.at(-1)) * count > MOST_MICROSECONDS;
    if (isHopeless) break;
    rows.push((await call('measure', tag, way, count)).map((time) => (1000 * time) / count));
  }
  await close();
  return rows;
}

export async function run() {
  await withBrowser(['--disable-gpu'], async (open) => {
    const tags =
      process.env.TAGS?.split(',').map((name) => `game-${name}`) ??
      (await (await open('wide/elements')).call('tags'));
    const counts = COUNTS.map((count) => count.toLocaleString('en')).join(' / ');
    printHeader(`Every tag: µs each to build, change and remove, at ${counts}`, [
      'Tag',
      ...WAYS,
      'Most growth',
    ]);
    for (const tag of tags) {
      const results = [];
      for (const way of WAYS) results.push(await measureAll(open, tag, way));
      const growths = results.flatMap((rows, way) =>
        PHASES.map((phase, index) => ({
          factor: rows.at(-1)[index] / Math.max(LEAST_THAT_COUNTS, rows.at(-2)[index]),
          where: `${phase}, ${WAYS[way]}`,
        })),
      );
      const [{ factor, where }] = growths.sort((a, b) => b.factor - a.factor);
      const cells = results.map((rows) => rows.map((row) => Math.round(sum(row))).join(' / '));
      const isWhole = results.every((rows) => rows.length === COUNTS.length);
      printRow(
        [`\`${tag}\``, ...cells, `${factor.toFixed(1)}× (${where})`],
        isWhole && factor <= MOST_GROWTH,
      );
    }
  });
}
