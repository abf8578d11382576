import { expect } from 'chai';
import { command } from '../support/commands.js';
import { Box } from '../../components/index.ts';
import { listen } from '../support/controls.js';
import { expectNear } from '../support/engine.js';
import { mouse } from '../support/mouse.js';
import { byId, fixture, frames, host, touch, until } from '../support/page.js';

const square = (id, attributes = '', inner = '') =>
  `<game-box id="${id}" ${attributes} width="40" height="40" background="red">${inner}</game-box>`;

describe('pointer events', () => {
  it('reach the element that was hit, once, during the native event, with game coordinates', async () => {
    const game = await host(square('a', 'x="10"'), 'width="400" height="300" resolution="200 150"');
    game.id = 'host';
    const log = listen(game.parentElement, 'pointerdown', 'mousedown', 'pointerup', 'click');
    let seen;
    byId('a').onclick = (event) =>
      (seen = [event.gameX, event.gameY, event.clientX, navigator.userActivation.isActive]);
    await mouse.click(50, 30);
    await mouse.click(300, 30);
    expect(log).to.deep.equal(
      ['a', 'host'].flatMap((id) =>
        ['pointerdown', 'mousedown', 'pointerup', 'click'].map((type) => `${type} ${id}`),
      ),
    );
    expect(seen).to.deep.equal([25, 15, 50, true]);
  });

  it('include the wheel, whose default a listener can replace', async () => {
    await host('<game-scroll id="s"><game-box width="50" height="900"></game-box></game-scroll>');
    byId('s').onwheel = (event) => {
      event.preventDefault();
      byId('s').scrollOffset += event.deltaY / 2;
    };
    await frames();
    await command('wheel', { x: 20, y: 20, deltaY: 120 });
    await until(() => byId('s').scrollOffset > 0);
    expect(byId('s').scrollOffset).to.equal(60);
  });

  it('cancel the native event when they are cancelled', async () => {
    const game = await host(square('a'));
    let native;
    game.addEventListener('click', (event) => event.isTrusted && (native = event), true);
    byId('a').onclick = (event) => event.preventDefault();
    await mouse.click(5, 5);
    expect(native.defaultPrevented).to.equal(true);
  });

  it('make a click only of a press and a release on one object', async () => {
    const game = await host(`<game-row>${square('a')}${square('b')}</game-row>`);
    const log = listen(game.firstChild, 'click', 'pointerup');
    for (const [x, y] of [
      [60, 5],
      [500, 400],
      [30, 30],
    ]) {
      await mouse.move(5, 5);
      await mouse.down();
      await mouse.move(x, y);
      await mouse.up();
    }
    expect(log).to.deep.equal(['pointerup b', 'pointerup a', 'pointerup a', 'click a']);
  });

  it('enter and leave as in the DOM, also when the picture moves under the pointer', async () => {
    await host(square('outer', 'x="100"', square('inner', 'x="20"')));
    const log = listen(byId('outer'), 'pointerenter', 'pointerleave');
    for (const type of ['pointerenter', 'pointerleave'])
      byId('inner').addEventListener(type, () => log.push(`${type} inner`));
    for (const x of [5, 105, 130, 105]) await mouse.move(x, 5);
    byId('outer').x = 200;
    await frames();
    expect(log).to.deep.equal([
      'pointerenter outer',
      'pointerenter inner',
      'pointerleave inner',
      'pointerleave outer',
    ]);
  });

  it('follow each finger alone, and make a tap a click', async () => {
    const game = await host(
      `<game-row>${square('a')}${square('b')}</game-row>`,
      'style="touch-action: none"',
    );
    const log = listen(game, 'pointerdown', 'pointerup', 'click');
    const [first, second] = [
      { x: 20, y: 20, id: 1 },
      { x: 60, y: 20, id: 2 },
    ];
    await touch('touchStart', first);
    await touch('touchStart', first, second);
    await touch('touchEnd', first);
    await touch('touchEnd');
    await touch('touchStart', second);
    await touch('touchEnd');
    await frames(5);
    expect(log.join()).to.equal(
      'pointerdown a,pointerdown b,pointerup a,click a,pointerup b,click b,pointerdown b,pointerup b,click b',
    );
  });

  it('hit what is seen under a scaled, turned and scrolled ancestor', async () => {
    const scroller =
      fixture(`<div style="height: 300px; overflow: auto"><div style="margin: 200px; transform: rotate(90deg) scale(0.5); width: 200px">
      <game-canvas height="200" width="200">${square('a')}</game-canvas></div></div>`).firstChild;
    scroller.scrollTop = 100;
    await scroller.querySelector('game-canvas').ready;
    let point;
    byId('a').onpointerdown = (event) => (point = [event.gameX, event.gameY]);
    await mouse.click(345, 160);
    expectNear(point, [20, 10], 0.01);
  });

  it('name an object that has no element, on the nearest element above it', async () => {
    await host(square('a'));
    const made = byId('a').object.add(new Box({ width: 9, height: 9 }));
    await frames();
    let hit;
    byId('a').onclick = (event) => (hit = event.gameObject);
    await mouse.click(3, 3);
    expect(hit === made).to.equal(true);
  });
});

describe('hit testing', () => {
  const at = (game, x, y) => game.game.objectAt(x, y)?.name ?? null;

  it('is painting in reverse, through transforms and clips', async () => {
    const game = await host(
      square('a', 'name="a" priority="1" radius="20"') +
        square('b', 'name="b"') +
        square('c', 'name="c" x="100" y="100" rotation="45" clip', square('d', 'name="d" x="20"')),
    );
    expect([
      at(game, 20, 20),
      at(game, 1, 1),
      at(game, 100, 110),
      at(game, 120, 130),
      at(game, 120, 105),
      at(game, 130, 145),
    ]).to.deep.equal(['a', 'b', 'c', 'd', null, null]);
  });

  it('passes through pointer-events="none", and through layout that paints nothing', async () => {
    const game = await host(
      `${square('a', 'name="a"')}<game-align name="layer" alignment="center">${square('b', 'name="b"')}</game-align>`,
    );
    expect([at(game, 5, 5), at(game, 200, 150), at(game, 390, 5)]).to.deep.equal(['a', 'b', 'layer']);
    game.lastChild.background = 'blue';
    expect(at(game, 5, 5)).to.equal('layer');
    game.lastChild.pointerEvents = 'none';
    expect([at(game, 5, 5), at(game, 200, 150)]).to.deep.equal(['a', null]);
  });
});
