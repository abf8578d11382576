import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

// `tsc` has already written the module entry points to dist/lib. This makes the plain scripts from them.
const LIB = resolve('dist/lib');
const CORE = resolve(LIB, 'components/index.js');
const PHYSICS = resolve(LIB, 'components/physics.js');
const PHYSICS_FILES = [
  PHYSICS,
  ...readdirSync(resolve(LIB, 'src/physics'))
    .filter((name) => name.endsWith('.js'))
    .map((name) => resolve(LIB, 'src/physics', name)),
];

/** Each name that an add-on takes from the core, with its module. */
function borrowedBy(files) {
  const imports = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/^import \{([^}]+)\} from ["'](\..+)["']/gm)].map(
      ([, names, path]) => [names, resolve(dirname(file), path)],
    ),
  );
  const outside = imports.filter(([, module]) => !files.includes(module));
  return new Map(outside.flatMap(([names, module]) => names.match(/\w+/g).map((name) => [name, module])));
}

const borrowed = borrowedBy(PHYSICS_FILES);
const exportLine = (what, module) => `export ${what} from ${JSON.stringify(module)};`;

/** The core script lends its own classes to the add-on scripts, as `GameElements.internals`. */
const VIRTUAL = {
  '\0core': exportLine('*', CORE) + exportLine('* as internals', '\0internals'),
  '\0internals': [...borrowed].map(([name, module]) => exportLine(`{ ${name} }`, module)).join(''),
};
const virtualModules = {
  name: 'virtual-modules',
  resolveId: (id) => (id in VIRTUAL ? id : null),
  load: (id) => VIRTUAL[id],
};

/** A minifier leaves strings alone, and these two modules are mostly GLSL and CSS. */
const trimEmbeddedCode = {
  name: 'trim-embedded-code',
  transform(code, id) {
    if (!/(shaders|host-view)\.js$/.test(id)) return null;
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
  {
    input: PHYSICS,
    external: (id, importer) =>
      id.startsWith('.') &&
      importer?.startsWith(LIB) &&
      !PHYSICS_FILES.includes(resolve(dirname(importer), id)),
    output: {
      ...output,
      file: 'dist/game-elements-physics.js',
      extend: true,
      globals: () => 'GameElements.internals',
      banner: `if (!globalThis.GameElements) console.error('game-elements-physics.js needs game-elements.js. Load that first.');
        else if (!GameElements.RigidBody) {`,
      footer: '}',
    },
    plugins,
  },
];
