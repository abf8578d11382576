import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { lacks } from './drivers/abilities.mjs';
import { browserName, launch } from './drivers/launch.mjs';

export const fileUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.png': 'image/png',
};

export const STRICT_POLICY = {
  'Content-Security-Policy': "default-src 'self'; require-trusted-types-for 'script'",
};

const CONSOLE_WATCH = 'test/support/drivers/console-watch.js';

const runScript = (page, code) => page.evaluate(`(() => {\n${code}\n})()`);

/** Has a page in WebKit watch its console from its start. */
function watched(html, address) {
  const isText = typeof html === 'string';
  return browserName === 'webkit' && isText
    ? html.replace(/(?=<script)|$/, `<script src="${address}"></script>`)
    : html;
}

/** Serves `files`, by path, and the checkout to a test file. Returns a function that gives a path's address. */
export function useServer(files = {}, headers = {}) {
  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, 'http://localhost').pathname.slice(1);
    const content = files[path] ?? (await readFile(new URL(fileUrl(path))).catch(() => undefined));
    response.writeHead(content || path === 'favicon.ico' ? 200 : 404, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      ...headers,
    });
    if (typeof content === 'function') content(response);
    else
      response.end(
        content && path.endsWith('.html') ? watched(String(content), `/${CONSOLE_WATCH}`) : content,
      );
  });
  before(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  after(() => server.close().closeAllConnections());
  return (path, name = '127.0.0.1') => `http://${name}:${server.address().port}/${path}`;
}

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
