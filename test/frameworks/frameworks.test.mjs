import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { snippetsIn } from '../support/snippets.mjs';
import { useBrowser } from '../support/real-browser.mjs';
import { useServer } from '../support/server.mjs';
import { bundle, FRAMEWORKS, typeErrors, withFile } from './tools.mjs';

const files = {};
const served = useServer(files);
const { open } = useBrowser();
const snippets = snippetsIn('docs/frameworks.md');

async function start(folder, query) {
  const page = await open(
    served(`${folder}/${query.includes('hydrate') ? 'rendered' : 'empty'}.html?${query}`),
  );
  await page.waitForFunction(() => window.isStarted);
  return page;
}

async function settle(page) {
  await page.evaluate(async () => {
    for (let round = 0; round < 3; round++) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      await window.find('game-canvas').ready;
    }
  });
}

async function click(page, selector) {
  await settle(page);
  const { x, y } = await page.evaluate((wanted) => window.find(wanted).rect, selector);
  await page.mouse.click(x + 12, y + 12);
  await settle(page);
}

const read = (page, selector, name) =>
  page.evaluate((wanted, key) => window.find(wanted)?.[key], selector, name);

for (const [name, { extension, language }] of Object.entries(FRAMEWORKS)) {
  describe(name, () => {
    const inventory = `${name}/Inventory.${extension}`;
    const source = readFileSync(new URL(inventory, import.meta.url), 'utf8');
    before(async () => Object.assign(files, await bundle(name, inventory, name)));

    for (const query of ['kit=first', 'kit=last', 'hydrate&kit=first', 'hydrate&kit=last']) {
      it(`binds values, hears events, reorders, fills a list and unmounts: ${query}`, async () => {
        const page = await start(name, query);
        const chosen = () =>
          Promise.all([
            read(page, '#weight', 'text'),
            read(page, '#items', 'opacity'),
            read(page, '#title', 'fontSize'),
          ]);
        if (query.includes('hydrate'))
          assert.ok(await page.evaluate(() => window.serverHost === window.find('game-canvas')));

        await click(page, '#Bow');
        assert.deepEqual(await chosen(), ['2 kg', 0.5, 24]);
        await click(page, '#Bow');
        assert.deepEqual(await chosen(), [undefined, 1, 16]);

        await click(page, '#owner');
        await page.keyboard.press('End');
        await page.keyboard.type('na');
        await settle(page);
        assert.equal(await read(page, '#title', 'text'), "Wrenna's bag");

        await page.evaluate(() => (window.find('#Cape').object.tag = 'kept'));
        await click(page, '#rotate');
        const row = await page.evaluate(() =>
          window.find('#items').object.children.map(({ text, tag, rect }) => `${text} ${rect.x} ${tag}`),
        );
        assert.deepEqual(row, ['Cape 0 kept', 'Axe 84 ', 'Bow 168 ']);
        await click(page, '#owner');
        for (const expected of ['Cape', 'Axe', 'Bow']) {
          await page.keyboard.press('Tab');
          assert.equal(await read(page, ':focus', 'id'), expected);
        }

        await page.evaluate(() => window.find('#log').scrollToIndex(500, 'start'));
        await settle(page);
        const list = await page.evaluate(() => {
          const { rect, children, object } = window.find('#log');
          return [object.game.objectAt(rect.x + 5, rect.y + 5).text, children.length < 20];
        });
        assert.deepEqual(list, ['Entry 500', true]);

        const left = await page.evaluate(async () => {
          const host = window.find('game-canvas');
          window.find('#Axe').object.destroy();
          host.step();
          await window.unmount();
          await new Promise((resolve) => setTimeout(resolve));
          return [host.isConnected, host.game.isMounted];
        });
        assert.deepEqual(left, [false, false]);
      });
    }

    it('passes its type check, which a wrong keyword, value or event fails', async () => {
      const { wrongValue, wrongEvent } = FRAMEWORKS[name];
      const wrong = source
        .replace('"start"', '"sideways"')
        .replace(...wrongValue)
        .replace(...wrongEvent);
      const errors = await withFile(`${name}/GeneratedWrong.${extension}`, wrong, () => typeErrors(name));
      assert.deepEqual(
        errors.filter((line) => !line.includes('GeneratedWrong')),
        [],
      );
      for (const word of [/sideways/, /true|boolean/, /rnge|detil/]) assert.match(errors.join('\n'), word);
    });

    it("checks and runs the manual's snippet", async () => {
      const [{ code }] = snippets.filter(
        (snippet) => snippet.language === language && /game-button/.test(snippet.code),
      );
      const path = `${name}/GeneratedSnippet.${extension}`;
      await withFile(path, code, async () => {
        assert.deepEqual(typeErrors(name), []);
        Object.assign(files, await bundle(name, path, `${name}-snippet`));
      });
      const page = await start(`${name}-snippet`, 'kit=first');
      await click(page, 'game-button');
      assert.equal(await read(page, 'game-text', 'text'), '1 coins');
    });
  });
}
