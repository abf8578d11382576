import { expect } from 'chai';

let messages = [];
for (const level of ['warn', 'error']) console[level] = (message) => messages.push(String(message));
addEventListener('error', (event) => messages.push(event.message));
addEventListener('unhandledrejection', (event) => messages.push(String(event.reason)));

/** The warnings and errors so far. Any that a test does not take fail it. */
export function takeMessages() {
  const taken = messages;
  messages = [];
  return taken;
}

afterEach(async () => {
  // Mistakes in markup are reported from a timer.
  await new Promise((resolve) => setTimeout(resolve));
  document.querySelectorAll('[data-fixture]').forEach((fixture) => fixture.remove());
  await Promise.resolve();
  const unexpected = takeMessages();
  expect(unexpected, `on the console: ${unexpected.join(' ')}`).to.deep.equal([]);
});
