import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { centreOf, fileUrl, useBrowser } from '../support/real-browser.mjs';

const { openSaved } = useBrowser();

it("runs the README's snippet from a saved file", async () => {
  const [, snippet] = /```html\n(.*?)```/s.exec(readFileSync(new URL(fileUrl('README.md')), 'utf8'));
  const page = await openSaved(snippet.replace('game-elements.js', fileUrl('dist/game-elements.js')));
  await page.mouse.click(...(await centreOf(page, 'game-box')));
  assert.deepEqual(await page.$eval('game-box', ({ background, rect }) => [background, rect.x, rect.width]), [
    'teal',
    16,
    56,
  ]);
});
