import { expect } from 'chai';
import { command } from '../../support/commands.js';
import * as kit from '../../../components/index.ts';
import { click, drag, focusedId, listen, press, tap, type } from '../../support/controls.js';
import { expectBox, expectNear } from '../../support/engine.js';
import { mouse } from '../../support/mouse.js';
import { byId, frames, host } from '../../support/page.js';
import { countDifferences } from '../../support/pictures.js';
import { inkOf, pixelsOf } from '../../support/pixels.js';

const FIELD =
  '<game-text-box id="f" width="200" font-family="monospace" caret-color="red" selection-color="lime"></game-text-box>';
const KEYS = '<game-action name="move" keys="W A S D Space Enter Left"></game-action>';
const isRed = (red, green, blue) => red > 200 && green < 60 && blue < 60;
const compose = (text) => command('compose', text);
const insert = (text) => command('insert-text', text);
const selectionOf = ({ selectionStart, selectionEnd }) => [selectionStart, selectionEnd];

function widthOf(text) {
  return Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font: '16px monospace' }).measureText(
    text,
  ).width;
}

describe('<game-text-box>', () => {
  it('takes typing as text only, with input, and change on Enter or blur', async () => {
    const game = await host(KEYS + FIELD);
    const log = listen(game.parentNode, 'input', 'change', 'game-submit', 'game-action');
    await click('f');
    await type('wasd ');
    await press('Enter', 'ArrowLeft', 'Backspace');
    await mouse.click(300, 200);
    expect([byId('f').value, log]).to.deep.equal([
      'was ',
      [...Array(5).fill('input f'), 'change f', 'game-submit f', 'input f', 'change f'],
    ]);
    await press('w');
    expect(log.at(-1)).to.equal('game-action');
  });

  it('is focused by a tap', async () => {
    await host(FIELD);
    await tap('f');
    expect(focusedId()).to.equal('f');
  });

  it('selects the letters that are drawn under the pointer, at any scale', async () => {
    const game = await host(FIELD, 'width="600" height="300" resolution="300 150"');
    byId('f').value = 'one two three';
    await game.ready;
    const at = (count) => [Math.round(2 * (12 + widthOf('x'.repeat(count)))), 35];
    await drag('mouse', at(4), at(7));
    const [left, , right] = inkOf(game, (red, green, blue) => green > 150 && red < 60 && blue < 60);
    expect(selectionOf(byId('f'))).to.deep.equal([4, 7]);
    expectNear([left, right], [at(4)[0], at(7)[0]], 1);
    await press('End');
    await frames();
    expectNear([inkOf(game, isRed)[0]], [at(13)[0]], 3);
  });

  it('keeps the caret in view in a long text', async () => {
    const game = await host(FIELD);
    await click('f');
    await insert('x'.repeat(100));
    await frames();
    expectNear([inkOf(game, isRed)[0]], [187], 3);
    await press('Home');
    await frames(3);
    expectNear([inkOf(game, isRed)[0]], [12], 2);
  });

  it('cuts, pastes and undoes, within a limit in graphemes', async () => {
    await host(FIELD);
    byId('f').maxLength = 5;
    await click('f');
    await insert('a👩‍👩‍👧é');
    await press('Control+a', 'Control+x');
    expect(byId('f').value).to.equal('');
    await press('Control+v', 'Control+v', 'z');
    expect(byId('f').value).to.equal('a👩‍👩‍👧éa👩‍👩‍👧');
    await insert('\u0301');
    expect(byId('f').value).to.equal('a👩‍👩‍👧éa👩‍👩‍👧\u0301');
    // One step takes back the second paste with the accent, one the first paste, and one the cut.
    for (const value of ['a👩‍👩‍👧é', '', 'a👩‍👩‍👧é']) {
      await press('Control+z');
      expect(byId('f').value).to.equal(value);
    }
  });

  it('composes at the drawn caret, and submits nothing on the Enter that confirms', async () => {
    const game = await host(`${KEYS}<game-box x="50" y="80">${FIELD}</game-box>`);
    const log = listen(game, 'game-submit', 'game-action');
    byId('f').maxLength = 2;
    byId('f').focus();
    await compose('にほんご');
    await frames();
    const { x, y, width, height } = byId('f').shadowRoot.activeElement.getBoundingClientRect();
    expectBox(byId('f'), [x, y, width, height], 0.1);
    expect(byId('f').value).to.equal('にほんご');
    await command('composing-key', 'Enter');
    await insert('日本語');
    expect([byId('f').value, log]).to.deep.equal(['日本', []]);
  });

  it('leaves a dialog open on the Escape that ends a composition', async () => {
    await host(`<game-dialog id="d" open modal>${FIELD}</game-dialog>`);
    byId('f').focus();
    // As in Safari, the composition is over by then, so only the key code tells.
    await command('composing-key', 'Escape');
    expect([byId('d').open, focusedId()]).to.deep.equal([true, 'f']);
    await press('Escape');
    expect(byId('d').open).to.equal(false);
  });

  it('masks a password, and does not save it', async () => {
    const game = await host(FIELD);
    Object.assign(byId('f'), { type: 'password', value: 'se\ncret' });
    game.step();
    const masked = pixelsOf(game);
    expect([byId('f').value, JSON.stringify(kit.saveScene(game.game)).includes('secret')]).to.deep.equal([
      'secret',
      false,
    ]);
    Object.assign(byId('f'), { type: 'text', value: '••••••' });
    game.step();
    expect(countDifferences(masked, pixelsOf(game))).to.equal(0);
  });
});

describe('<game-text-area>', () => {
  it('draws the caret where a click puts it, through wrapping, line breaks and both directions', async () => {
    const game = await host(
      '<game-text-area id="f" width="220" rows="9" caret-color="red"></game-text-area>',
    );
    byId('f').value =
      'The warden crossed an  old bridge at dusk, and\n\nשלום עולם טוב מאוד היום הזה ומחר\nsupercalifragilisticexpialidocious!!';
    await game.ready;
    const lineHeight = (byId('f').rect.height - 16) / 9;
    for (const [x, line] of [
      [60, 0],
      [40, 1],
      [160, 4],
      [100, 3],
      [80, 5],
    ]) {
      const y = Math.round(8 + (line + 0.5) * lineHeight);
      await mouse.click(x, y);
      await frames();
      const [left, top, , bottom] = inkOf(game, isRed);
      expectNear([left, (top + bottom) / 2], [x, y], 8, `line ${line}`);
    }
  });

  it('takes Enter and the arrows, and leaves by Tab', async () => {
    await host(
      '<game-column><game-text-area id="f" autofocus></game-text-area><game-button id="b">Go</game-button></game-column>',
    );
    await press('a', 'Enter', 'b', 'ArrowDown', 'ArrowUp', 'c');
    expect([byId('f').value, focusedId()]).to.deep.equal(['ac\nb', 'f']);
    await press('Tab');
    expect(focusedId()).to.equal('b');
  });
});
