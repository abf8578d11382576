import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { launchOptions } from './scripts/chromium.mjs';
import { browserCommands } from './test/support/browser-commands.mjs';
import { heldFiles } from './test/support/held-files.mjs';

export default {
  files: ['test/src/**/*.test.js', 'test/components/**/*.test.js'],
  // Lit's development build warns that it is one.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Pages in the background get no animation frames.
  concurrency: 1,
  // With the back/forward cache on, a page that follows a touched one gets no pointer events for touches.
  browsers: [
    chromeLauncher({
      launchOptions: launchOptions(['--js-flags=--expose-gc', '--disable-back-forward-cache']),
    }),
  ],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
    browserCommands(),
  ],
  middleware: [heldFiles()],
  reporters: [defaultReporter({ reportTestProgress: true })],
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 300_000,
  testRunnerHtml: (framework) => `<!doctype html>
    <html lang="en"><body style="margin: 0; font: 16px sans-serif">
      <script type="module" src="${framework}"></script>
    </body></html>`,
};
