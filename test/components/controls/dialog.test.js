import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  accessibleControls,
  click,
  focusedId,
  focusTrail,
  letteredButtons,
  listen,
  press,
  simulatePad,
} from '../../support/controls.js';
import { expectBox } from '../../support/engine.js';
import { mouse } from '../../support/mouse.js';
import { byId, fixture, frames, host } from '../../support/page.js';
import { countDifferences, fullRepaint } from '../../support/pictures.js';
import { pixelAt, pixelsOf } from '../../support/pixels.js';

const GAME = '<game-action name="act" keys="Space ArrowDown P GamepadA"></game-action>';
const MANUAL = 'width="400" height="300" clock="manual"';

describe('<game-dialog>', () => {
  const PAGE = `${GAME}${letteredButtons('a', { a: 'opens="#d"' })}<game-box clip width="9" height="9" rotation="30" opacity="0.1">
    <game-dialog id="d" width="200" height="150" background="red" back-action="act" label="Sure?">${letteredButtons('bc', { c: 'type="close" value="yes"' })}</game-dialog></game-box>`;

  it('is closed at first, then drawn in the middle, whatever its ancestors do, and kept on screen', async () => {
    const game = await host(PAGE);
    expectBox(byId('d'), [0, 0, 0, 0]);
    byId('d').show();
    expectBox(byId('d'), [100, 75, 200, 150]);
    await frames();
    expect([pixelAt(game, 280, 200), pixelAt(game, 390, 290)[3]]).to.deep.equal([[255, 0, 0, 255], 0]);
    byId('d').x = 999;
    expectBox(byId('d'), [200, 75, 200, 150]);
    await frames();
    expect(countDifferences(pixelsOf(game), fullRepaint(game))).to.equal(0);
  });

  it('as a modal one, traps focus and all input, and gives focus back', async () => {
    const game = await host(PAGE);
    const log = listen(game, 'click', 'game-action');
    const own = listen(byId('d'), 'cancel', 'close');
    byId('a').focus();
    expect(await focusTrail('Enter', 'Tab', 'Tab', 'Shift+Tab', 'ArrowUp', 'ArrowUp', 'w')).to.equal(
      'bcbcbbb',
    );
    await click('a');
    expect(await accessibleControls()).to.deep.equal(['dialog "Sure?" modal', 'button "b"', 'button "c"']);
    await click('c');
    expect([log.splice(0), own.splice(0), byId('d').returnValue, focusedId()]).to.deep.equal([
      ['click a', 'click d', 'click c'],
      ['close d'],
      'yes',
      'a',
    ]);
    expect(await focusTrail('Enter', 'Escape', 'Enter', 'p')).to.equal('baba');
    expect([log, own]).to.deep.equal([
      ['click a', 'click a'],
      ['cancel d', 'close d', 'cancel d', 'close d'],
    ]);
  });

  it('stays open if cancel is prevented, and gives focus back to the page when it is removed', async () => {
    await host(PAGE);
    fixture('<input id="page">').firstChild.focus();
    byId('d').oncancel = (event) => event.preventDefault();
    byId('d').showModal();
    expect(focusedId() + (await focusTrail('Escape'))).to.equal('bb');
    byId('d').remove();
    await frames(3);
    expect(focusedId()).to.equal('page');
  });

  it('stacks, and the top one closes first', async () => {
    await host(
      `<game-dialog id="one" open modal>${letteredButtons('a', { a: 'opens="#two"' })}</game-dialog><game-dialog id="two" closed-by="any">${letteredButtons('b')}</game-dialog>`,
    );
    expect(focusedId() + (await focusTrail('Enter', 'Escape', 'Enter'))).to.equal('abab');
    await mouse.click(2, 2);
    expect([byId('one').open, byId('two').open]).to.deep.equal([true, false]);
  });

  it('does not keep an earlier answer when it is dismissed', async () => {
    await host('<game-dialog id="d"><game-button type="close" value="yes">Yes</game-button></game-dialog>');
    const answers = [];
    for (const key of ['Enter', 'Escape']) {
      byId('d').showModal();
      await frames();
      await press(key);
      answers.push(byId('d').returnValue);
    }
    expect(answers).to.deep.equal(['yes', '']);
  });

  it('is not confirmed by the press that opened it', async () => {
    const game = await host(
      PAGE.replace('back-action="act"', '').replace('id="c"', 'id="c" autofocus'),
      MANUAL,
    );
    const pad = simulatePad(game);
    const log = listen(game, 'click', 'game-action');
    byId('a').focus();
    for (const value of [1, 1, 0.9, 1, 0]) pad.set('A', value);
    expect([byId('d').open, log]).to.deep.equal([true, ['click a']]);
    pad.tap('B');
    await sendKeys({ down: 'Enter' });
    await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
    expect([byId('d').open, log]).to.deep.equal([true, ['click a', 'click a']]);
  });
});
