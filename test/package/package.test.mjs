import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundled, gzippedSizes } from '../support/bundles.mjs';
import { centreOf, useBrowser } from '../support/real-browser.mjs';
import { useServer } from '../support/server.mjs';
import { snippetsIn } from '../support/snippets.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'game-elements-package-'));
const run = (command, cwd = '.') => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
const files = {};
const served = useServer(files);
const { open } = useBrowser();
let tarball;

before(
  () =>
    (tarball = join(
      scratch,
      run(`npm pack --ignore-scripts --silent --pack-destination ${scratch}`).trim().split('\n').at(-1),
    )),
);
after(() => rmSync(scratch, { recursive: true }));

function project(name, installCommand) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(`${installCommand} --no-audit --no-fund`, folder);
  return folder;
}

/** A repository of the files as they are now, committed or not. */
function repository() {
  const folder = join(scratch, 'repository');
  mkdirSync(folder);
  run(
    `git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C ${folder}`,
  );
  run(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm all',
    folder,
  );
  return folder;
}

async function expectReadmeToRun(folder) {
  const { code } = snippetsIn('README.md').find(({ language }) => language === 'html');
  const path = join(folder, 'page.html');
  writeFileSync(path, code.replace('game-elements.js', 'node_modules/game-elements/dist/$&'));
  const page = await open(pathToFileURL(path).href);
  await page.mouse.click(...(await centreOf(page, 'game-box')));
  assert.deepEqual(await page.$eval('game-box', ({ background, rect }) => [background, rect.x, rect.width]), [
    'teal',
    16,
    56,
  ]);
}

describe('the package', () => {
  it("runs the README's example when it is installed from a git address", () => {
    const { code } = snippetsIn('docs/getting-started.md').find(({ language }) => language === 'sh');
    return expectReadmeToRun(
      project('from-git', code.trim().replace('/path/to/game-elements', repository())),
    );
  });

  describe('from its tarball', () => {
    let folder;
    before(() => (folder = project('from-tarball', `npm install ${tarball}`)));

    it("runs the README's example", () => expectReadmeToRun(folder));

    it('has entries that Node can import', () => {
      const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
        (path) => !/\.js/.test(path),
      );
      const counts = entries.map(
        (path) => `Object.keys(await import('${join('game-elements', path)}')).length > 0`,
      );
      assert.equal(
        run(`node --input-type=module -e "console.log([${counts}].every(Boolean))"`, folder),
        'true\n',
      );
    });

    for (const [entries, tag] of [
      [[''], 'game-button'],
      [['/layout'], 'game-row'],
      [['', '/physics'], 'game-joint'],
      [['/layout', '/inspector'], 'game-inspector'],
    ]) {
      it(`keeps <${tag}> through a bundler`, async () => {
        const main = join(folder, `${tag}.js`);
        writeFileSync(main, entries.map((entry) => `import 'game-elements${entry}';`).join(''));
        for (const { fileName, code } of await bundled(main)) files[fileName] = code;
        files['bundled.html'] = `<script type="module" src="${tag}.js"></script>`;
        assert.ok(
          await (
            await open(served('bundled.html'))
          ).evaluate((name) => Boolean(customElements.get(name)), tag),
        );
      });
    }
  });

  it('passes publint', () => assert.match(run(`npx publint --strict ${tarball}`), /All good/));

  it('has the right types for every entry', () => {
    const scripts = ['', '-physics', '-inspector'].map((name) => `dist/game-elements${name}.js`).join(' ');
    assert.match(
      run(`npx attw ${tarball} --profile esm-only --exclude-entrypoints ${scripts}`),
      /No problems found|🟢/,
    );
  });

  it('stays within its budgets, in gzipped kilobytes', async () => {
    const { script, layout } = await gzippedSizes();
    assert.ok(script <= 165, `The plain script is ${script}.`);
    assert.ok(layout <= 67, `The layout entry is ${layout}.`);
  });
});
