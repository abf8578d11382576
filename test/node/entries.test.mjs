import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { rollup } from 'rollup';
import { fileUrl, useBrowser } from '../support/real-browser.mjs';
import { simulate } from '../support/simulation.js';

const SCRIPT = fileUrl('dist/game-elements.js');
const TAG = `<script src="${SCRIPT}"></script>`;
const OPENING =
  '<game-canvas width="200" height="100"><game-row gap="5"><game-box width="10" height="10"></game-box><game-text>a ';
const CLOSING =
  'b</game-text><game-box id="last" width="10" height="10" background="red"></game-box></game-row></game-canvas>';

const { open, openSaved, takeMessages } = useBrowser();
const result = (page) =>
  page.$eval('#last', (last) => [last.rect.x > 35, last.previousSibling.text, last.object.isMounted]);
const EXPECTED = [true, 'a b', true];

describe('in Node', () => {
  it('runs the engine alone', async () => {
    const { Game, Row, Box } = await import('game-elements/engine');
    const game = new Game({ width: 800, height: 600 });
    const row = game.add(new Row({ gap: 8 }, [new Box({ width: 40, height: 40 })]));
    row.gap = 12;
    game.step(1 / 60);
    assert.deepEqual([row.rect, row.isMounted], [{ x: 0, y: 0, width: 40, height: 40 }, true]);
  });

  it('plays a game to the same state as a browser does', async () => {
    const state = simulate(await import('game-elements/engine'));
    assert.ok(state.length > 3);
    assert.deepEqual(await (await openSaved(TAG)).evaluate(`(${simulate})(GameElements)`), state);
  });

  it('imports every entry, with the same classes', async () => {
    const entries = await Promise.all(
      ['', '/layout', '/engine'].map((entry) => import(`game-elements${entry}`)),
    );
    assert.equal(new Set(entries.map(({ Row }) => Row.prototype)).size, 1);
  });
});

describe('the plain script, from file://', () => {
  for (const [name, content] of Object.entries({
    first: TAG + OPENING + CLOSING,
    last: OPENING + CLOSING + TAG,
    'in the middle of the markup': OPENING + TAG + CLOSING,
    twice: `${TAG}<script>first = GameElements</script>${OPENING}${CLOSING}${TAG}<script>if (first !== GameElements) throw 1</script>`,
    'in a page saved as UTF-16': Buffer.from(
      `\ufeff${TAG.replace('>', ' charset="utf-8">')}${OPENING}${CLOSING}`,
      'utf16le',
    ),
  })) {
    it(`works when it is loaded ${name}`, async () =>
      assert.deepEqual(await result(await openSaved(content)), EXPECTED));
  }

  it('takes properties that were set before it loaded, over the attributes', async () => {
    const early = `<script>document.querySelector('game-row').gap = 50; document.querySelector('game-canvas').width = 300</script>`;
    const page = await openSaved(OPENING + CLOSING + early + TAG);
    assert.deepEqual(
      await page.$eval('game-text', (text) => [text.rect.x, text.object.game.width]),
      [60, 300],
    );
  });
});

describe('from a server', () => {
  const files = { '/kit.js': readFileSync(new URL(SCRIPT)) };
  const server = createServer(({ url }, response) => {
    response.setHeader('Content-Security-Policy', "default-src 'self'; require-trusted-types-for 'script'");
    response.setHeader('Content-Type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    if (url !== '/streamed') return response.end(files[url] ?? '');
    response.write(`<!doctype html><script src="/kit.js"></script>${OPENING}`);
    return setTimeout(() => response.end(CLOSING), 300);
  });
  const address = (path) => `http://127.0.0.1:${server.address().port}${path}`;
  before(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  after(() => server.close().closeAllConnections());

  it('takes streamed markup, under a strict content policy', async () => {
    assert.deepEqual(await result(await open(address('/streamed'))), EXPECTED);
  });

  it('bundles game-elements/layout without text, and says so of a text tag', async () => {
    const bundle = await rollup({
      input: fileURLToPath(import.meta.resolve('game-elements/layout')),
      plugins: [nodeResolve({ browser: true })],
    });
    const { output } = await bundle.generate({ format: 'es' });
    for (const { fileName, code } of output) files[`/${fileName}`] = code;
    assert.deepEqual(
      output.flatMap(({ moduleIds }) => moduleIds).filter((id) => /pretext|game-text/.test(id)),
      [],
    );
    files['/layout'] = `<script type="module" src="/layout.js"></script>${OPENING}${CLOSING}`;
    const page = await open(address('/layout'));
    assert.equal(await page.$eval('#last', (last) => last.rect.x), 15);
    assert.match(
      takeMessages().join('|'),
      /^<game-text> is not in game-elements\/layout\. Import game-elements[^|]*$/,
    );
  });
});
