// Builds dist: the modules and their types, what editors read, the plain scripts and the playground.
import { execSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

rmSync('dist', { recursive: true, force: true });
run('tsc');
// These name the frameworks' own types, which are not installed here.
cpSync('components/frameworks', 'dist/lib/components/frameworks', {
  recursive: true,
  filter: (path) => !/(?<!\.d)\.ts$/.test(path),
});
run('node scripts/describe.mjs');
run('rollup -c --silent');
