import { expect } from 'chai';
import { command } from '../../support/commands.js';
import { drag, focusedId, listen, press, simulatePad } from '../../support/controls.js';
import { expectNear } from '../../support/engine.js';
import { mouse } from '../../support/mouse.js';
import {
  byId,
  countFrameRequests,
  fixture,
  frames,
  host,
  pause,
  repeated,
  until,
} from '../../support/page.js';

const BUTTONS = `<game-scroll id="s" height="200"><game-column>${repeated(20, (index) => `<game-button id="b${index}" width="200" height="50">${index}</game-button>`)}</game-column></game-scroll>`;
const NESTED = `<game-scroll id="outer" height="200"><game-column><game-scroll id="inner" height="150"><game-box width="200" height="200"></game-box></game-scroll>
  <game-box width="200" height="100"></game-box></game-column></game-scroll>`;
const offsets = (...ids) => ids.map((id) => byId(id).scrollOffset);
const holdStill = () => pause(150);

async function wheel(deltaY) {
  await command('wheel', { x: 50, y: 50, deltaY });
  await pause(600);
}

afterEach(() => scrollTo(0, 0));

describe('<game-scroll> by input', () => {
  for (const device of ['mouse', 'touch']) {
    it(`a ${device} drag of 30 px on a button scrolls with no click, and one of 3 px clicks`, async () => {
      const game = await host(BUTTONS);
      fixture('<div style="height: 2000px"></div>');
      const log = listen(game, 'click');
      await drag(device, [50, 140], [50, 110], holdStill);
      expect([offsets('s'), log, scrollY, byId('b2').interactionState]).to.deep.equal([
        [30],
        [],
        0,
        device === 'mouse' ? 'highlighted' : 'normal',
      ]);
      if (device === 'touch') await command('needs', 'touch-gestures');
      await drag(device, [50, 100], [50, 97]);
      expect([offsets('s'), log]).to.deep.equal([[30], ['click b2']]);
    });

    it(`its bar is dragged by ${device}`, async () => {
      await host(BUTTONS);
      await drag(device, [195, 10], [195, 88]);
      expectNear(offsets('s'), [400], 3);
    });

    it(`a ${device} drag hands over to the scroll around it`, async () => {
      await host(NESTED);
      await drag(device, [50, 140], [50, 60], holdStill);
      expect(offsets('inner', 'outer')).to.deep.equal([50, 30]);
    });
  }

  it('glides on after a fling, also while paused, stops at a press with no click, and then goes idle', async () => {
    const game = await host(
      BUTTONS.replaceAll('height="50"', 'height="500"'),
      'width="400" height="300" paused',
    );
    const log = listen(game, 'click');
    await mouse.move(50, 190);
    await mouse.down();
    for (const y of [160, 130, 100]) await mouse.move(50, y);
    await mouse.up();
    await until(() => byId('s').scrollOffset > 130);
    await mouse.click(50, 100);
    const stopped = offsets('s');
    await frames(6);
    expect([offsets('s'), log, await countFrameRequests()]).to.deep.equal([stopped, [], 0]);
  });

  it('hands the wheel over at its end, and last to the page', async () => {
    await host(NESTED);
    fixture('<div style="height: 2000px"></div>');
    const seen = [];
    for (let turn = 0; turn < 3; turn++)
      seen.push(await wheel(50).then(() => [...offsets('inner', 'outer'), scrollY]));
    expect(seen).to.deep.equal([
      [50, 0, 0],
      [50, 50, 0],
      [50, 50, 50],
    ]);
  });

  it('leaves a touch to the page when it is at its end', async () => {
    await host(BUTTONS);
    fixture('<div style="height: 2000px"></div>');
    await command('needs', 'touch-gestures');
    byId('s').scrollOffset = 9999;
    await drag('touch', [50, 190], [50, 70], holdStill);
    expect(scrollY).to.be.above(50);
  });

  it('lets a finger scroll from a slider without changing it', async () => {
    await host(
      '<game-scroll id="s" height="200"><game-box height="900" width="300"><game-slider id="v" y="100"></game-slider></game-box></game-scroll>',
    );
    await drag('touch', [30, 114], [32, 54], holdStill);
    expect([offsets('s'), byId('v').value]).to.deep.equal([[60], 50]);
  });

  it('shows what takes focus, and pages by keys', async () => {
    await host(BUTTONS);
    byId('b3').focus();
    await press('ArrowDown', 'Tab');
    expect([focusedId(), offsets('s')]).to.deep.equal(['b5', [108]]);
    await press('PageDown');
    expect(offsets('s')).to.deep.equal([283]);
  });

  it('with no controls, takes focus itself, scrolls by arrows and the right stick, and lets go at its end', async () => {
    const game = await host(
      '<game-column><game-scroll id="s" height="100"><game-box width="99" height="200"></game-box></game-scroll><game-button id="b"></game-button></game-column>',
    );
    await press('Tab', 'ArrowDown');
    expect([focusedId(), offsets('s')]).to.deep.equal(['s', [40]]);
    const pad = simulatePad(game);
    pad.axes[3] = 1;
    await until(() => byId('s').scrollOffset === 100);
    await press('ArrowDown');
    expect(focusedId()).to.equal('b');
  });

  it('with stick-to-end follows its end, unless it was scrolled away', async () => {
    await host(
      '<game-scroll id="s" height="100" stick-to-end><game-box id="c" height="300"></game-box></game-scroll>',
    );
    const seen = [300, 400].map((height) => ((byId('c').height = height), byId('s').scrollOffset));
    byId('s').scrollOffset = 50;
    byId('c').height = 500;
    expect([...seen, byId('s').scrollOffset]).to.deep.equal([200, 300, 50]);
  });
});
