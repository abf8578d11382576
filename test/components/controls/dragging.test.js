import { expect } from 'chai';
import { drag, focusedId, listen, press, simulatePad } from '../../support/controls.js';
import { byId, countFrameRequests, frames, host, pause, until } from '../../support/page.js';
import { countDifferences, fullRepaint } from '../../support/pictures.js';
import { inkOf, pixelsOf } from '../../support/pixels.js';

const slot = (id, accepts, content = '') =>
  `<game-button id="${id}" width="60" height="60" padding="0">${content}<game-drop-target accepts="${accepts}"></game-drop-target></game-button>`;
const GEM =
  '<game-box id="gem" width="20" height="20" background="red"><game-draggable type="gem" data="ruby"></game-draggable></game-box>';
const SLOTS = `<game-row><game-box clip>${slot('home', '', GEM)}</game-box>${slot('no', 'key')}${slot('yes', 'key gem')}</game-row>`;
const hold = () => pause(450);
const redInk = (game) => inkOf(game, (red, green) => red > 90 && green < 60);

async function scene(markup = SLOTS, attributes) {
  const game = await host(markup, attributes);
  const log = listen(game, 'click', 'game-drag-start');
  game.addEventListener('game-drop', ({ target, detail }) => log.push(`${detail.data} on ${target.id}`));
  game.addEventListener('game-drag-end', ({ detail }) => log.push(detail.target ? 'dropped' : 'back'));
  return { game, log };
}

describe('drag and drop', () => {
  for (const [device, afterPress] of [['mouse'], ['touch', hold]]) {
    it(`by ${device} shows an unclipped preview, reports the drop, and moves nothing`, async () => {
      const { game, log } = await scene();
      const markup = game.textContent + game.querySelectorAll('*').length;
      await drag(
        device,
        [30, 30],
        [150, 40],
        () => expect(redInk(game)).to.deep.equal([20, 20, 160, 50]),
        afterPress,
      );
      expect([log, redInk(game)]).to.deep.equal([
        ['game-drag-start gem', 'ruby on yes', 'dropped'],
        [20, 20, 40, 40],
      ]);
      expect([byId('gem').parentNode, game.textContent + game.querySelectorAll('*').length]).to.deep.equal([
        byId('home'),
        markup,
      ]);
      expect(countDifferences(pixelsOf(game), fullRepaint(game))).to.equal(0);
    });
  }

  it('is a click under the threshold, and a scroll for a finger that does not wait', async () => {
    const { log } = await scene(
      `<game-scroll id="s" height="200"><game-box height="900" padding="100 0">${SLOTS}</game-box></game-scroll>`,
    );
    await drag('mouse', [30, 130], [33, 130]);
    await drag('touch', [30, 130], [30, 80], () => pause(150));
    expect([log, byId('s').scrollOffset]).to.deep.equal([['click home'], 50]);
  });

  it('ends with no drop on what refuses, by its types or a listener, on its own place, and on Escape', async () => {
    const { log } = await scene();
    await drag('mouse', [30, 30], [90, 30]);
    await drag('mouse', [30, 30], [50, 50]);
    await drag('mouse', [30, 30], [150, 30], () => press('Escape'));
    byId('yes').addEventListener('game-drag-over', (event) => event.preventDefault());
    await drag('mouse', [30, 30], [150, 30]);
    expect(log).to.deep.equal(Array(4).fill(['game-drag-start gem', 'back']).flat());
  });

  it('is cancelled when its source is removed', async () => {
    const { game, log } = await scene();
    await drag('mouse', [30, 30], [150, 30], () => (byId('gem').remove(), frames()));
    expect([log, redInk(game)]).to.deep.equal([['game-drag-start gem', 'back'], undefined]);
  });

  it('drops nothing on a target that was disabled meanwhile, and ends when the host is removed', async () => {
    const { game, log } = await scene();
    await drag('mouse', [30, 30], [150, 30], () => (byId('yes').disabled = true));
    await drag('mouse', [30, 30], [90, 30], () => game.remove());
    expect(log).to.deep.equal(['game-drag-start gem', 'back', 'game-drag-start gem', 'back']);
  });

  it('scrolls a list at its edge, and drops what was picked up on a row that was not built then', async () => {
    const { game } = await scene(
      `<game-list id="l" count="14"><template>${slot('', '', GEM.replace('id="gem"', ''))}</template></game-list>`,
    );
    const drops = [];
    byId('l').bind = (row, item, index) => (row.querySelector('game-draggable').data = index);
    game.addEventListener('game-drop', ({ target, detail }) =>
      drops.push(detail.data, byId('l').indexOf(detail.source), byId('l').indexOf(target)),
    );
    await game.ready;
    await drag('mouse', [200, 30], [200, 295], async () => {
      await until(() => byId('l').scrollOffset === 540);
      await frames(4);
      expect(await countFrameRequests()).to.equal(0);
    });
    expect(drops).to.deep.equal(['0', 0, 13]);
  });

  it('picks and places by keys, and Enter still clicks', async () => {
    const { log } = await scene();
    byId('home').focus();
    await press('Enter', 'Space', 'ArrowRight', 'Enter', 'ArrowRight', 'Space');
    expect([log.splice(0), focusedId()]).to.deep.equal([
      ['click home', 'game-drag-start gem', 'ruby on yes', 'dropped'],
      'yes',
    ]);
    byId('home').focus();
    await press('Space', 'ArrowRight', 'Escape');
    expect([log, focusedId()]).to.deep.equal([['game-drag-start gem', 'back'], 'home']);
  });

  it('picks and places by gamepad, also on a target that is no control', async () => {
    const { game, log } = await scene(
      `${SLOTS}<game-box id="bin" y="200" width="50" height="50"><game-drop-target></game-drop-target></game-box>`,
      'width="400" height="300" clock="manual"',
    );
    byId('home').focus();
    simulatePad(game).tap('X', 'Right', 'B', 'X', 'Down', 'A');
    expect(log).to.deep.equal([
      'game-drag-start gem',
      'back',
      'game-drag-start gem',
      'ruby on bin',
      'dropped',
    ]);
  });
});
