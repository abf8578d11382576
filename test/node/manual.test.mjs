import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { centreOf, useBrowser } from '../support/real-browser.mjs';
import { fileUrl, useServer } from '../support/server.mjs';
import { snippetsIn } from '../support/snippets.mjs';
import { SILENCE } from '../support/sounds.mjs';

const read = (path) => readFileSync(new URL(fileUrl(path)));
const PAGES = [
  'README.md',
  ...readdirSync(new URL(fileUrl('docs'))).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];

const kit = read('dist/game-elements.js');
const files = {
  'game-elements.js': kit,
  'node_modules/game-elements/dist/game-elements.js': kit,
  'theme.ogg': SILENCE,
  ...Object.fromEntries(['hero', 'tiles', 'sword'].map((name) => [`${name}.png`, read('docs/hud.png')])),
};
const served = useServer(files);
const { open, takeMessages } = useBrowser();

const SCRIPTS = ['', '-physics', '-inspector']
  .map((name) => `<script src="dist/game-elements${name}.js"></script>`)
  .join('');
/** The names that the manual's scripts take as given. */
const STAGE = `<game-canvas><game-box id="element"></game-box><game-text id="score"></game-text></game-canvas>
  <script>Object.assign(window, GameElements, { game: document.querySelector('game-canvas').game });
  Object.assign(window, { object: element.object, parent: game })</script>`;

function pageFor({ language, code }) {
  if (language === 'js') return `<!doctype html>${SCRIPTS}${STAGE}`;
  if (code.startsWith('<!doctype')) return code;
  return `<!doctype html>${SCRIPTS}${code.includes('<game-canvas') ? code : `<game-canvas>${code}</game-canvas>`}`;
}

function openSnippet(snippet) {
  files['snippet.html'] = pageFor(snippet);
  return open(served('snippet.html'));
}

/** The kit's tags that have not come to life. */
async function lifeless() {
  const host = document.querySelector('game-canvas');
  const isWaiting = (object) => object?.isMounted === false && !object.isDestroyed;
  for (let frame = 0; frame < 3; frame++) await host.ready.then(() => host.step());
  return [...document.querySelectorAll('*')]
    .filter(({ localName }) => /^game-(?!variant)/.test(localName))
    .filter(
      (element) => !element.matches(':defined') || isWaiting(element.component?.owner ?? element.object),
    )
    .map(({ localName }) => localName);
}

const RUNNERS = {
  async html(snippet) {
    assert.deepEqual(await (await openSnippet(snippet)).evaluate(lifeless), []);
  },
  async js(snippet) {
    const page = await openSnippet(snippet);
    await page.evaluate(`(async () => { ${snippet.code} })()`);
    // A comment may show the markup for the tag that the script defines.
    const markup = /\/\/ (<.*>)$/m.exec(snippet.code)?.[1] ?? '';
    await page.$eval('game-canvas', (host, text) => host.insertAdjacentHTML('beforeend', text), markup);
    assert.deepEqual(await page.evaluate(lifeless), []);
  },
  async json({ code }) {
    const { Behavior, Prefab, prop, register } = await import('game-elements/engine');
    register('my-spin', class extends Behavior.with({ speed: prop.number() }) {});
    const row = Prefab.fromJSON(code).instantiate();
    assert.deepEqual([row.gap, row.components[0].speed, row.children[0].text], [8, 45, 'Hello']);
  },
  /** A message, which starts with the markup that causes it. */
  async text({ code }) {
    const [, tag, attribute] = /^<(.*?)> (.*?):/.exec(code);
    await openSnippet({ code: `<${tag} ${attribute}></${tag}>` });
    assert.deepEqual(await takeMessages(), [code.trim()]);
  },
};

describe('the manual', () => {
  // The package's tests run the commands, and the frameworks' their page.
  const snippets = PAGES.filter((page) => page !== 'docs/frameworks.md').flatMap(snippetsIn);
  for (const snippet of snippets.filter(({ language }) => language !== 'sh'))
    it(`runs the snippet at ${snippet.place}`, () => RUNNERS[snippet.language](snippet));

  it('has a first screen that digs and opens its help', async () => {
    const page = await openSnippet(
      snippetsIn('docs/getting-started.md').find(({ language }) => language === 'html'),
    );
    await page.keyboard.press('Enter');
    await page.mouse.click(...(await centreOf(page, '[opens]')));
    assert.deepEqual(await page.evaluate('[health.value, document.getElementById("help").open]'), [
      0.9,
      true,
    ]);
  });

  it('links only to files and headings that exist', () => {
    const anchorsIn = (text) =>
      [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    for (const page of PAGES) {
      for (const [, path, anchor] of String(read(page)).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
        const target = readFileSync(new URL(path, fileUrl(page)), 'utf8');
        assert.ok(anchor === '' || anchorsIn(target).includes(anchor), `${page}: ${path}#${anchor}`);
      }
    }
  });
});
