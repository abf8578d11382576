import { start } from '#starter';

const options = new URLSearchParams(location.search);
const target = document.getElementById('app');

/** A Lit app is in a shadow root. */
window.find = (selector) => (target.querySelector('my-app')?.shadowRoot ?? target).querySelector(selector);
window.serverHost = window.find('game-canvas');

async function run() {
  if (options.get('kit') === 'first') await import('game-elements');
  // A server's markup may be drawn long before the framework takes it over.
  await window.serverHost?.ready;
  window.unmount = await start(target, options.has('hydrate'));
  await import('game-elements');
  await window.find('game-canvas').ready;
  window.isStarted = true;
}
run();
