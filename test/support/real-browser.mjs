import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/chromium.mjs';

export const fileUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
};

/** Serves `files`, by path, and the checkout to a test file. Returns a function that gives a path's address. */
export function useServer(files = {}, headers = {}) {
  const server = createServer(async ({ url }, response) => {
    const path = new URL(url, 'http://localhost').pathname.slice(1);
    const content = files[path] ?? (await readFile(new URL(fileUrl(path))).catch(() => undefined));
    response
      .writeHead(content ? 200 : 404, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        ...headers,
      })
      .end(content);
  });
  before(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
  after(() => server.close().closeAllConnections());
  return (path) => `http://127.0.0.1:${server.address().port}/${path}`;
}

/** With no GPU, the browser has to read back each WebGL frame, and its driver remarks on that. */
const isComplaint = (message) =>
  ['warn', 'error'].includes(message.type()) && !message.text().includes('GPU stall due to ReadPixels');

/** Gives a test file a browser for whole pages. A message on a page's console that the test does not take fails it. */
export function useBrowser() {
  const folder = mkdtempSync(join(tmpdir(), 'game-elements-'));
  const messages = [];
  const pages = [];
  let browser;
  before(async () => (browser = await puppeteer.launch(launchOptions())));
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.close()));
    assert.deepEqual(messages.splice(0), []);
  });
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function open(url, viewport = { width: 1280, height: 720 }, { isUntouched = false } = {}) {
    const page = await browser.newPage();
    pages.push(page);
    page.setDefaultTimeout(Number(process.env.WAIT ?? 30_000));
    page.on('console', (message) => isComplaint(message) && messages.push(message.text()));
    page.on('pageerror', (error) => messages.push(error.message));
    await page.setViewport(viewport);
    await page.goto(url);
    if (isUntouched) return page;
    await page.evaluate(async () => {
      await Promise.all([...document.querySelectorAll('game-canvas')].map((host) => host.ready));
      await new Promise((resolve) => setTimeout(resolve, 20));
    });
    return page;
  }

  function openSaved(content, options) {
    const path = join(folder, 'page.html');
    writeFileSync(path, content);
    return open(pathToFileURL(path).href, undefined, options);
  }

  return { open, openSaved, takeMessages: () => messages.splice(0) };
}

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
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}
