import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import Ajv from 'ajv';
import { describeElements } from '../../scripts/describe/elements.mjs';
import { referencePageOf } from '../../scripts/describe/reference-page.mjs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const elements = await describeElements();
const manifest = readJson(readJson('package.json').customElements);
const declarations = manifest.modules.flatMap((module) => module.declarations);
const { tags } = readJson('dist/vscode.html-custom-data.json');

describe('what is written from the property tables', () => {
  it('has a reference page that is up to date', () => {
    assert.ok(
      readFileSync('docs/reference.md', 'utf8') === referencePageOf(elements),
      'Run `npm run reference`.',
    );
  });

  it("has a manifest that passes the format's schema", () => {
    const validate = new Ajv({ strict: false }).compile(
      readJson('node_modules/custom-elements-manifest/schema.json'),
    );
    assert.ok(validate(manifest), JSON.stringify(validate.errors?.slice(0, 3)));
  });

  it('gives each tag the attributes that its element mirrors, in the manifest and for VS Code', () => {
    for (const { tag } of elements) {
      const { mirrored, observedAttributes } = customElements.get(tag);
      const expected = mirrored ? [...mirrored.keys()] : observedAttributes;
      for (const entry of [
        declarations.find(({ tagName }) => tagName === tag),
        tags.find(({ name }) => name === tag),
      ])
        assert.deepEqual(
          entry.attributes.map(({ name }) => name),
          expected,
        );
    }
  });

  it("has a class's own default, keywords and events", () => {
    const find = (tag, list, name) =>
      declarations.find(({ tagName }) => tagName === tag)[list].find((each) => each.name === name);
    assert.deepEqual(
      [
        find('game-expanded', 'attributes', 'flex').default,
        find('game-bar', 'attributes', 'shape').type.text,
        find('game-list', 'events', 'game-range').type.text,
      ],
      ['1', "'straight' | 'radial'", 'CustomEvent<ListRange>'],
    );
  });
});
