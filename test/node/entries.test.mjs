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

  it('runs physics', async () => {
    const [{ Game, Box }, { RigidBody }] = await Promise.all([
      import('game-elements/engine'),
      import('game-elements/physics'),
    ]);
    const box = new Game().add(new Box());
    box.addComponent(RigidBody, { type: 'kinematic', velocity: '60 0' });
    box.game.step();
    assert.equal(box.x, 1);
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

  it('lends its classes to the physics script, and holds no physics itself', async () => {
    const physics = TAG.replace('.js', '-physics.js');
    const page = await openSaved(physics + TAG + physics + physics);
    assert.deepEqual(takeMessages(), ['game-elements-physics.js needs game-elements.js. Load that first.']);
    assert.ok(await page.evaluate('new GameElements.RigidBody() instanceof GameElements.Component'));
    assert.doesNotMatch(readFileSync(new URL(SCRIPT), 'utf8'), /m_fixtureList/);
  });

  it('plays a sound only after a gesture, with no complaint from the browser', async () => {
    const sound = `data:audio/wav;base64,${Buffer.concat([Buffer.from('UklGRiQBAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQABAAA=', 'base64'), Buffer.alloc(256, 128)]).toString('base64')}`;
    const heard = [];
    const listener = `<script>addEventListener('game-audio-end', () => console.log('ended'))</script>`;
    // Puppeteer's own `evaluate` counts as a gesture.
    const page = await openSaved(
      `${TAG}${listener}<game-canvas><game-audio-source play-on-start src="${sound}"></game-audio-source></game-canvas>`,
      { isUntouched: true },
    );
    page.on('console', (message) => heard.push(message.text()));
    await new Promise((resolve) => setTimeout(resolve, 700));
    assert.deepEqual(heard, []);
    await Promise.all([new Promise((resolve) => page.once('console', resolve)), page.mouse.click(9, 9)]);
    assert.deepEqual(heard, ['ended']);
  });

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
