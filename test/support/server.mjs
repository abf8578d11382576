import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { after, before } from 'node:test';
import { browserName } from './drivers/launch.mjs';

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

export const CONSOLE_WATCH = 'test/support/drivers/console-watch.js';

/** Has a page in WebKit watch its console from its start. */
export function watched(html, address) {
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
