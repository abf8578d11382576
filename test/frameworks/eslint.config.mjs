import svelte from 'eslint-plugin-svelte';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

// For the components. The root's own configuration lints the scripts here.
export default defineConfig(
  { ignores: ['**/*.js', '**/*.mjs'] },
  typescript.configs.recommended,
  vue.configs['flat/essential'],
  svelte.configs.recommended,
  { files: ['**/*.vue', '**/*.svelte'], languageOptions: { parserOptions: { parser: typescript.parser } } },
  {
    languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } },
    rules: { 'vue/multi-word-component-names': 'off' },
  },
);
