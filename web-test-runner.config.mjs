import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';

import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { RunnerLauncher } from './test/support/drivers/runner-launcher.mjs';
import { browserCommands } from './test/support/browser-commands.mjs';
import { heldFiles } from './test/support/held-files.mjs';

export default {
  files: ['test/src/**/*.test.js', 'test/components/**/*.test.js'],
  // Lit's development build warns that it is one.
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: [new RunnerLauncher()],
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
