// Runs the suites that are named, or all of them, and prints Markdown tables. Fails if a target is missed.
import { cpus } from 'node:os';
import { misses } from './harness/results.mjs';

const SUITES = ['layout', 'scene', 'frames', 'gpu', 'controls', 'world', 'screens', 'size', 'wide'];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const unknown = wanted.filter((name) => !SUITES.includes(name));
if (unknown.length > 0)
  throw new Error(`No suite is named ${unknown.join(' or ')}. There are: ${SUITES.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}`);
for (const name of wanted) await (await import(`./${name}/suite.mjs`)).run();
if (misses.length > 0) {
  console.log(`\nMissed: ${misses.join('; ')}`);
  process.exitCode = 1;
}
