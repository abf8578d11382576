import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import react from '@vitejs/plugin-react';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';

const here = (path = '.') => fileURLToPath(new URL(path, import.meta.url));

// Only a framework's development build tells of a hydration that went wrong.
process.env.NODE_ENV = 'development';

export const FRAMEWORKS = {
  react: {
    extension: 'tsx',
    language: 'tsx',
    plugins: () => [react()],
    checker: 'tsc',
    wrongValue: ['gap={4}', 'gap={true}'],
    wrongEvent: ['event.detail', 'event.detail.detil'],
  },
  vue: {
    extension: 'vue',
    language: 'vue',
    plugins: () => [
      vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('game-') } } }),
    ],
    checker: 'vue-tsc',
    wrongValue: [':gap="4"', ':gap="true"'],
    wrongEvent: ['event.detail', 'event.detail.detil'],
  },
  svelte: {
    extension: 'svelte',
    language: 'svelte',
    plugins: () => [svelte({ configFile: false })],
    checker: 'svelte-check --output machine',
    wrongValue: ['gap={4}', 'gap={true}'],
    wrongEvent: ['event.detail', 'event.detail.detil'],
  },
  lit: {
    extension: 'ts',
    language: 'ts',
    plugins: () => [],
    checker: 'tsc && lit-analyzer "[IG]*.ts" --strict --rules.no-unknown-event error --format list',
    wrongValue: ['gap="4"', '.gap=${true}'],
    wrongEvent: ['@game-range', '@game-rnge'],
  },
};

export async function withFile(path, content, action) {
  writeFileSync(here(path), content);
  try {
    return await action();
  } finally {
    rmSync(here(path));
  }
}

/** What a framework's own checker says of its folder: a line for each error, which starts with its file. */
export function typeErrors(name) {
  const env = { ...process.env, PATH: `${here('node_modules/.bin')}:${process.env.PATH}` };
  const { stdout, stderr, status } = spawnSync(FRAMEWORKS[name].checker, {
    cwd: here(name),
    env,
    shell: true,
    encoding: 'utf8',
  });
  if (status === 0) return [];
  const reports =
    name === 'lit'
      ? stdout.split(/^(?=\.\/)/m).slice(1)
      : stdout.split(/\n(?! )/).filter((line) => /\berror\b/i.test(line));
  return reports.length > 0 ? reports : [stdout + stderr];
}

/** Compiles an app for the browser and for the server. Returns its files, by their addresses in a folder. */
export async function bundle(name, app, folder) {
  const settings = (options) => ({
    root: here(),
    base: `/${folder}/`,
    configFile: false,
    logLevel: 'error',
    mode: 'development',
    plugins: FRAMEWORKS[name].plugins(),
    // With no "development" among them, as Lit's warns that it is one.
    resolve: {
      conditions: ['module', 'browser'],
      alias: { '#app': here(app), '#starter': here(`${name}/client.ts`) },
    },
    build: { minify: false, chunkSizeWarningLimit: Infinity, ...options },
  });
  const outDir = here(`node_modules/.rendered/${folder}`);
  await build(settings({ ssr: `${name}/server.ts`, outDir }));
  const { default: markup } = await import(`${outDir}/server.js`);
  const { output } = await build(settings({ write: false, rolldownOptions: { input: here('page.js') } }));
  const script = `<script type="module" src="${output.find(({ isEntry }) => isEntry).fileName}"></script>`;
  const page = (content) =>
    `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0"><div id="app">${content}</div>${script}`;
  return Object.fromEntries([
    [`${folder}/empty.html`, page('')],
    [`${folder}/rendered.html`, page(markup)],
    ...output.map(({ fileName, code }) => [`${folder}/${fileName}`, code]),
  ]);
}
