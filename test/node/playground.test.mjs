import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { deflateSync } from 'node:zlib';
import { useBrowser } from '../support/real-browser.mjs';
import { fileUrl, useServer } from '../support/server.mjs';

const { open, openSaved, takeMessages } = useBrowser();
const served = useServer();
const linkTo = (markup) => `${served('demo/index.html')}#markup=${deflateSync(markup).toString('base64url')}`;
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const untilText = (page, selector, text) =>
  page.waitForFunction(
    (wanted, words) => document.querySelector(wanted)?.textContent.includes(words),
    {},
    selector,
    text,
  );

/** What the Download button would save. */
function downloaded() {
  return new Promise((resolve) => {
    const { createObjectURL } = URL;
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (file) => (resolve(file.text()), createObjectURL(file));
    document.getElementById('download').click();
  });
}

describe('the playground', () => {
  it('completes a tag, an attribute and a keyword, and keeps the markup in its address', async () => {
    const page = await open(linkTo(' '));
    await page.click('.cm-content');
    for (const [typed, offered] of [
      ['<game-colu', 'game-column'],
      [' main-a', 'main-axis-alignment'],
      ['="space-ev', 'space-evenly'],
    ]) {
      await page.keyboard.type(typed);
      await untilText(page, '.cm-tooltip-autocomplete [aria-selected]', offered);
      // The editor takes no key for a list that has only just opened.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 150)));
      await page.keyboard.press('Enter');
    }
    const before = await page.evaluate('location.hash');
    await page.click('#share');
    await page.waitForFunction((hash) => location.hash !== hash, {}, before);
    await page.reload();
    await untilText(page, '.cm-content', '<game-column main-axis-alignment="space-evenly"');
  });

  it("shows a link's mistakes as text, and gives its scripts nothing of the page", async () => {
    const page = await open(
      linkTo(`<game-canvas><game-row gap="<img src=x>"></game-row></game-canvas>
        <script>for (const reach of [() => parent.document.title, () => localStorage.length]) try { reach() } catch { console.error('refused') }</script>`),
    );
    await untilText(page, '#errors', 'refusedrefused');
    assert.match(await textOf(page, '#errors'), /gap="<img src=x>": expected a number/);
    assert.equal(await page.$$eval('#errors img', (all) => all.length), 0);
    await takeMessages();
  });

  it('refuses a link that is cut short, or that unpacks to too much', async () => {
    await untilText(await open(linkTo('<game-canvas></game-canvas>').slice(0, -9)), '#status', 'damaged');
    await untilText(await open(linkTo(' '.repeat(5_000_000))), '#status', 'limit of 1,000,000 bytes');
  });

  it('leaves focus in the editor when the result has an autofocus, until that is clicked', async () => {
    const page = await open(
      linkTo(`<game-canvas height="100%"><game-button autofocus>Go</game-button><game-action name="jump" keys="J"></game-action></game-canvas>
      <script>addEventListener('game-action', () => console.error('jumped')); addEventListener('load', () => setTimeout(console.error, 300, 'loaded'))</script>`),
    );
    await page.click('.cm-content');
    await page.keyboard.type(' edited');
    await page.waitForFunction(() => document.querySelector('iframe').srcdoc.endsWith('edited'));
    await untilText(page, '#errors', 'loaded');
    assert.equal(await page.evaluate('document.activeElement.role'), 'textbox');
    await page.mouse.click(1100, 200);
    await page.waitForFunction(() => document.activeElement.localName === 'iframe');
    await page.keyboard.press('j');
    await untilText(page, '#errors', 'jumped');
    assert.ok((await takeMessages()).every((message) => /autofocus|loaded|jumped/i.test(message)));
  });

  for (const name of readdirSync(new URL(fileUrl('demo/examples')))) {
    it(`downloads ${name} as one file that draws, from file://`, async () => {
      const page = await open(fileUrl('demo/index.html'));
      await page.$eval(
        '#example',
        (chooser, value) => Object.assign(chooser, { value }).dispatchEvent(new Event('change')),
        name,
      );
      const saved = await openSaved(await page.evaluate(downloaded));
      const colours = await saved.$eval('game-canvas', (host) => {
        // A WebGL canvas can be read only in the task that drew on it.
        host.step(0);
        const canvas = host.shadowRoot.querySelector('canvas');
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        return new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer))
          .size;
      });
      assert.ok(colours > 20, `${colours} colours`);
    });
  }
});
