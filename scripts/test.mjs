// Builds, and runs the suites that are named: chromium (the default), firefox, webkit, package and long.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { BROWSERS } from './browsers.mjs';
import { installBrowser, needsXvfb } from './install-browser.mjs';

const SUITES = [...Object.keys(BROWSERS), 'package', 'long'];
const suites = process.argv.length > 2 ? process.argv.slice(2) : ['chromium'];
const NODE_TEST = 'node --test --test-concurrency=1 --test-reporter=spec';
// From version 22 on, `node --test` takes no directory.
const NODE_FILES = readdirSync('test/node')
  .filter((name) => name.endsWith('.test.mjs'))
  .map((name) => `test/node/${name}`);

function run(command, browser = 'chromium', variables = {}) {
  const window = needsXvfb(browser) ? 'xvfb-run -a -s "-screen 0 1400x900x24" ' : '';
  const env = { ...process.env, ...variables, TEST_BROWSER: browser };
  const { status } = spawnSync(window + command, { shell: true, stdio: 'inherit', env });
  if (status !== 0) throw new Error(`Failed in ${browser}: ${command}`);
}

try {
  const unknown = suites.find((suite) => !SUITES.includes(suite));
  if (unknown) throw new Error(`There is no suite "${unknown}": expected ${SUITES.join(', ')}.`);
  for (const suite of suites) installBrowser(suite in BROWSERS ? suite : 'chromium');
  run('npm run build');
  for (const suite of suites) {
    if (suite === 'package') {
      run(`${NODE_TEST} test/package/package.test.mjs`);
      run('node test/frameworks/install.mjs');
      run('npm run lint --prefix test/frameworks');
      run(`${NODE_TEST} test/frameworks/frameworks.test.mjs`);
    } else if (suite === 'long') {
      run(`${NODE_TEST} test/node/long-runs.test.mjs test/node/monkey.test.mjs`, 'chromium', {
        LONG_RUNS: '1',
      });
    } else {
      run('web-test-runner', suite);
      run(`${NODE_TEST} ${NODE_FILES.join(' ')}`, suite);
    }
  }
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
