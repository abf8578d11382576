import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

const pathOf = (specifier) =>
  specifier.startsWith('/') ? specifier : fileURLToPath(import.meta.resolve(specifier));

/** The chunks that Rollup makes of an entry or a file, with all its exports. The first is loaded at once. */
export async function bundled(specifier, plugins = []) {
  const bundle = await rollup({
    input: pathOf(specifier),
    plugins: [nodeResolve({ browser: true }), ...plugins],
    preserveEntrySignatures: 'allow-extension',
  });
  return (await bundle.generate({ format: 'es' })).output;
}

/** In kilobytes. */
export async function gzippedSizes() {
  const sizeOf = (code) => gzipSync(code, { level: 9 }).length / 1000;
  const [layout] = await bundled('game-elements/layout', [terser()]);
  return {
    script: sizeOf(readFileSync(pathOf('game-elements/dist/game-elements.js'))),
    layout: sizeOf(layout.code),
  };
}
