import assert from 'node:assert/strict';
import { it } from 'node:test';
import { centreOf, useBrowser } from '../support/real-browser.mjs';
import { STRICT_POLICY, useServer } from '../support/server.mjs';

const TRAP = '<img src=x onerror=alert(1)>';
const SCRIPTS = ['', '-physics', '-inspector']
  .map((name) => `<script src="dist/game-elements${name}.js"></script>`)
  .join('');
const MARKUP = `<game-canvas width="600" height="260">
  <game-column gap="4" name="${TRAP}">
    <game-text text="${TRAP}"></game-text>
    <game-text-box label="${TRAP}" value="${TRAP}"></game-text-box>
    <game-select label="Pick" options="${TRAP}, b"></game-select>
    <game-scroll height="30"><game-sprite src="demo/art/gem.svg" alt="${TRAP}"></game-sprite></game-scroll>
  </game-column>
  <game-box id="crate" x="500" width="9" height="9"><game-rigid-body type="dynamic"></game-rigid-body><game-box-collider></game-box-collider></game-box>
</game-canvas><game-inspector></game-inspector>`;

const served = useServer({ 'strict.html': `<!doctype html>${SCRIPTS}${MARKUP}` }, STRICT_POLICY);
const { open } = useBrowser();

function countTraps() {
  const count = (root) =>
    [...root.querySelectorAll('*')].reduce(
      (sum, each) => sum + Number(each.localName === 'img') + (each.shadowRoot ? count(each.shadowRoot) : 0),
      0,
    );
  return count(document);
}

it('runs every plain script under a strict policy with Trusted Types, and makes no markup of text', async () => {
  const page = await open(served('strict.html'));
  await page.mouse.click(...(await centreOf(page, 'game-select')));
  await page.keyboard.press('Escape');
  const shown = await page.$eval('game-inspector', async ({ shadowRoot: root }) => {
    const settle = () => new Promise((resolve) => setTimeout(resolve, 50));
    const texts = [];
    for (const row of [...root.querySelectorAll('[role=treeitem]')].slice(1, 7)) {
      row.click();
      await settle();
      for (const button of root.querySelectorAll('.toolbar button'))
        if (/markup|prefab/.test(button.textContent)) button.click();
      await settle();
      texts.push(root.querySelector('h2').textContent);
    }
    return [texts, getComputedStyle(root.querySelector('section')).display];
  });
  assert.deepEqual([shown[0].filter((text) => text.includes(TRAP)).length, shown[1]], [3, 'grid']);
  assert.equal(await page.evaluate(countTraps), 0);
  assert.ok(await page.$eval('#crate', ({ y }) => y > 0));
});
