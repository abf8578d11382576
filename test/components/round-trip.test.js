import { expect } from 'chai';
import * as kit from '../../components/index.ts';
import * as physics from '../../components/physics.ts';
import { builtInTypes, itemTypes } from '../../src/built-in-types.ts';
import { create } from '../support/page.js';

const { prop } = kit;

class EveryKind extends kit.Behavior.with({
  count: prop.number(),
  word: prop.keyword(['one', 'two']),
  items: prop.json([]),
  place: prop.point(),
  shift: prop.vector(),
  size: prop.length(),
  edges: prop.insets(),
}) {}
kit.define('every-kind', EveryKind);

const PHYSICS_TYPES = Object.values(physics).filter((type) => Object.hasOwn(type, 'typeName'));

/** For each kind, texts of which at least one is neither refused nor the default. */
const SAMPLES = {
  number: ['3', '4', '0.25'],
  length: ['12.5%', '7', 'auto'],
  boolean: ['true', 'false'],
  string: ['<b> "x" </b>', ''],
  url: ['data:,x'],
  color: ['rgb(1 2 3 / 50%)'],
  vector: ['3 4'],
  point: ['bottom-right', '0.1 0.2'],
  pin: ['center', '0 0.5 1 1'],
  insets: ['1 2 3 4'],
  source: ['#map'],
  rect: ['1 2 3 4'],
  'font-family': ['Press Start 2P, serif'],
  'line-height': ['1.5', '20px', 'normal'],
  spans: ['["a", {"text": "b", "fontSize": 9}]'],
  buttons: ['Space GamepadA'],
  choices: ['Easy, Hard', '[{"value": 1, "label": "One"}]'],
  tiles: ['1,-1\n0,2'],
  numbers: ['2-4 9', '0.5'],
  strings: ['a b'],
  conditions: ['speed > 1, !hurt'],
  art: ['url("data:,x")'],
  transition: ['x 1s, opacity 200ms ease-in 0.5s'],
  items: ['[1, {}]'],
  json: ['{"__proto__": [1, null]}'],
};

/** The samples that a property is meant to refuse, by its name. Any other refusal fails the test. */
const MISFITS = {
  columns: '0.25',
  count: '0.25',
  firstIndex: '0.25',
  fontWeight: '0.25',
  frame: '0.25',
  maxLength: '0.25',
  maxLines: '0.25',
  rows: '0.25',
  frames: '0.5',
  solid: '0.5',
  duration: '2-4 9',
};

function samplesFor({ name, kind }) {
  if (kind.name === 'records') return [JSON.stringify([{ [kind.itemType.table.all[0].name]: 'a' }])];
  if (kind.name === 'keyword') return kind.expected.split(/, | or /);
  return SAMPLES[kind.name].filter((text) => text !== MISFITS[name]);
}

function throughJson(model) {
  if (model instanceof kit.GameObject)
    return kit.Prefab.fromJSON(JSON.stringify(kit.Prefab.capture(model))).instantiate();
  const values = model.constructor.table.all.map((property) => [property.name, property.read(model)]);
  const owner = new kit.Box();
  owner.addComponent(model.constructor, Object.fromEntries(values));
  return throughJson(owner).components[0];
}

describe('every property round-trips through attribute, property and JSON', () => {
  for (const type of [...builtInTypes, ...itemTypes, ...PHYSICS_TYPES, EveryKind, kit.Span]) {
    it(`on <${type.typeName}>`, () => {
      for (const property of type.table.all) {
        const { name, attribute, kind, defaultValue, declaration } = property;
        expect(property.isUnset(new type()), `${name} starts at its default or its look's`).to.equal(true);
        // A reference reads back as an object of its own, and has its own tests.
        if (['reference', 'function'].includes(kind.name) || (type === kit.SafeArea && name === 'pin'))
          continue;
        const values = samplesFor(property).map((text) => {
          const first = create(type.typeName, { [attribute]: text });
          const model = first.object ?? first.component;
          const value = first[name];
          const copies = [
            Object.assign(create(type.typeName), { [name]: value ?? text }),
            new type({ [name]: value ?? text }),
          ];
          const formatted =
            value === undefined ? 'auto' : kind.format(kind.name === 'tiles' ? kind.parse(value) : value);
          copies.push(
            create(type.typeName, {
              [attribute]: typeof formatted === 'object' ? JSON.stringify(formatted) : formatted,
            }),
          );
          if (type !== kit.Span && !itemTypes.includes(type) && declaration.saved !== false)
            copies.push(throughJson(model));
          for (const copy of [model, ...copies]) expect(copy[name], `${name}="${text}"`).to.deep.equal(value);
          return property.holds(model, defaultValue);
        });
        expect(values, `${name} was given a value`).to.include(false);
      }
    });
  }
});
