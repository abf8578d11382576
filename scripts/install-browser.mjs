// Makes sure that the tests have a browser, and the fonts of the scripts that they break lines in.
import { spawnSync } from 'node:child_process';
import { findChromium, isRoot } from './chromium.mjs';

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
  succeeds([...prefix, 'apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages], 'inherit');
}

if (process.env.CHROME_PATH && findChromium() === undefined) {
  console.error(
    `CHROME_PATH is ${process.env.CHROME_PATH}, but there is no such file. Correct it, or unset it.`,
  );
  process.exit(1);
}
if (findChromium() === undefined) install(['chromium', ...FONTS]);
if (findChromium() === undefined) {
  console.error(`The tests need Chromium or Chrome, and found neither.
On Debian:  sudo apt-get install chromium ${FONTS.join(' ')}
Elsewhere:  install Chrome, and set CHROME_PATH to its program if it is not on PATH.`);
  process.exit(1);
}
