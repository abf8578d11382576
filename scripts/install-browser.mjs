import { spawnSync } from 'node:child_process';
import { BROWSERS, findBrowser, findProgram, isRoot } from './browsers.mjs';

/** Those of the scripts that the tests break lines in. */
const FONTS = ['fonts-liberation', 'fonts-noto-core', 'fonts-noto-cjk', 'fonts-noto-color-emoji'];

function succeeds(command, stdio = 'ignore') {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command[0], command.slice(1), { stdio, env }).status === 0;
}

function install(packages) {
  const prefix = isRoot ? [] : ['sudo', '-n'];
  if (!succeeds([...prefix, 'apt-get', '--version'])) return;
  console.log(`Installing ${packages.join(', ')}…`);
  succeeds([...prefix, 'apt-get', 'update', '-qq'], 'inherit');
  succeeds([...prefix, 'apt-get', 'install', '-y', '-qq', ...packages], 'inherit');
}

/** Firefox has WebGL2 only in a window, and WebKit runs in nothing else. */
export const needsXvfb = (name) => name !== 'chromium' && process.platform === 'linux';

/** Installs Debian's packages for a browser that is missing. Throws if it is missing still. */
export function installBrowser(name) {
  const { variable, packages } = BROWSERS[name];
  const wanted = [...packages, ...(needsXvfb(name) ? ['xvfb', 'xauth'] : []), ...FONTS];
  const isThere = () => findBrowser(name) && (!needsXvfb(name) || findProgram('xvfb-run'));
  if (process.env[variable] && !findBrowser(name))
    throw new Error(
      `${variable} is ${process.env[variable]}, but there is no such file. Correct it, or unset it.`,
    );
  if (!isThere()) install(wanted);
  if (isThere()) return;
  throw new Error(`The tests need ${name}, and did not find it.
On Debian:  sudo apt-get install ${wanted.join(' ')}
Elsewhere:  install it, and set ${variable} to its program if that is not on PATH.`);
}
