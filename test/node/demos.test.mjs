import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { centreOf, fileUrl, useBrowser } from '../support/real-browser.mjs';

const { open } = useBrowser();

describe('the HUD demo', () => {
  it('shows a hint on hover, and spends mana on a click, at any window size', async () => {
    const page = await open(fileUrl('demo/hud.html'), { width: 900, height: 700, deviceScaleFactor: 1.5 });
    await page.mouse.click(...(await centreOf(page, '[data-name="Fireball"]')));
    const texts = await page.$$eval('#mana game-text, #hint, #log > :last-child', (all) =>
      all.map(({ text }) => text),
    );
    assert.deepEqual(texts, ['65 / 100', 'Fireball hits for 240.', 'Fireball · 25 mana']);
  });
});

describe('the layout demo', () => {
  it('has an example for each layout element, whose picture follows its first control', async () => {
    const page = await open(fileUrl('demo/layout.html'));
    const picture = async () => {
      await page.$eval('game-canvas', (host) => host.ready);
      return (await page.$('game-canvas')).screenshot({ encoding: 'base64' });
    };
    const links = await page.$$('nav a');
    assert.equal(links.length, 10);
    for (const link of links) {
      await link.click();
      await page.waitForFunction(
        () => `#${document.querySelector('[data-controls]').localName}` === location.hash,
      );
      const before = await picture();
      await page.focus('form :is(input, select)');
      await page.keyboard.press('End');
      assert.ok((await picture()) !== before, page.url());
    }
  });
});

describe('Dusk Patrol', () => {
  const glider = (page) =>
    page.$eval('game-canvas', ({ game }) => [game.find('glider').x, game.find('glider').y]);

  it('flies, shoots a bat for its gem, pauses, and restores a save after a reload', async () => {
    const page = await open(fileUrl('demo/dusk-patrol.html'));
    await page.keyboard.down('ArrowUp');
    await page.waitForFunction(() => document.querySelector('[name=glider]').y < 200);
    await page.keyboard.up('ArrowUp');

    await page.keyboard.down('Space');
    // Holds every bat in the line of fire.
    await page.$eval('game-canvas', ({ game }) => {
      game.onUpdate = () => {
        const { y, parent } = game.find('glider');
        for (const object of parent.children)
          if (object.src.includes('bat')) Object.assign(object, { y, x: Math.min(object.x, 400) });
      };
    });
    await page.waitForFunction(() => document.getElementById('score').text !== '0');

    for (const key of ['p', 'k']) await page.keyboard.press(key);
    const saved = [await glider(page), await page.$eval('#score', ({ text }) => text)];
    await page.reload();
    await page.$eval('game-canvas', (host) => host.ready);
    await page.keyboard.press('l');
    await page.$eval('game-canvas', (host) => host.ready);
    assert.deepEqual([await glider(page), await page.$eval('#score', ({ text }) => text)], saved);
    await page.keyboard.press('p');
    assert.equal(await page.$eval('game-canvas', ({ paused }) => paused), false);
  });
});
