import { expect } from 'chai';
import fc from 'fast-check';
import {
  Behavior,
  Box,
  Game,
  GameText,
  loadScene,
  Prefab,
  prop,
  register,
  Row,
  saveScene,
} from '../../../src/engine.ts';
import { takeMessages } from '../../support/console.js';
import { boxOf, viaText } from '../../support/engine.js';
import { anyTree, build, descendantsOf } from '../../support/random-trees.js';

class Follow extends Behavior.with({
  speed: prop.number(1),
  target: prop.ref(),
  twin: prop.ref(() => Follow),
  loot: prop.json([]),
}) {
  log = [];
  onCreate = () => void this.log.push('create');
  onAfterDeserialize = () => void this.log.push(`deserialized ${this.speed} ${this.target.get()?.name}`);
}
register('test-follow', Follow);

function squad() {
  const leader = new Box({ name: 'leader', width: 10 });
  const follower = new GameText({ name: 'follower', text: 'hi' });
  follower.addComponent(Follow, { speed: 3, target: leader, twin: leader.addComponent(Follow) });
  return new Row({ name: 'squad', gap: 4 }, [follower, leader]);
}

const followOf = (object) => object.children[0].getComponent(Follow);
const file = (root) => ({ format: 'game-elements', version: 1, root });
const scene = (...children) => file({ type: 'game-canvas', children });

describe('references', () => {
  it('give their target only while it is alive and in the same scene', () => {
    const game = new Game({}, [squad()]);
    const { target } = followOf(game.children[0]);
    const leader = game.find('leader');
    expect([target.get() === leader, target.uuid]).to.deep.equal([true, leader.uuid]);
    expect(leader.uuid).to.match(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
    new Game().add(leader);
    expect(target.get()).to.equal(null);
    game.add(leader);
    target.set(leader.uuid);
    expect(target.get() === leader).to.equal(true);
    leader.destroy();
    expect(target.get()).to.equal(null);
  });

  it('refuse a target of the wrong type', () => {
    expect(() => new Follow({ twin: new Box() })).to.throw(TypeError, 'an instance of <test-follow>');
    expect(() => new Follow({ target: 'score' })).to.throw(TypeError, '"#score"');
  });
});

describe('Prefab', () => {
  for (const [name, make] of Object.entries({
    'from an object': (object) => Prefab.capture(object),
    'through JSON': (object) => Prefab.fromJSON(viaText(Prefab.capture(object))),
  })) {
    it(`makes copies with new uuids and their own references, ${name}`, () => {
      const game = new Game();
      const [original, outsider] = [game.add(squad()), game.add(new Box())];
      original.children[1].getComponent(Follow).target = outsider;
      const prefab = make(original);
      original.gap = 99;
      const copies = [prefab.instantiate(game), prefab.instantiate(game)];
      for (const copy of copies) {
        const leaderFollow = copy.children[1].getComponent(Follow);
        expect([copy.gap, copy.parent === game, followOf(copy).log]).to.deep.equal([
          4,
          true,
          ['create', 'deserialized 3 leader'],
        ]);
        expect([
          followOf(copy).target.get() === copy.children[1],
          followOf(copy).twin.get() === leaderFollow,
        ]).to.deep.equal([true, true]);
        expect(leaderFollow.target.get() === outsider).to.equal(true);
      }
      expect(
        new Set([original, ...copies].flatMap((each) => [each.uuid, followOf(each).uuid])).size,
      ).to.equal(6);
    });
  }

  it('keeps `auto` where the default is a size', () => {
    const Sized = Box.with({ width: prop.length(4) });
    register('test-sized', Sized);
    expect(
      Prefab.fromJSON(viaText(Prefab.capture(new Sized({ width: 'auto' })))).instantiate().width,
    ).to.equal(undefined);
  });

  it('writes only what is not a default', () => {
    const object = new Box({ width: '50%', opacity: 1, padding: [1, 2] });
    expect(viaText(Prefab.capture(object))).to.deep.equal(
      file({ type: 'game-box', uuid: object.uuid, properties: { width: '50%', padding: '1 2 1 2' } }),
    );
  });

  it('gives any tree the same layout, and the same file again', () => {
    const check = (tree) => {
      const original = new Game({}, [build(tree)]);
      const data = viaText(Prefab.capture(original.children[0]));
      const copy = new Game({}, [Prefab.fromJSON(data).instantiate()]);
      expect(descendantsOf(copy).map(boxOf)).to.deep.equal(descendantsOf(original).map(boxOf));
      expect(viaText(Prefab.fromJSON(data))).to.deep.equal(data);
    };
    fc.assert(fc.property(anyTree(3), check), { numRuns: 150 });
  });

  it('copies a class that has no name, but will not save it as its base', () => {
    class Nameless extends Box {}
    const prefab = Prefab.capture(new Nameless());
    expect(prefab.instantiate()).to.be.instanceOf(Nameless);
    expect(() => JSON.stringify(prefab)).to.throw(TypeError, "define('my-tag', Nameless)");
  });
});

describe('scenes', () => {
  it('can be saved after one file was loaded into two places', () => {
    const game = new Game({}, [new Box(), new Box()]);
    const room = Prefab.capture(squad()).toJSON();
    for (const holder of game.children) loadScene(holder, { ...room, note: 1 });
    expect([takeMessages().length, saveScene(game.children[0]).note]).to.deep.equal([2, 1]);
    loadScene(game, saveScene(game));
    for (const {
      children: [copy],
    } of game.children)
      expect(followOf(copy).target.get() === copy.children[1]).to.equal(true);
  });

  it('take in nothing from the hooks of the old scene, and the last load wins', () => {
    const named = (name) => scene({ type: 'game-box', properties: { name } });
    for (const [onRemove, expected] of [
      [(game) => game.add(new Box()), 'next'],
      [(game) => loadScene(game, named('over')), 'over'],
    ]) {
      const game = new Game({}, [new Box()]);
      game.children[0].onRemove = () => onRemove(game);
      game.step();
      loadScene(game, named('next'));
      expect(game.children.map(({ name }) => name)).to.deep.equal([expected]);
    }
  });

  it('keep uuids, references and the game’s own fields, and destroy what they replace', () => {
    class Quest extends Game.with({ score: prop.number() }) {}
    const game = new Quest({ score: 5 }, [squad()]);
    const [old] = game.children;
    const watcher = new Game().addComponent(Follow, { target: old });
    const data = viaText(saveScene(game));
    game.score = 9;
    loadScene(game, data);
    const [loaded] = game.children;
    expect([old.isDestroyed, loaded.uuid, followOf(loaded).uuid, game.score]).to.deep.equal([
      true,
      old.uuid,
      followOf(old).uuid,
      5,
    ]);
    expect([followOf(loaded).target.get() === loaded.children[1], watcher.target.get()]).to.deep.equal([
      true,
      null,
    ]);
    expect(viaText(saveScene(game))).to.deep.equal(data);
  });

  it('can be a part of a game, which references from outside then follow', () => {
    const game = new Game({}, [squad(), new Box()]);
    const [level, hud] = game.children;
    const { target } = hud.addComponent(Follow, { target: game.find('leader') });
    loadScene(level, saveScene(level));
    expect([game.children.length, target.get() === game.find('leader')]).to.deep.equal([2, true]);
  });

  it('switch at the end of the frame that asks, mounted for its paint', () => {
    const game = new Game({}, [new Box(), new Box({ name: 'old' })]);
    const seen = [];
    game.children[0].onUpdate = () =>
      loadScene(game, scene({ type: 'game-box', properties: { name: 'new' } }));
    game.children[1].onUpdate = () => void seen.push(game.children.length);
    game.step();
    expect([seen, game.children.length, game.find('new').isMounted]).to.deep.equal([[2], 1, true]);
  });

  const deep = (levels) =>
    levels === 0 ? { type: 'game-box' } : { type: 'game-box', children: [deep(levels - 1)] };
  for (const [data, message] of [
    ['{"format": "game-elements",}', /not valid JSON: .*(position 27|column 28|Property name)/],
    [[], /At the top/],
    [{ version: 1 }, /At format/],
    [{ ...scene(), version: 2 }, /At version.*newer/],
    [scene(null), /At root.children\[0\]: expected an object/],
    [scene({ type: 'game-box' }, {}), /At root.children\[1\].type/],
    [scene({ type: 'game-box', children: {} }), /At root.children\[0\].children: expected a list/],
    [
      scene({ type: 'game-row', properties: { gap: 'wide' } }),
      /At root.children\[0\].properties.gap: <game-row> gap="wide": expected/,
    ],
    [scene({ type: 'game-grid', properties: { rows: 1, columns: 1 } }), /properties.columns.*either/],
    [scene({ type: 'test-follow' }), /children\[0\].type: expected an object/],
    [scene({ type: 'game-canvas' }), /only be the root/],
    [
      scene({ type: 'game-box', components: [{ type: 'test-follow', properties: { target: 4 } }] }),
      /components\[0\].properties.target/,
    ],
    [scene({ type: 'game-box', uuid: 'a' }, { type: 'game-box', uuid: 'a' }), /children\[1\].uuid/],
    [scene(deep(256)), /limit on depth, 256/],
    [
      file({ type: 'game-canvas', children: Array(1_000_001).fill({ type: 'game-box' }) }),
      /limit of 1,000,000/,
    ],
  ]) {
    it(`refuse a file with ${message}, and stay whole`, () => {
      const game = new Game({}, [squad()]);
      const before = saveScene(game);
      expect(() => loadScene(game, data)).to.throw(message);
      game.step();
      expect(saveScene(game)).to.deep.equal(before);
    });
  }

  it('report, keep and write back unknown types and fields, and take __proto__ as data', () => {
    const text = `\ufeff{"format": "game-elements", "version": 1, "editor": {"zoom": 2}, "root": {"type": "game-canvas", "uuid": "g", "children": [
      {"type": "game-box", "uuid": "a", "note": null, "__proto__": {"polluted": 1},
       "properties": {"width": 5, "widht": 6, "__proto__": {"polluted": 1}, "constructor": 1},
       "components": [{"type": "future-light", "uuid": "b", "properties": {"enabled": "dim"}}]},
      {"type": "__proto__", "uuid": "c", "properties": {"x": [0]}, "children": [{"type": "game-box", "uuid": "d", "properties": {"width": 9}}]}]}}`;
    const game = new Game();
    loadScene(game, text);
    game.step();
    const messages = takeMessages();
    expect(messages).to.have.length(7);
    expect(messages.join())
      .to.include('At root.children[0].properties: the property "widht"')
      .and.include('Did you mean width?');
    expect(descendantsOf(game).map((object) => object.rect.width)).to.deep.equal([5, 0, 0]);
    expect(viaText(saveScene(game))).to.deep.equal(JSON.parse(text.slice(1)));
    expect([{}.polluted, game.children[0].polluted]).to.deep.equal([undefined, undefined]);
  });

  it('open the file of version 1, whole', async () => {
    const data = await (await fetch('/test/fixtures/scene-v1.json')).json();
    const game = new Game();
    loadScene(game, data);
    game.step();
    game.input.press('Space');
    const follow = followOf(game.find('squad'));
    expect([game.input.isHeld('jump'), follow.target.get().name, follow.loot]).to.deep.equal([
      true,
      'leader',
      ['key', { coins: 3 }],
    ]);
    expect(boxOf(game.find('badge'))).to.deep.equal([772, 8, 20, 20]);
    expect(viaText(saveScene(game))).to.deep.equal(data);
  });
});
