import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { bundled } from '../support/bundles.mjs';
import { needing, useBrowser } from '../support/real-browser.mjs';
import { fileUrl, STRICT_POLICY, useServer } from '../support/server.mjs';
import { simulate } from '../support/simulation.js';
import { SILENCE } from '../support/sounds.mjs';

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

  it('knows which tags each entry leaves out, to say so', async () => {
    const { FULL_ENTRY_TAGS, PHYSICS_TAGS } = await import('../../dist/lib/components/audit/mistakes.js');
    const { layoutTypes } = await import('../../dist/lib/src/objects/layout-types.js');
    const { kitTags } = await import('../../dist/lib/components/linking.js');
    await Promise.all([import('game-elements'), import('game-elements/physics')]);
    const known = [
      'game-canvas',
      ...layoutTypes.map(({ typeName }) => typeName),
      ...FULL_ENTRY_TAGS,
      ...PHYSICS_TAGS,
    ];
    assert.deepEqual(known.sort(), [...kitTags].sort());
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
    assert.deepEqual(await takeMessages(), [
      'game-elements-physics.js needs game-elements.js. Load that first.',
    ]);
    assert.ok(await page.evaluate('new GameElements.RigidBody() instanceof GameElements.Component'));
    assert.doesNotMatch(readFileSync(new URL(SCRIPT), 'utf8'), /m_fixtureList/);
  });

  it(
    'plays a sound only after a gesture, with no complaint from the browser',
    needing('gestures'),
    async () => {
      const sound = `data:audio/wav;base64,${SILENCE.toString('base64')}`;
      const heard = [];
      const listener = `<script>addEventListener('game-audio-end', () => console.log('ended'))</script>`;
      // Puppeteer's own `evaluate` counts as a gesture.
      const page = await openSaved(
        `${TAG}${listener}<game-canvas><game-audio-source play-on-start src="${sound}"></game-audio-source></game-canvas>`,
        { isUntouched: true },
      );
      page.on('console', (message) => heard.push(message.text()));
      await setTimeout(700);
      assert.deepEqual(heard, []);
      await Promise.all([new Promise((resolve) => page.once('console', resolve)), page.mouse.click(9, 9)]);
      assert.deepEqual(heard, ['ended']);
    },
  );

  it('takes properties that were set before it loaded, over the attributes', async () => {
    const early = `<script>document.querySelector('game-row').gap = 50; document.querySelector('game-canvas').width = 300</script>`;
    const page = await openSaved(OPENING + CLOSING + early + TAG);
    assert.deepEqual(
      await page.$eval('game-text', (text) => [text.rect.x, text.object.game.width]),
      [60, 300],
    );
  });
});

describe('from a server, under a strict content policy', () => {
  const files = {
    'streamed.html'(response) {
      response.write(`<!doctype html><script src="/dist/game-elements.js"></script>${OPENING}`);
      setTimeout(300).then(() => response.end(CLOSING));
    },
  };
  const served = useServer(files, STRICT_POLICY);

  it('takes streamed markup', async () => {
    assert.deepEqual(await result(await open(served('streamed.html'))), EXPECTED);
  });

  it('bundles game-elements/layout without text, and says so of a text tag', async () => {
    const output = await bundled('game-elements/layout');
    for (const { fileName, code } of output) files[fileName] = code;
    assert.deepEqual(
      output
        .flatMap(({ moduleIds }) => moduleIds)
        .filter((id) => /pretext|game-text|controls|audio/.test(id)),
      [],
    );
    files['layout.html'] =
      `<!doctype html><script type="module" src="/${output[0].fileName}"></script>${OPENING}${CLOSING}`;
    const page = await open(served('layout.html'));
    assert.equal(await page.$eval('#last', (last) => last.rect.x), 15);
    await setTimeout(300);
    assert.match(
      (await takeMessages()).join('|'),
      /^<game-text> is not in game-elements\/layout\. Import game-elements[^|]*$/,
    );
  });
});
