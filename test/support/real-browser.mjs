import assert from 'node:assert/strict';
import { CONSOLE_WATCH, fileUrl, watched } from './server.mjs';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { lacks } from './drivers/abilities.mjs';
import { browserName, launch } from './drivers/launch.mjs';

// The package and framework tests take it from here.

const runScript = (page, code) => page.evaluate(`(() => {\n${code}\n})()`);

/** With no GPU, the browser has to read back each WebGL frame, and its driver remarks on that. */
const isComplaint = (message) =>
  ['warn', 'error'].includes(message.type()) && !message.text().includes('GPU stall due to ReadPixels');

/** Gives a test file a browser for one whole page at a time. A complaint on its console that the test does not take fails it. */
export function useBrowser() {
  const folder = mkdtempSync(join(tmpdir(), 'game-elements-'));
  const messages = [];
  let browser;
  let page;
  before(async () => (browser = await launch()));
  afterEach(async () => {
    await closePage();
    assert.deepEqual(messages.splice(0), []);
  });
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function takeMessages() {
    const kept =
      page && browserName === 'webkit' ? await page.evaluate(() => window.complaints?.splice(0) ?? []) : [];
    // Puppeteer adds what else was logged: the element.
    return [...messages.splice(0), ...kept].map((message) =>
      message.replace(/ (\[node \w+\]|JSHandle[@:]\w+)$/, ''),
    );
  }

  async function closePage() {
    messages.push(...(await takeMessages()));
    await page?.close();
    page = undefined;
  }

  async function open(url, viewport = { width: 1280, height: 720 }, { isUntouched = false } = {}) {
    await closePage();
    page = await browser.newPage();
    page.on?.('console', (message) => isComplaint(message) && messages.push(message.text()));
    page.on?.('pageerror', (error) => messages.push(error.message));
    await page.setViewport(viewport);
    await page.goto(url);
    if (isUntouched) return page;
    if (browserName === 'webkit') await runScript(page, await readFile(new URL(fileUrl(CONSOLE_WATCH))));
    await page.evaluate(async () => {
      await Promise.all([...document.querySelectorAll('game-canvas')].map((host) => host.ready));
      await new Promise((resolve) => setTimeout(resolve, 20));
    });
    return page;
  }

  function openSaved(content, options) {
    const path = join(folder, 'page.html');
    writeFileSync(path, watched(content, fileUrl(CONSOLE_WATCH)));
    return open(pathToFileURL(path).href, undefined, options);
  }

  return { open, openSaved, takeMessages };
}

/** Options for a test that needs something of the browser's driver. */
export const needing = (ability) => ({ skip: lacks(ability) && `${browserName}'s driver lacks ${ability}` });

/** The middle of an element's drawn box, in the page's pixels. */
export function centreOf(page, selector) {
  return page.$eval(selector, (element) => {
    const host = element.closest('game-canvas');
    const outer = host.getBoundingClientRect();
    const scale = Math.min(outer.width / host.game.width, outer.height / host.game.height);
    const { x, y, width, height } = element.rect;
    return [
      outer.x + outer.width / 2 + scale * (x + (width - host.game.width) / 2),
      outer.y + outer.height / 2 + scale * (y + (height - host.game.height) / 2),
    ];
  });
}

/** What axe-core finds wrong with a page, each as its rule and the elements that break it. */
export async function accessibilityFaults(page) {
  await runScript(page, axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ iframes: false }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}
