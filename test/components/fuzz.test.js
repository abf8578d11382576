import { expect } from 'chai';
import fc from 'fast-check';
import { Game, loadScene, Prefab, saveScene, Tilemap } from '../../components/index.ts';
import { kitTags } from '../../components/linking.ts';
import '../../components/physics.ts';
import { takeMessages } from '../support/console.js';
import { hostileData, hostileText, hostileValue } from '../support/hostile-values.js';
import { create, host, imageOf, pause } from '../support/page.js';

function expectFiniteBoxes(object) {
  const { x, y, width, height } = object.rect;
  expect(Number.isFinite(x + y + width + height), `${object}: ${[x, y, width, height]}`).to.equal(true);
  object.children.forEach(expectFiniteBoxes);
}

const IMAGE = imageOf([['red', 'blue']], 32);
/** What a tag needs around it, and in it, to do its work. */
const SETTINGS = {
  'game-sprite': { src: IMAGE },
  'game-tilemap': { src: IMAGE, tiles: '0,1\n1,0' },
  'game-dialog': { open: '' },
  'game-list': { count: 9 },
  'game-rigid-body': { type: 'dynamic' },
  'game-joint': { 'connected-body': '#b' },
  'game-skin': { for: 'game-box' },
};
const HOMES = {
  'game-camera': 'game-world',
  'game-span': 'game-text',
  'game-tilemap-collider': 'game-tilemap',
};

function sceneAround(tag) {
  const element = create(tag, SETTINGS[tag]);
  const body = (id) =>
    create(
      'game-box',
      { id, width: 20, height: 20, background: 'red' },
      create('game-rigid-body', { type: 'dynamic' }),
      create('game-box-collider'),
    );
  if (element.object?.children) element.append(body('a'), create('game-text', {}, 'Some words'));
  const home = HOMES[tag] ?? (element.component ? 'game-sprite' : 'game-row');
  const company = element.component && tag !== 'game-rigid-body' ? [create('game-rigid-body')] : [];
  return [
    element,
    [
      create(home, SETTINGS[home], element, ...company, create('game-box', { width: 9, height: 9 })),
      body('b'),
    ],
  ];
}

describe('any value, as an attribute or a property', () => {
  for (const tag of kitTags) {
    it(`leaves <${tag}> running, with finite boxes, and any complaint names an element`, async () => {
      // An address would be fetched.
      const rows = [...customElements.get(tag).mirrored.values()].filter(
        ({ kind }) => !['url', 'art'].includes(kind.name),
      );
      const write = fc.oneof(
        fc.record({ row: fc.constantFrom(...rows), text: hostileText }),
        // The browser has its own setter for `hidden`.
        fc.record({
          row: fc.constantFrom(...rows.filter(({ name }) => name !== 'hidden')),
          value: hostileValue,
        }),
      );
      const game = await host('', 'width="120" height="80" clock="manual"');
      for (const writes of fc.sample(
        fc.array(write, { minLength: rows.length, maxLength: 2 * rows.length }),
        25,
      )) {
        const [inner, scene] = sceneAround(tag === 'game-canvas' ? 'game-box' : tag);
        const element = tag === 'game-canvas' ? game : inner;
        game.replaceChildren(...scene);
        for (const [index, { row, text, value }] of writes.entries()) {
          if (text === undefined) element[row.name] = value;
          else element.setAttribute(row.attribute, text);
          if (index % 8 > 0 && index < writes.length - 1) continue;
          game.step();
          expectFiniteBoxes(game.game);
        }
      }
      game.remove();
      await pause(5);
      expect(
        takeMessages().filter((message) => !/^<[\w-]+> /.test(message) || / threw /.test(message)),
      ).to.deep.equal([]);
    });
  }
});

describe('any damage to a saved scene', () => {
  function placesIn(data) {
    return Object.entries(data).flatMap(([key, value]) => [
      [data, key],
      ...(typeof value === 'object' && value ? placesIn(value) : []),
    ]);
  }

  it('is refused by its place and changes nothing, or the scene runs and saves again', async () => {
    const text = await (await fetch('/test/fixtures/scene-v1.json')).text();
    const anyType = fc.constantFrom(...kitTags);
    const damage = fc.tuple(fc.nat(), fc.oneof(hostileData, anyType, fc.constant(undefined)));
    const outcomes = new Set();
    const check = (damages, cut) => {
      const data = JSON.parse(text);
      for (const [pick, value] of damages) {
        const places = placesIn(data);
        const [holder, key] = places[pick % places.length];
        holder[key] = structuredClone(value);
      }
      const file = JSON.stringify(data).slice(0, cut ?? undefined);
      const game = new Game();
      game.add(new Tilemap());
      const before = JSON.stringify(saveScene(game));
      try {
        loadScene(game, file);
      } catch (error) {
        expect(error.message).to.match(/^(At \S+( top)?|The file is not valid JSON): /);
        expect(() => Prefab.fromJSON(file)).to.throw(/^(At |The file)/);
        expect(JSON.stringify(saveScene(game))).to.equal(before);
        return void outcomes.add('refused');
      }
      game.step();
      expectFiniteBoxes(game);
      loadScene(new Game(), JSON.stringify(saveScene(game)));
      return void outcomes.add('loaded');
    };
    fc.assert(
      fc.property(
        fc.array(damage, { minLength: 1, maxLength: 3 }),
        fc.oneof({ weight: 9, arbitrary: fc.constant(null) }, fc.nat(2000)),
        check,
      ),
      { numRuns: 1500 },
    );
    expect([...outcomes]).to.have.members(['refused', 'loaded']);
    expect(takeMessages().filter((message) => / threw /.test(message))).to.deep.equal([]);
  });
});

describe("any text as a tilemap's tiles", () => {
  it('is refused with a reason, or is a grid that reads back the same', () => {
    const piece = fc.constantFrom(
      ...'0 1 12 -1 -2 , , , ; " \' . 1.0 1e1 99999 x [ ] sep=; − #'.split(' '),
      ' ',
      '\t',
      '\n',
      '\n',
      '\r\n',
      '\ufeff',
      '\u00a0',
    );
    const check = (pieces) => {
      const map = new Tilemap();
      try {
        map.tiles = pieces.join('');
      } catch (error) {
        return void expect(error.message).to.match(/^<game-tilemap> tiles=.*: expected /s);
      }
      expect(map.tiles.flat().every((id) => Number.isInteger(id) && id >= -1)).to.equal(true);
      return void expect(
        Prefab.fromJSON(JSON.stringify(Prefab.capture(map))).instantiate().tiles,
      ).to.deep.equal(map.tiles);
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 14 }), check), { numRuns: 5000 });
  });
});
