import { expect } from 'chai';
import * as kit from '../../../components/index.ts';
import { takeMessages } from '../../support/console.js';
import { press } from '../../support/controls.js';
import { mouse } from '../../support/mouse.js';
import { byId, frames, host, imageOf } from '../../support/page.js';
import { pixelAt } from '../../support/pixels.js';

describe('<game-skin>', () => {
  const SKINS = `<game-skin id="k" name="card" width="50" height="50" background="red" radius="9">
      <game-variant state="pressed" background="black"></game-variant><game-variant state="hover" background="lime" padding="3"></game-variant></game-skin>
    <game-skin name="wide" width="90"></game-skin>`;

  it("gives its values by class, the later skin's over the earlier, and an element's own over both", async () => {
    const game = await host(`<game-box id="b" radius="0" class="wide card"></game-box>${SKINS}`);
    const box = byId('b');
    const after = (change) => (change(), [box.rect.width, box.radius, box.background]);
    expect(
      [
        () => {},
        () => box.classList.remove('wide'),
        () => ((box.background = 'red'), box.removeAttribute('radius')),
        () => byId('k').setAttribute('background', 'blue'),
        () => (box.background = null),
        () => (byId('k').enabled = false),
      ].map(after),
    ).to.deep.equal([
      [90, 0, 'red'],
      [50, 0, 'red'],
      [50, 9, 'red'],
      [50, 9, 'red'],
      [50, 9, 'blue'],
      [0, 0, undefined],
    ]);
    expect(game.game.add(new kit.Box({ class: 'wide' })).rect.width).to.equal(90);
  });

  it('has variants for the pointer on any box', async () => {
    const game = await host(`${SKINS}<game-box id="b" x="20" class="card"></game-box>`);
    const colors = [];
    for (const act of [
      () => mouse.move(45, 25),
      () => mouse.down(),
      () => mouse.up(),
      () => mouse.move(200, 25),
    ])
      colors.push(
        await act()
          .then(() => frames())
          .then(() => pixelAt(game, 45, 25).slice(0, 2).join()),
      );
    expect([colors, byId('b').padding.top]).to.deep.equal([['0,255', '0,0', '0,255', '255,0'], 0]);
  });

  it("restyles a tag's default look and parts, for each state and for several at once", async () => {
    const variants = ['checked', 'focus', 'checked focus', 'disabled'].map(
      (state, index) => `<game-variant state="${state}" track-size="${index + 1}"></game-variant>`,
    );
    await host(
      `<game-skin for="game-toggle" track-size="9">${variants.join('')}</game-skin><game-toggle id="t"></game-toggle><game-slider id="s"></game-slider>`,
    );
    const sizes = [];
    for (const act of [
      () => {},
      () => byId('t').click(),
      () => press('Tab'),
      () => press('Space'),
      () => (byId('t').disabled = true),
    ])
      sizes.push((await act(), byId('t').trackSize));
    expect([sizes, byId('s').trackSize]).to.deep.equal([[9, 1, 3, 2, 4], 6]);
  });

  it('draws nine-slice art by `ready`, in place of the default box, and for a part', async () => {
    const art = imageOf(
      [
        ['transparent', 'lime', 'red'],
        ['lime', 'blue', 'lime'],
        ['red', 'lime', 'red'],
      ],
      2,
    );
    const game =
      await host(`<game-skin name="art" background-image="url(${art})" background-slice="2" image-scale="4" image-rendering="pixelated" thumb-image="${art}"></game-skin>
      <game-button class="art" width="100" height="60"></game-button><game-slider class="art" y="100" padding="0" value="0" thumb-size="30" background-image="none"></game-slider>`);
    expect(
      [
        [6, 6],
        [50, 7],
        [50, 8],
        [93, 7],
        [15, 115],
      ].map((point) => pixelAt(game, ...point).join()),
    ).to.deep.equal(['0,0,0,0', '0,255,0,255', '0,0,255,255', '255,0,0,255', '0,0,255,255']);
  });

  it('is saved with a scene, and what it lends is not', async () => {
    const { game } = await host(`${SKINS}<game-box class="card" radius="0"></game-box>`);
    const copy = new kit.Game();
    const data = kit.saveScene(game);
    kit.loadScene(copy, JSON.stringify(data));
    copy.step();
    expect([
      Object.keys(data.root.children[0].properties),
      copy.children[0].background,
      copy.children[0].radius,
    ]).to.deep.equal([['class', 'radius'], 'red', 0]);
  });

  it('names each value that can have no effect, and keeps the rest', async () => {
    await host(
      '<game-skin name="a" backgroud="red" radius="big" width="7"><game-variant state="hovered"></game-variant></game-skin><game-skin for="game-buton"></game-skin><game-box id="b" class="a"></game-box>',
    );
    expect([byId('b').width, takeMessages().map((message) => message.slice(12, 75))]).to.deep.equal([
      7,
      [
        'has a variant for "hovered": expected checked, hover, focus, pr',
        'backgroud does nothing: a skin can set no such attribute. Did y',
        'radius="big": expected a number of pixels that is not negative,',
        'is for <game-buton>, which is not defined. Did you mean game-bu',
      ],
    ]);
  });
});
