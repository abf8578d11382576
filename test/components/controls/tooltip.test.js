import { expect } from 'chai';
import { accessibleControls, drag, listen, press } from '../../support/controls.js';
import { expectBox } from '../../support/engine.js';
import { mouse } from '../../support/mouse.js';
import { byId, countFrameRequests, eventually, host, until } from '../../support/page.js';
import { pixelAt } from '../../support/pixels.js';

describe('<game-tooltip>', () => {
  const button = (id, more = '') =>
    `<game-button id="${id}" width="60" height="40" ${more}>${id}<game-tooltip id="${id}-tip" width="100" height="30" delay="0.2">About ${id}</game-tooltip></game-button>`;
  const PAGE = `<game-box clip>${button('a')}</game-box>${button('b', 'x="200" y="200"')}`;
  const open = () => ['a', 'b'].filter((id) => byId(`${id}-tip`).rect.width > 0).join();

  it('shows after its delay, beside its object and on screen, and the next at once', async () => {
    const game = await host(PAGE, 'width="400" height="300" clock="manual"');
    await mouse.move(30, 20);
    game.step(0.1);
    game.step(0.09);
    expect(open()).to.equal('');
    game.step(0.01);
    expectBox(byId('a-tip'), [0, 48, 100, 30]);
    expect([pixelAt(game, 90, 63)[3], game.game.objectAt(90, 63)]).to.deep.equal([255, null]);
    await mouse.move(230, 220);
    expectBox(byId('b-tip'), [180, 162, 100, 30]);
  });

  it('goes at a press, stays away, and lets the host rest', async () => {
    await host(PAGE);
    await mouse.move(30, 20);
    await until(open);
    await mouse.down();
    // The host does not rest while a delay is running.
    await eventually(async () => expect(await countFrameRequests()).to.equal(0));
    expect(open()).to.equal('');
  });

  it("shows for a focus ring until Escape, and is its control's description", async () => {
    await host(PAGE);
    await press('Tab');
    await until(() => open() === 'a');
    expect(await accessibleControls()).to.deep.equal(['button "a" (About a)', 'button "b" (About b)']);
    await press('Escape');
    expect(open()).to.equal('');
  });

  it('shows while a finger is held, which is then no click', async () => {
    const log = listen(await host(PAGE), 'click');
    await drag(
      'touch',
      [30, 20],
      [30, 20],
      () => expect(open()).to.equal('a'),
      () => until(open),
    );
    expect([open(), log]).to.deep.equal(['', []]);
  });
});
