import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A folder imports only from the rows above its own. */
const LAYERS = [
  ['src/geometry'],
  ['src/platform'],
  ['src/properties'],
  ['src/layout'],
  ['src/paint'],
  ['src/input'],
  ['src/scene'],
  ['src/objects'],
  ['src/animation', 'src/audio', 'src/physics', 'src/prefabs'],
  ['src/controls'],
  ['src/browser'],
  ['components'],
  ['demo'],
  ['test'],
];

const zones = LAYERS.slice(0, -1).flatMap((row, index) =>
  row.map((target) => ({
    target,
    from: LAYERS.slice(index)
      .flat()
      .filter((folder) => folder !== target),
    message: 'A folder imports only from the rows above its own: see docs/architecture.md.',
  })),
);

export default defineConfig(
  { ignores: ['dist/', '**/node_modules/', 'test/bench/.build/', 'test/frameworks/**/*.{ts,tsx}'] },
  js.configs.recommended,
  {
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.js', '.mjs'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        { zones: [...zones, { target: 'demo', from: ['src', 'components'] }] },
      ],
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
    },
  },
  {
    files: ['src/**/*.ts', 'components/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      // Optional hooks are declared in an interface beside their class, and found by comparing them with `noHook`.
      '@typescript-eslint/no-unsafe-declaration-merging': 'off',
      '@typescript-eslint/unbound-method': 'off',
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
    },
  },
  {
    files: ['components/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
  },
  { files: ['test/types/*.ts'], extends: [typescript.configs.recommended] },
  // The frameworks' types are not installed here. `test/frameworks` checks these against them.
  {
    files: ['components/frameworks/*.d.ts'],
    extends: [typescript.configs.disableTypeChecked],
    rules: { '@typescript-eslint/no-namespace': 'off' },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['test/**/*.mjs', 'scripts/**/*.mjs'], languageOptions: { globals: globals.browser } },
  { files: ['test/**/*.js'], languageOptions: { globals: { ...globals.browser, ...globals.mocha } } },
  {
    files: ['demo/**/*.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.browser, GameElements: 'readonly' } },
  },
  {
    files: ['demo/**/*.mjs'],
    languageOptions: { globals: { ...globals.browser, GameElements: 'readonly' } },
  },
);
