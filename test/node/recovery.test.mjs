import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { needing, useBrowser } from '../support/real-browser.mjs';
import { useServer } from '../support/server.mjs';

const SCRIPTS = '<!doctype html><script src="dist/game-elements.js"></script>';

const files = {};
const served = useServer(files);
const { open, takeMessages } = useBrowser();

describe('a game recovers', () => {
  it('from a hidden tab, with a first dt of 0 and no key left down', needing('tabs'), async () => {
    files['game.html'] = `${SCRIPTS}<game-canvas></game-canvas>`;
    const page = await open(served('game.html'));
    await page.$eval('game-canvas', ({ game }) => {
      game.onUpdate = (dt) => window.steps?.push(dt);
      document.addEventListener('visibilitychange', () => (window.steps = []));
    });
    await page.keyboard.down('KeyD');
    const other = await page.browser().newPage();
    await setTimeout(400);
    assert.deepEqual(await page.evaluate('[document.hidden, steps]'), [true, []]);
    await other.close();
    await page.bringToFront();
    await page.waitForFunction('steps.length > 2');
    assert.deepEqual(
      await page.$eval('game-canvas', ({ game }) => [
        window.steps[0],
        window.steps[1] > 0,
        game.input.isHeld('KeyD'),
      ]),
      [0, true, false],
    );
  });

  it('from an image that failed, once it is there and asked for again', async () => {
    files['game.html'] = `${SCRIPTS}<game-canvas><game-sprite src="late.svg"></game-sprite></game-canvas>`;
    const page = await open(served('game.html'));
    assert.match(
      (await takeMessages()).join(),
      /<game-sprite> src="late.svg": expected the address of an image/,
    );
    files['late.svg'] = '<svg xmlns="http://www.w3.org/2000/svg" width="12" height="9"/>';
    const width = await page.$eval('game-canvas', async (host) => {
      const copy = host.appendChild(host.firstChild.cloneNode());
      await host.ready;
      return copy.rect.width;
    });
    assert.equal(width, 12);
  });
});
