import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../../scripts/browsers.mjs';

const BENCH = fileURLToPath(new URL('..', import.meta.url));
const LIB = fileURLToPath(new URL('../../../dist/lib/', import.meta.url));
const TYPES = { js: 'text/javascript', wasm: 'application/wasm' };

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [BENCH + entry],
    alias: {
      'game-elements/physics': `${LIB}components/physics.js`,
      'game-elements/engine': `${LIB}src/engine.js`,
      'game-elements': `${LIB}components/index.js`,
    },
    external: ['fs'],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return outputFiles[0].contents;
}

async function answer(path) {
  if (path.endsWith('.wasm')) return readFile(`${BENCH}node_modules/taffy-layout/pkg/taffy_wasm_bg.wasm`);
  if (path.endsWith('.js')) return bundle(path.slice(1));
  return `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0">
    <script type="module">globalThis.contender = import('${path}.js')</script>`;
}

/** Runs `action` with a function that opens a module of this folder in a window of its own. */
export async function withBrowser(flags, action) {
  const server = createServer(async ({ url }, response) => {
    response.writeHead(200, {
      'Content-Type': TYPES[url.split('.').at(-1)] ?? 'text/html',
      // An isolated page has a timer of 5 µs, in place of 100.
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    });
    response.end(await answer(url));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const options = launchOptions(['--js-flags=--expose-gc', '--enable-precise-memory-info', ...flags]);
  const browser = await puppeteer.launch({ ...options, protocolTimeout: 900_000 });
  try {
    return await action(async (module) => {
      const page = await (await browser.createBrowserContext()).newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.stack));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.setViewport({ width: 1280, height: 720 });
      await page.goto(`http://127.0.0.1:${server.address().port}/${module}`);
      const call = async (name, ...parameters) => {
        const result = await page.evaluate(
          async (name, parameters) => (await globalThis.contender)[name](...parameters),
          name,
          parameters,
        );
        // Work that was refused or cut short would count as fast.
        if (errors.length > 0) throw new Error(`${module}: ${errors[0]}`);
        return result;
      };
      return { page, call, close: () => page.browserContext().close() };
    });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Returns the trace's events. */
export async function stopTracing(page) {
  return JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
}
