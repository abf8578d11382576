import { expect } from 'chai';
import {
  click,
  focusedId,
  focusTrail,
  letteredButtons,
  listen,
  press,
  simulatePad,
} from '../../support/controls.js';
import { byId, fixture, frames, host } from '../../support/page.js';
import { inkOf } from '../../support/pixels.js';

const grid = (attributes) =>
  `<game-grid id="grid" columns="3" cell-size="50" spacing="8" padding="8">${letteredButtons('abcdefghi', attributes)}</game-grid>`;
const GAME =
  '<game-action name="act" keys="Space ArrowDown P GamepadA GamepadDown GamepadStart"></game-action>';
const MANUAL = 'width="400" height="300" clock="manual"';

describe('focus', () => {
  it('follows Tab in tree order, past what is hidden, inactive or disabled, and after a reordering', async () => {
    const game = await host(grid({ b: 'hidden', c: 'disabled', d: 'active="false"', e: 'priority="-1"' }));
    expect(await focusTrail('Tab', 'Tab', 'Tab', 'Shift+Tab')).to.equal('aefe');
    byId('grid').prepend(byId('e'));
    await game.ready;
    expect(focusedId() + (await focusTrail('Tab', 'Tab'))).to.equal('eaf');
  });

  it('moves by arrows to the nearest control, or to an override', async () => {
    await host(grid({ a: 'autofocus', f: 'disabled', h: 'focus-down="#c"' }));
    expect(
      await focusTrail(
        'ArrowUp',
        'ArrowRight',
        'ArrowDown',
        'ArrowDown',
        'ArrowDown',
        'ArrowDown',
        'ArrowRight',
      ),
    ).to.equal('abehcec');
  });

  it('has a ring after keys, and none after a click', async () => {
    const game = await host('<game-slider id="s" x="20" y="20" focus-color="red"></game-slider>');
    const ring = async () => frames().then(() => inkOf(game, (red, green) => red === 255 && green === 0));
    await click('s');
    expect([focusedId(), await ring()]).to.deep.equal(['s', undefined]);
    await press('ArrowRight');
    expect(await ring()).to.deep.equal([16, 16, 192, 52]);
    byId('s').blur();
    expect(await ring()).to.equal(undefined);
  });

  it('leaves the arrows to a running game that uses them, until a control has focus', async () => {
    const game = await host(GAME + grid());
    const log = listen(game, 'game-action', 'game-back');
    expect(await focusTrail('ArrowDown')).to.equal('');
    game.paused = true;
    expect(await focusTrail('ArrowDown', 'ArrowDown', 'p')).to.equal('add');
    game.paused = false;
    expect(await focusTrail('Escape', 'ArrowDown')).to.equal('');
    expect(log).to.deep.equal(['game-action', 'game-action', 'game-back d', 'game-action']);
  });

  for (const [how, remove] of Object.entries({
    removed: (button) => button.remove(),
    hidden: (button) => (button.hidden = true),
    disabled: (button) => (button.disabled = true),
    'made inactive': (button) => (button.active = false),
    destroyed: (button) => button.object.destroy(),
  })) {
    it(`goes to the nearest control when its own is ${how}`, async () => {
      await host(`<game-row gap="9">${letteredButtons('abc', { c: 'autofocus' })}</game-row>`);
      remove(byId('c'));
      await frames(3);
      expect(focusedId()).to.equal('b');
    });
  }

  it('goes to a panel that appears with autofocus, and back to the game when that closes', async () => {
    const game = await host(
      `${GAME}${letteredButtons('a')}<game-box id="menu" y="90" hidden>${letteredButtons('b', { b: 'autofocus' })}</game-box>`,
    );
    const ids = [];
    for (const hidden of [false, true]) {
      byId('menu').hidden = hidden;
      ids.push(await frames(3).then(() => document.activeElement));
    }
    expect(ids).to.deep.equal([byId('b'), game]);
  });

  it('goes back to the game when a chat box is hidden', async () => {
    const game = await host(
      `${GAME}<game-row><game-text-box id="chat"></game-text-box>${letteredButtons('a')}</game-row>`,
    );
    const log = listen(game, 'click', 'game-action');
    byId('chat').addEventListener('game-submit', () => (byId('chat').hidden = true));
    byId('chat').focus();
    await press('Enter');
    await frames();
    await press('Space');
    expect(log).to.deep.equal(['game-action']);
  });

  it('is not taken by autofocus from a field of the page', async () => {
    fixture('<input id="page">').firstChild.focus();
    await host(letteredButtons('a', { a: 'autofocus' }));
    expect(focusedId()).to.equal('page');
  });
});

describe('a gamepad', () => {
  it('works a toggle, a slider and a select, and passes through a text area', async () => {
    const game = await host(
      `<game-column><game-toggle id="t">T</game-toggle><game-slider id="s"></game-slider><game-text-area></game-text-area>
      <game-select id="o" options="a, b, c"></game-select></game-column>`,
      MANUAL,
    );
    simulatePad(game).tap(
      'Down',
      'A',
      'Down',
      'Right',
      'Right',
      'Down',
      'Down',
      'Right',
      'A',
      'Down',
      'A',
      'A',
      'Up',
      'B',
    );
    expect([byId('t').checked, byId('s').value, byId('o').value, focusedId()]).to.deep.equal([
      true,
      52,
      'c',
      'o',
    ]);
  });

  it('moves once for a jittering stick, then after a delay repeats steadily', async () => {
    const game = await host(
      `<game-column>${'<game-button></game-button>'.repeat(9).replace('>', ' autofocus>')}</game-column>`,
      MANUAL,
    );
    const { axes } = simulatePad(game);
    const moves = [];
    let frame = 0;
    game.addEventListener('focusin', () => moves.push(frame));
    game.timeScale = 0;
    for (; frame < 50; frame++) {
      axes.splice(
        0,
        2,
        frame < 3 ? 0.1 : 0.45 * (frame % 2),
        frame < 3 ? 0.3 : [0.7, 0.52, 0.62, 0.5][(frame + 1) % 4],
      );
      game.step();
    }
    expect(moves).to.deep.equal([3, 27, 33, 39, 45]);
  });

  it('plays the game until a control has focus', async () => {
    const game = await host(GAME + grid(), MANUAL);
    const pad = simulatePad(game);
    const log = listen(game, 'game-action', 'click');
    pad.tap('Down', 'A');
    byId('a').focus();
    pad.tap('Down', 'A', 'Start');
    expect(log).to.deep.equal(['game-action', 'game-action', 'click d', 'game-action']);
  });
});

describe('input.nextPress', () => {
  it('takes one key, button or click from the game and the controls', async () => {
    const game = await host(GAME + grid({ a: 'autofocus' }), MANUAL);
    const { input } = game.game;
    const pad = simulatePad(game);
    const log = listen(game, 'game-action', 'click');
    const pressed = [];
    for (const act of [
      () => press('ArrowDown'),
      () => press('Space'),
      () => pad.tap('Down'),
      () => pad.tap('A'),
      () => input.cancelNextPress(),
    ]) {
      const next = input.nextPress();
      await act();
      pressed.push(await next);
    }
    expect(focusedId()).to.equal('a');
    const nextClick = input.nextPress();
    await click('b');
    pressed.push(await nextClick);
    expect([pressed, log]).to.deep.equal([
      ['ArrowDown', 'Space', 'GamepadDown', 'GamepadA', null, 'MouseLeft'],
      [],
    ]);
  });
});
