import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useBrowser } from '../support/real-browser.mjs';
import { useServer } from '../support/server.mjs';

const { open } = useBrowser();

const host = (
  renderer,
  color,
) => `<game-canvas width="200" height="60" renderer="${renderer}" style="padding: 4px">
  <game-box x="10" y="5" width="90" height="30" background="${color}"></game-box></game-canvas>`;

describe("the GPU's picture, as it reaches the screen", () => {
  const files = {};
  const address = useServer(files);

  /** Of an idle host, of that and a second one, and of the first alone again. */
  async function screenshots(renderer) {
    files['page.html'] =
      `<!doctype html><link rel="icon" href="data:,"><script src="/dist/game-elements.js"></script>${host(renderer, 'red')}`;
    const page = await open(address('page.html'));
    const shoot = async () => {
      const renderers = await page.$$eval('game-canvas', async (hosts) => {
        await Promise.all(hosts.map(({ ready }) => ready));
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        return hosts.map(({ activeRenderer }) => activeRenderer);
      });
      assert.deepEqual([...new Set(renderers)], [renderer]);
      return page.screenshot({ encoding: 'base64' });
    };
    const alone = await shoot();
    await page.evaluate(
      (markup) => document.body.insertAdjacentHTML('beforeend', markup),
      host(renderer, 'blue'),
    );
    const together = await shoot();
    await page.evaluate(() => {
      document.body.lastChild.remove();
      document.querySelector('game-box').x = 50;
    });
    return [alone, together, await shoot()];
  }

  it('is that of Canvas 2D, for a lone host and when another comes and goes', async () => {
    const expected = await screenshots('canvas');
    assert.equal(new Set(expected).size, 3);
    const actual = await screenshots('webgl');
    assert.deepEqual(
      actual.map((picture, index) => picture === expected[index]),
      [true, true, true],
    );
  });
});
