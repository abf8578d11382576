import { expect } from 'chai';
import * as kit from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { expectNear } from '../support/engine.js';
import { byId, fixture, frames, host, imageOf, pause, until } from '../support/page.js';
import { BLUE, CLEAR, inkOf, LIME, pixelAt, RED } from '../support/pixels.js';

const { Behavior, define, GameText, prop } = kit;
const MANUAL = 'width="200" height="200" clock="manual"';

class Spin extends Behavior.with({
  speed: prop.number(90),
  label: prop.ref(GameText),
  partner: prop.ref(() => Spin),
}) {
  log = [];
  onCreate = () => void this.log.push(`create ${this.speed}`);
  onAttach = () => void this.log.push(`attach ${this.owner.name}`);
  onDetach = () => void this.log.push(`detach ${this.owner.name}`);
  onDestroy = () => void this.log.push('destroy');
  onUpdate(dt) {
    this.owner.rotation += this.speed * dt;
  }
}
define('my-spin', Spin);

describe('a behaviour in markup', () => {
  it('takes no room, has its attributes from the start, and finds references that come later', async () => {
    const game = await host(
      `<game-row id="a" name="a" gap="9"><my-spin id="s" speed="60" label="#score" partner="#b"></my-spin></game-row>
       <game-text id="score">0</game-text><game-box id="b"><my-spin id="t"></my-spin></game-box>`,
      MANUAL,
    );
    game.step();
    const { component } = byId('s');
    expect([component.log, byId('a').rotation, byId('a').object.layoutSize.width]).to.deep.equal([
      ['create 60', 'attach a'],
      1,
      0,
    ]);
    expect([
      component.label.get() === byId('score').object,
      component.partner.get() === byId('t').component,
    ]).to.deep.equal([true, true]);
    expect(byId('s').label.uuid).to.equal(byId('score').object.uuid);
  });

  it('can be defined after the markup', async () => {
    await host('<game-box id="b"><late-mover speed="5"></late-mover></game-box>');
    define('late-mover', class extends Spin {});
    await until(() => byId('b').rotation > 0);
  });

  it('keeps its state when moved, and is destroyed when it stays out', async () => {
    const game = await host(
      '<game-box id="a" name="a"><my-spin id="s"></my-spin></game-box><game-box id="b" name="b"></game-box>',
      MANUAL,
    );
    const element = byId('s');
    const after = (change) => {
      element.component.log.length = 0;
      change();
      game.step();
      return element.component.log.join();
    };
    expect(after(() => byId('a').append(element))).to.equal('');
    expect(after(() => game.append(byId('a')))).to.equal('');
    expect(after(() => byId('b').append(element))).to.equal('detach a,attach b');
    expect(after(() => element.remove())).to.equal('detach b,destroy');
    expect(after(() => byId('a').append(element))).to.equal('create 90,attach a');
  });

  it('takes over from an outgoing one of its type', async () => {
    await host('<game-box id="a"><my-spin></my-spin></game-box>', MANUAL);
    const box = byId('a');
    const isLinked = () =>
      box.object.components.length === 1 && box.object.components[0] === box.firstChild.component;
    box.innerHTML = '<my-spin></my-spin>';
    expect(isLinked()).to.equal(true);
    box.append(document.createElement('my-spin'));
    box.firstChild.remove();
    expect(isLinked()).to.equal(true);
  });

  it('is not brought back, nor an object moved back, by a move of the host', async () => {
    const game = await host(
      '<game-box id="a"><my-spin></my-spin><game-box id="b"></game-box></game-box>',
      MANUAL,
    );
    byId('a').object.removeComponent(Spin);
    game.game.add(byId('b').object);
    fixture().append(game);
    expect([byId('a').object.components.length, byId('b').object.parent === game.game]).to.deep.equal([
      0,
      true,
    ]);
  });

  it('reports a second of its type, and a reference to nothing', async () => {
    await host('<game-box id="b"><my-spin label="#b"></my-spin><my-spin></my-spin></game-box>');
    await pause(5);
    const messages = takeMessages();
    expect(messages).to.have.length(2);
    expect(messages.join()).to.include('has one already').and.include('label="#b"');
  });
});

describe('a destroyed object', () => {
  it('leaves its element in place, inert, to be removed without harm', async () => {
    const game = await host(
      '<game-box id="a" width="9" height="9" background="red"><game-box id="b"></game-box></game-box>',
      MANUAL,
    );
    const targets = [];
    game.addEventListener('game-destroy', (event) => targets.push(event.target.id));
    byId('a').object.destroy();
    game.step();
    game.append(byId('a'));
    byId('a').width = 20;
    game.step();
    expect([targets, inkOf(game), byId('a').rect.width]).to.deep.equal([['b', 'a'], undefined, 0]);
    game.removeChild(byId('a'));
  });
});

describe('a <template>', () => {
  const template = (markup) => fixture(`<template id="t">${markup}</template>`).firstChild;

  it('is a prefab, whose ids point inside each copy or else into the page', async () => {
    const game = await host('<game-box><my-spin id="outer"></my-spin></game-box>', MANUAL);
    const prefab = kit.prefabFromTemplate(
      template(`<game-row gap="3"><my-spin speed="0" label="#own" partner="#outer"></my-spin>
      <div><game-text id="own">Hi <game-span color="red">you</game-span></game-text></div></game-row>`),
    );
    for (const each of [prefab, kit.Prefab.fromJSON(JSON.stringify(prefab))]) {
      const copy = each.instantiate(game.game);
      const spin = copy.getComponent(Spin);
      expect([copy.gap, copy.children[0].spans]).to.deep.equal([
        3,
        [{ text: 'Hi ' }, { text: 'you', color: 'red' }],
      ]);
      expect([
        spin.label.get() === copy.children[0],
        spin.partner.get() === byId('outer').component,
      ]).to.deep.equal([true, true]);
    }
  });

  it('is refused with the cause when it is not one whole object', () => {
    expect(() => kit.prefabFromTemplate(template('<game-box></game-box><game-box></game-box>'))).to.throw(
      'exactly one',
    );
    expect(() => kit.prefabFromTemplate(template('<game-box><not-yet></not-yet></game-box>'))).to.throw(
      '<not-yet>',
    );
  });
});

describe('custom drawing', () => {
  async function drawn(onRender, properties) {
    const game = await host('', MANUAL);
    game.game.add(
      Object.assign(new kit.Box({ x: 100, y: 100, width: 40, height: 20, ...properties }), { onRender }),
    );
    game.step();
    return game;
  }

  for (const [name, draw, ink] of [
    [
      'rect',
      (painter) => painter.rect(0, 0, painter.width, -painter.height, { fill: 'red' }),
      [100, 80, 140, 100],
    ],
    ['circle', (painter) => painter.circle(0, 0, 10, { stroke: 'red' }), [90, 90, 110, 110]],
    ['line', (painter) => painter.line(0, 0, 0, 30, { stroke: 'red', strokeWidth: 4 }), [98, 100, 102, 130]],
    [
      'polygon',
      (painter) =>
        painter.polygon(
          [
            { x: 0, y: 0 },
            { x: 20, y: 0 },
            { x: 0, y: 10 },
          ],
          { fill: 'red' },
        ),
      [100, 100, 120, 110],
    ],
    ['text', (painter) => painter.text('█', 0, 0, { fontSize: 20, align: 'right' }), [88, 100, 100, 124]],
  ]) {
    it(`draws a ${name} in the object's space`, async () =>
      expectNear(inkOf(await drawn(draw)), ink, name === 'text' ? 4 : 0));
  }

  it('draws pictures, and keeps its transform and opacity to itself', async () => {
    let picture;
    const game = await drawn((painter) => {
      if (picture === undefined) return;
      painter.save();
      painter.translate(10, 0);
      painter.scale(2);
      painter.opacity = 0;
      painter.rect(0, 0, 9, 9, { fill: 'red' });
      painter.restore();
      painter.image(picture, 0, 0, 5, 5, {
        sourceRect: { x: 1, y: 0, width: 1, height: 1 },
        pixelated: true,
      });
      painter.rotate(90);
    });
    game.game.children[0].add(new kit.Box({ x: 30, width: 5, height: 5, background: 'lime' }));
    picture = await game.game.loadImage(imageOf([['red', 'blue']]));
    game.step();
    expect([pixelAt(game, 102, 102), pixelAt(game, 115, 102), pixelAt(game, 132, 102)]).to.deep.equal([
      BLUE,
      CLEAR,
      LIME,
    ]);
  });

  it('repaints on invalidate, and paints systems under or over the tree by priority', async () => {
    const game = await host('<game-box width="20" height="20" background="lime"></game-box>');
    let color = 'red';
    const system = Object.assign(new kit.System({ priority: 150 }), {
      onRender: (painter) => painter.rect(0, 0, 30, 30, { fill: color }),
    });
    game.game.addSystem(system);
    await frames();
    expect([pixelAt(game, 5, 5), pixelAt(game, 25, 25)]).to.deep.equal([LIME, RED]);
    system.priority = 300;
    await frames();
    color = 'blue';
    game.game.invalidate();
    await frames();
    expect(pixelAt(game, 5, 5)).to.deep.equal(BLUE);
  });
});
