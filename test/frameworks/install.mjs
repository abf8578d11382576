// Installs the frameworks, and the kit as it is packed, so that its types are found as in a user's project.
import { execSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const run = (command) =>
  execSync(command, { cwd: import.meta.dirname, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

run('npm ci --engine-strict --no-audit --no-fund');
const tarball = run('npm pack ../.. --ignore-scripts --silent').trim().split('\n').at(-1);
run(`npm install --no-save --no-audit --no-fund --ignore-scripts ./${tarball}`);
rmSync(new URL(tarball, import.meta.url));
