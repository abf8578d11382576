import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { fileUrl, useBrowser } from '../support/real-browser.mjs';

const { open, openSaved } = useBrowser();

const markup = (
  script,
  image,
  renderer,
) => `<!doctype html><link rel="icon" href="data:,"><script src="${script}"></script>
  <game-canvas width="200" height="100" renderer="${renderer}"><game-sprite src="${image}" tint="orange" slice="9" width="150" height="80"></game-sprite>
  <game-text color="white">Over it</game-text></game-canvas>`;

describe('an image that WebGL may not read', () => {
  const files = {
    '/kit.js': readFileSync(new URL(fileUrl('dist/game-elements.js'))),
    '/image.png': readFileSync(new URL(fileUrl('docs/hud.png'))),
  };
  const server = createServer(({ url }, response) => response.end(files[url]));
  const address = (name, path) => `http://${name}:${server.address().port}${path}`;
  before(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  after(() => server.close().closeAllConnections());

  async function outcome(page) {
    return [
      await page.$eval('game-canvas', (host) => host.activeRenderer),
      await page.screenshot({ encoding: 'base64' }),
    ];
  }

  function served(imageHost, renderer) {
    files['/'] = markup('/kit.js', address(imageHost, '/image.png'), renderer);
    return open(address('127.0.0.1', '/')).then(outcome);
  }

  it('is still drawn, from another origin and from file://', async () => {
    assert.equal((await served('127.0.0.1', 'webgl'))[0], 'webgl');
    const expected = await served('127.0.0.1', 'canvas');
    assert.deepEqual(await served('localhost', 'webgl'), expected);
    const saved = await openSaved(markup(fileUrl('dist/game-elements.js'), fileUrl('docs/hud.png'), 'webgl'));
    assert.deepEqual(await outcome(saved), expected);
  });
});
