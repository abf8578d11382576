import { expect } from 'chai';
import * as kit from '../../../components/index.ts';
import {
  accessibleControls,
  click,
  drag,
  focusedId,
  listen,
  pointOf,
  press,
  tap,
} from '../../support/controls.js';
import { expectBox } from '../../support/engine.js';
import { mouse } from '../../support/mouse.js';
import {
  byId,
  countFrameRequests,
  eventually,
  fixture,
  frames,
  host,
  pause,
  touch,
  until,
} from '../../support/page.js';
import { pixelAt } from '../../support/pixels.js';

const JUMP = '<game-action name="jump" keys="Space MouseLeft GamepadA"></game-action>';

describe('<game-button>', () => {
  it('sizes itself around its children and its text, and centres them', async () => {
    await host(`<game-button id="b" padding="5" width="200"><game-box id="icon" width="20" height="40"></game-box></game-button>
      <game-button id="both" padding="0" gap="7"><game-box width="20" height="5"></game-box> Sort </game-button><game-text id="t">Sort</game-text>`);
    expectBox(byId('icon'), [90, 5, 20, 40]);
    expectBox(byId('both'), [0, 0, 27 + byId('t').rect.width, byId('t').rect.height]);
  });

  it('goes through its states, each with its own picture', async () => {
    const game = await host('<game-button id="b" background="green" width="90"></game-button>');
    const states = [];
    const colors = new Set();
    for (const act of [
      () => mouse.move(200, 200),
      () => mouse.move(...pointOf('b')),
      () => mouse.down(),
      () => mouse.move(200, 200),
      () => mouse.move(...pointOf('b')),
      () => mouse.up(),
      () => (byId('b').disabled = true),
    ]) {
      await act();
      await frames();
      states.push(byId('b').interactionState);
      colors.add(pixelAt(game, ...pointOf('b')).join());
    }
    expect(states).to.deep.equal([
      'normal',
      'highlighted',
      'pressed',
      'normal',
      'pressed',
      'highlighted',
      'disabled',
    ]);
    expect(colors.size).to.equal(4);
  });

  it('is clicked once by mouse, touch, Enter, Space, a script and a label, on itself and not its child', async () => {
    const game = await host('<game-button id="b"><game-text id="inner">Go</game-text></game-button>');
    fixture('<label for="b">Label</label>');
    const log = listen(game.parentNode, 'click');
    const counts = [];
    const byLabel = () => mouse.click(10, 310);
    for (const act of [
      () => click('b'),
      () => tap('b'),
      () => (byId('b').focus(), press('Enter')),
      () => press('Space'),
      () => byId('b').click(),
      () => byId('b').object.click(),
      () => click('b').then(byLabel),
    ]) {
      await act();
      counts.push(log.length);
    }
    expect([counts, new Set(log)]).to.deep.equal([[1, 2, 3, 4, 5, 6, 8], new Set(['click b'])]);
  });

  it('is clicked by a second finger, a long touch and one that slides, once each', async () => {
    const game = await host(
      '<game-button id="b" width="200">Fire</game-button>',
      'width="400" height="300" style="touch-action: none"',
    );
    const log = listen(game, 'click');
    const stick = { x: 300, y: 200, id: 0 };
    const trigger = { x: 20, y: 20, id: 1 };
    await touch('touchStart', stick);
    await touch('touchStart', stick, trigger);
    await touch('touchEnd', trigger);
    await touch('touchEnd');
    await drag('touch', [20, 20], [60, 20]);
    await drag('touch', [20, 20], [32, 20]);
    await drag('touch', [20, 20], [20, 20], () => pause(450));
    expect(log).to.deep.equal(Array(4).fill('click b'));
  });

  it('holds a key for the game while each finger is on one that `presses`', async () => {
    const { game } = await host(
      '<game-row><game-button presses="Left" width="50"></game-button><game-button presses="Space" width="50"></game-button></game-row>',
    );
    const held = () =>
      frames().then(() => ['Left', 'Space', 'MouseLeft'].filter((key) => game.input.isHeld(key)));
    const fingers = [
      { x: 20, y: 9, id: 0 },
      { x: 70, y: 9, id: 1 },
    ];
    await touch('touchStart', fingers[0]);
    await touch('touchStart', ...fingers);
    expect(await held()).to.deep.equal(['Left', 'Space']);
    await touch('touchEnd', fingers[0]);
    expect(await held()).to.deep.equal(['Space']);
    await touch('touchEnd');
    expect(await held()).to.deep.equal([]);
  });

  it('is out of reach inside what is inert', async () => {
    const game = await host('<game-row inert><game-button id="b">Go</game-button></game-row>');
    const log = listen(game.firstChild, 'click');
    await click('b');
    await press('ArrowDown', 'Enter');
    expect(log).to.deep.equal([]);
  });

  it('lies over its box again after its style was written over', async () => {
    const game = await host('<game-button id="b" x="30">Go</game-button>');
    byId('b').setAttribute('style', '--own: 1');
    game.padding = 1;
    await eventually(() => expect(byId('b').getBoundingClientRect().x).to.equal(31));
  });

  it('does nothing while it, or a fieldset around it, is disabled', async () => {
    const page = fixture(
      '<fieldset style="margin: 0; padding: 0; border: 0"><game-canvas><game-button id="b" disabled>Go</game-button></game-canvas></fieldset>',
    );
    await page.querySelector('game-canvas').ready;
    const log = listen(page, 'click');
    for (const change of [
      () => {},
      () => ((byId('b').disabled = false), (page.firstChild.disabled = true)),
    ]) {
      change();
      await frames();
      await click('b');
      await press('Tab');
      expect([log, focusedId(), byId('b').interactionState]).to.deep.equal([[], '', 'disabled']);
    }
    page.firstChild.disabled = false;
    await click('b');
    expect(log).to.deep.equal(['click b']);
  });

  it('takes its press from the game, and leaves it the keys after a click', async () => {
    const game = await host(`${JUMP}<game-button id="b">Go</game-button>`);
    const log = listen(game, 'click', 'game-action');
    await click('b');
    await press('Space');
    byId('b').focus();
    await press('Space');
    expect(log).to.deep.equal(['click b', 'game-action', 'click b']);
  });

  for (const style of ['scale: 0.5', 'rotate: 25deg', 'translate: 40px 30px; rotate: -90deg']) {
    it(`is hit where it is seen, under an ancestor with ${style}`, async () => {
      const page =
        fixture(`<div style="${style}; width: 300px; margin: 100px"><game-canvas width="300" height="200" resolution="150 100"><game-row>
        <game-button id="a">A</game-button><game-button id="b">B</game-button></game-row></game-canvas></div>`);
      await page.querySelector('game-canvas').ready;
      const seen = [];
      page.addEventListener('pointerdown', ({ target, gameX }) =>
        seen.push(target.id, Math.abs(gameX - pointOf(target.id)[0]) < 2),
      );
      const { x, y, width, height } = byId('b').getBoundingClientRect();
      await mouse.click(Math.round(x + width / 2), Math.round(y + height / 2));
      expect(seen).to.deep.equal(['b', true]);
    });
  }

  it('is hit where it is drawn, before its element has followed', async () => {
    const game = await host(
      '<game-button id="a">A</game-button><game-button id="b" y="100">B</game-button>',
      'width="400" height="300" clock="manual"',
    );
    const log = listen(game, 'click');
    [byId('a').y, byId('b').y] = [100, 0];
    await click('b');
    expect(log).to.deep.equal(['click b']);
  });

  it('lies over its drawn box once motion stops, however many have moved', async () => {
    const game = await host(
      `<game-wrap id="w" width="200">${'<game-button padding="1" font-size="5">x</game-button>'.repeat(80)}</game-wrap>`,
      'width="400" height="300" resolution="200 100"',
    );
    byId('w').x = 10.5;
    byId('w').width = 150;
    await eventually(() => {
      for (const button of game.querySelectorAll('game-button')) {
        const { x, y, width, height } = button.getBoundingClientRect();
        expectBox(button, [x / 2, (y - 50) / 2, width / 2, height / 2], 0.05);
        expect(document.elementFromPoint(x + width / 2, y + height / 2)).to.equal(button);
      }
    });
    await eventually(async () => expect(await countFrameRequests()).to.equal(0));
  });

  it('follows the custom properties of its host, but for what it sets itself', async () => {
    const game = await host(
      '<game-button id="b" width="60"></game-button><game-button id="own" y="100" radius="0" background="blue" width="60"></game-button>',
    );
    game.style.cssText = '--game-control: red; --game-radius: 3px';
    await until(() => byId('b').radius === 3);
    await frames();
    expect([
      pixelAt(game, ...pointOf('b')),
      pixelAt(game, ...pointOf('own')),
      byId('own').radius,
    ]).to.deep.equal([[255, 0, 0, 255], [0, 0, 255, 255], 0]);
    byId('own').removeAttribute('radius');
    expect(byId('own').radius).to.equal(3);
  });

  it('saves only its own values', () => {
    const button = new kit.Button({ padding: 0, text: 'Go' });
    const { root } = JSON.parse(JSON.stringify(kit.Prefab.capture(button)));
    expect(Object.keys(root.properties)).to.have.members(['padding', 'text']);
    expect(kit.Prefab.capture(button).instantiate().padding.left).to.equal(0);
  });
});

describe('controls made in code', () => {
  it('take input and focus, run their hooks, and are announced', async () => {
    const game = await host('');
    const log = [];
    const controls = [
      new kit.Button({}, [new kit.GameText({ text: 'Play' })]),
      new kit.TextBox({ label: 'Name' }),
      new kit.Toggle({ text: 'Sound' }),
    ];
    for (const control of controls) control.onClick = control.onChange = () => log.push(control.toString());
    game.game.add(new kit.Column({}, controls));
    await game.ready;
    await press('Tab', 'Enter', 'Tab', 'w', 'Tab', 'Space');
    expect(log).to.deep.equal(['<game-button>', '<game-text-box>', '<game-toggle>', '<game-toggle>']);
    expect(await accessibleControls()).to.deep.equal([
      'button "Play"',
      'textbox "Name" w',
      'checkbox "Sound" checked',
    ]);
  });
});
