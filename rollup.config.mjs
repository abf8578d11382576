import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { playgroundFiles } from './scripts/playground-files.mjs';
import { addOnAt, borrowedBy, CORE } from './scripts/add-ons.mjs';

// `tsc` has already written the module entry points to dist/lib. This makes the plain scripts from them.
const ADD_ONS = [
  addOnAt('physics', 'src/physics', 'RigidBody'),
  addOnAt('inspector', 'components/inspector', 'GameInspector'),
];

const exportLine = (what, module) => `export ${what} from ${JSON.stringify(module)};`;

/** The core script lends its own classes to the add-on scripts, as `GameElements.internals`. */
const VIRTUAL = {
  '\0core': exportLine('*', CORE) + exportLine('* as internals', '\0internals'),
  '\0internals': [...borrowedBy(ADD_ONS)].map(([name, module]) => exportLine(`{ ${name} }`, module)).join(''),
};
const virtualModules = {
  name: 'virtual-modules',
  resolveId: (id) => (id in VIRTUAL ? id : null),
  load: (id) => VIRTUAL[id],
};

/** A minifier leaves strings alone, and these modules are mostly GLSL and CSS. */
const trimEmbeddedCode = {
  name: 'trim-embedded-code',
  transform(code, id) {
    if (!/(shaders|host-view|inspector.styles)\.js$/.test(id)) return null;
    return { code: code.replace(/^ *(\/\/ .*|\/\* .*\*\/)?/gm, ''), map: { mappings: '' } };
  },
};

// Plain ASCII reads the same in a page that declares no encoding.
const plugins = [
  virtualModules,
  nodeResolve({ browser: true }),
  trimEmbeddedCode,
  terser({ ecma: 2022, compress: { passes: 2 }, format: { ascii_only: true } }),
];
const output = { format: 'iife', name: 'GameElements', sourcemap: true };

// A second copy of a script leaves the first one's classes in place, as the tags belong to those.
export default [
  {
    input: '\0core',
    output: {
      ...output,
      file: 'dist/game-elements.js',
      banner: 'if (!globalThis.GameElements) {',
      footer: 'globalThis.GameElements = GameElements; }',
    },
    plugins,
  },
  ...ADD_ONS.map(({ name, entry, isBorrowed, mainExport }) => ({
    input: entry,
    external: isBorrowed,
    output: {
      ...output,
      file: `dist/game-elements-${name}.js`,
      extend: true,
      globals: () => 'GameElements.internals',
      banner: `if (!globalThis.GameElements) console.error('game-elements-${name}.js needs game-elements.js. Load that first.');
        else if (!GameElements.${mainExport}) {`,
      footer: '}',
    },
    plugins,
  })),
  {
    input: 'demo/playground/main.mjs',
    output: { format: 'iife', file: 'dist/playground.js' },
    plugins: [playgroundFiles(), nodeResolve({ browser: true })],
  },
];
