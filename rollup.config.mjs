import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

/** A minifier leaves strings alone, and these two modules are mostly GLSL and CSS. */
const trimEmbeddedCode = {
  name: 'trim-embedded-code',
  transform(code, id) {
    if (!/(shaders|host-view)\.js$/.test(id)) return null;
    return { code: code.replace(/^ *(\/\/ .*|\/\* .*\*\/)?/gm, ''), map: { mappings: '' } };
  },
};

// `tsc` has already written the module entry points to dist/lib. This makes the plain script from them.
export default {
  input: 'dist/lib/components/index.js',
  output: {
    file: 'dist/game-elements.js',
    format: 'iife',
    name: 'GameElements',
    sourcemap: true,
    // A second copy of the script leaves the first one's classes in place, as the tags belong to those.
    banner: 'if (!globalThis.GameElements) {',
    footer: 'globalThis.GameElements = GameElements; }',
  },
  // Plain ASCII reads the same in a page that declares no encoding.
  plugins: [
    nodeResolve({ browser: true }),
    trimEmbeddedCode,
    terser({ ecma: 2022, compress: { passes: 2 }, format: { ascii_only: true } }),
  ],
};
