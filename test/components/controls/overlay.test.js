import { expect } from 'chai';
import { command } from '../../support/commands.js';
import { click, listen, press } from '../../support/controls.js';
import { mouse } from '../../support/mouse.js';
import { byId, host, fixture, frames, touch } from '../../support/page.js';
import { canvasOf, inkOf } from '../../support/pixels.js';

const HUD = `<game-action name="act" keys="W"></game-action><game-box width="100%" height="100%" border-width="4" border-color="red"></game-box>
  <game-button id="b" x="20" y="20" width="60" height="40" background="transparent" border-width="0"></game-button>
  <game-box id="round" x="100" y="20" width="80" height="80" radius="40" background="red"></game-box>
  <game-box x="200" y="20" width="40" height="40" clip><game-box width="90" height="90" background="red"></game-box></game-box>
  <game-box x="300" y="60" width="60" height="10" rotation="45" background="red"></game-box>
  <game-box x="20" y="120" pointer-events="none"><game-box width="50" height="50" background="red"></game-box></game-box>
  <game-scroll x="100" y="120" height="50" scroll-offset="100" thumb-size="0"><game-box width="50" height="300"><game-box y="100" width="50" height="20" background="red"></game-box></game-box></game-scroll>
  <game-text x="200" y="120">Score</game-text><game-dialog id="d"></game-dialog>`;
const SOLID = [
  [2, 200],
  [50, 40],
  [140, 60],
  [220, 40],
  [325, 92],
  [120, 130],
  [120, 160],
  [220, 130],
];
const CLEAR = [
  [200, 250],
  [103, 23],
  [260, 80],
  [340, 65],
  [40, 140],
];

async function overlay() {
  const page =
    fixture(`<canvas id="scene" tabindex="0" width="400" height="300" style="touch-action: none"></canvas>
    <game-canvas overlay width="400" height="300" style="position: absolute; inset: 0">${HUD}</game-canvas>`);
  const heard = [];
  for (const name of ['pointerdown', 'wheel'])
    byId('scene').addEventListener(name, (event) => heard.push(event.isTrusted));
  await page.lastChild.ready;
  await frames();
  return { game: page.lastChild, heard };
}

describe('an overlay', () => {
  for (const [device, act] of Object.entries({
    mouse: (x, y) => mouse.click(x, y),
    touch: (x, y) => touch('touchStart', { x, y }).then(() => touch('touchEnd')),
    wheel: (x, y) => command('wheel', { x, y, deltaY: 1 }).then(() => frames(3)),
  })) {
    it(`lets the ${device} through wherever it is not solid`, async () => {
      const { heard } = await overlay();
      const through = [];
      for (const point of [...SOLID, ...CLEAR]) {
        await act(...point);
        if (heard.splice(0).includes(true)) through.push(point);
      }
      expect(through).to.deep.equal(CLEAR);
    });
  }

  it('is drawn between the removal of a control and the next step', async () => {
    const game = await host(
      '<game-button>Gone</game-button>',
      'overlay clock="manual" width="200" height="100"',
    );
    game.firstChild.remove();
    game.width = 300;
    await frames(3);
    expect([canvasOf(game).width, inkOf(game)]).to.deep.equal([300, undefined]);
  });

  it('follows what moves, gives clicks to its controls, and is all solid behind a modal dialog', async () => {
    const { game, heard } = await overlay();
    const log = listen(game, 'click');
    byId('b').y = 220;
    await frames();
    await mouse.click(50, 40);
    await click('b');
    byId('d').showModal();
    await frames();
    await mouse.click(390, 250);
    expect([heard, log]).to.deep.equal([[true], ['click b', 'click d']]);
  });

  it('hears keys wherever focus is, but for a text field', async () => {
    const { game } = await overlay();
    const log = listen(game, 'game-action');
    const counts = [];
    for (const element of [byId('scene'), fixture('<input>').firstChild]) {
      element.focus();
      await press('w');
      counts.push(log.length);
    }
    expect(counts).to.deep.equal([1, 1]);
  });
});
