import { expect } from 'chai';
import {
  Behavior,
  Box,
  Game,
  InputAction,
  loadScene,
  Prefab,
  prop,
  register,
  saveScene,
} from '../../../src/engine.ts';
import { childNames, viaText } from '../../support/engine.js';

class Aim extends Behavior.with({ speed: prop.number(1), target: prop.ref() }) {}

function makeParts(owner) {
  for (const name of 'abc') owner[name] = owner.add(new Box({ name, hidden: true }));
  owner.b.add(new Box({ name: 'inner', x: 10 })).y = 20;
  owner.addComponent(Aim, { speed: 100 });
  owner.addComponent(InputAction, { name: 'jump' });
  owner.width = 50;
}

class Built extends Box {
  constructor() {
    super();
    makeParts(this);
  }
}

class Loaded extends Box {
  onLoad = async () => makeParts(await this);
}

for (const type of [Aim, Built, Loaded]) register(`test-${type.name}`, type);

async function reloaded(game, Type = Game) {
  const saved = viaText(saveScene(game));
  const next = new Type();
  loadScene(next, saved);
  await next.settle();
  expect(viaText(saveScene(next))).to.deep.equal(saved);
  return next;
}

describe('the parts that a class makes itself', () => {
  for (const Type of [Built, Loaded]) {
    it(`come back as they were left, when ${Type.name}`, async () => {
      const game = new Game({}, [new Type()]);
      await game.settle();
      const [first] = game.children;
      first.add(new Box({ name: 'x' }), first.b);
      first.add(first.c, first.children[0]);
      first.a.destroy();
      Object.assign(first.b.children[0], { x: 0, y: 99 });
      first.b.hidden = first.width = first.getComponent(Aim).speed = undefined;
      first.getComponent(Aim).target = first.b.children[0];
      game.step();

      const prefabCopy = Prefab.capture(first).instantiate(new Game());
      await prefabCopy.game.settle();
      const [copy] = (await reloaded(await reloaded(game))).children;
      expect([copy.width, copy.components.length]).to.deep.equal([undefined, 2]);
      for (const each of [copy, prefabCopy]) {
        const [inner] = each.b.children;
        expect([childNames(each), each.b.hidden, childNames(each.b), inner.x, inner.y]).to.deep.equal([
          'cxb',
          false,
          'inner',
          0,
          99,
        ]);
        expect([each.children[2] === each.b, each.getComponent(Aim).target.get() === inner]).to.deep.equal([
          true,
          true,
        ]);
      }
    });

    it(`stay when a file does not mention them, when ${Type.name}`, async () => {
      const game = new Game();
      const children = [{ type: 'game-box', properties: { name: 'x' } }];
      loadScene(game, { format: 'game-elements', version: 1, root: { type: Type.typeName, children } });
      await game.settle();
      expect([...childNames(game.children[0])]).to.have.members([...'abcx']);
    });
  }

  it('are not doubled on the game itself, and its fields stay good', async () => {
    class Quest extends Game {
      onLoad = () => void (this.hero = this.add(new Box({ name: 'h' })));
    }
    const game = new Quest();
    await game.settle();
    game.hero.x = 7;
    const next = await reloaded(game, Quest);
    const saved = saveScene(next);
    next.hero.x = 8;
    loadScene(next, saved);
    expect([childNames(next), next.hero.x, next.hero.isDestroyed]).to.deep.equal(['h', 7, false]);
  });

  it('survive a save that comes before the load', async () => {
    const game = new Game({}, [new Loaded()]);
    await game.settle();
    game.children[0].a.x = 5;
    const between = new Game();
    loadScene(between, saveScene(game));
    const next = new Game();
    loadScene(next, saveScene(between));
    await next.settle();
    expect([childNames(next.children[0]), next.children[0].a.x]).to.deep.equal(['abc', 5]);
  });
});
