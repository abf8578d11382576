import { executeServerCommand } from '@web/test-runner-commands';

let runningTest;
beforeEach(function () {
  runningTest = this.currentTest;
});

/** Runs one of `browser-commands.mjs`. If this browser's driver cannot, the rest of the test is skipped. */
export async function command(name, payload) {
  const result = await executeServerCommand(name, payload);
  if (result?.isLacking) runningTest.skip();
  return result;
}
