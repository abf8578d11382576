import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from '../support/real-browser.mjs';
import { fileUrl, useServer } from '../support/server.mjs';

const { open, openSaved } = useBrowser();

const markup = (
  script,
  image,
  renderer,
) => `<!doctype html><link rel="icon" href="data:,"><script src="${script}"></script>
  <game-canvas width="200" height="100" renderer="${renderer}"><game-sprite src="${image}" tint="orange" slice="9" width="150" height="80"></game-sprite>
  <game-text color="white">Over it</game-text></game-canvas>`;

describe('an image that WebGL may not read', () => {
  const files = {};
  const address = useServer(files);

  async function outcome(page) {
    return [
      await page.$eval('game-canvas', (host) => host.activeRenderer),
      await page.screenshot({ encoding: 'base64' }),
    ];
  }

  function served(imageHost, renderer) {
    files['page.html'] = markup('/dist/game-elements.js', address('docs/hud.png', imageHost), renderer);
    return open(address('page.html')).then(outcome);
  }

  it('is still drawn, from another origin and from file://', async () => {
    assert.equal((await served('127.0.0.1', 'webgl'))[0], 'webgl');
    const expected = await served('127.0.0.1', 'canvas');
    assert.deepEqual(await served('localhost', 'webgl'), expected);
    const saved = await openSaved(markup(fileUrl('dist/game-elements.js'), fileUrl('docs/hud.png'), 'webgl'));
    assert.deepEqual(await outcome(saved), expected);
  });
});
