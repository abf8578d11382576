import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { command } from '../support/commands.js';
import { expectNear } from '../support/engine.js';
import { mouse } from '../support/mouse.js';
import { byId, countFrameRequests, fixture, frames, host, touch, until } from '../support/page.js';

const BINDINGS = `<game-action id="jump" name="jump" keys="Space, GamepadA"></game-action><game-action name="jump" keys="w"></game-action>
  <game-axis name="move" negative="KeyA GamepadLeftStickLeft" positive="KeyD GamepadLeftStickRight"></game-axis>`;

async function player(attributes = '') {
  const element = await host(BINDINGS, `width="200" height="100" ${attributes}`);
  const actions = [];
  element.addEventListener('game-action', (event) => actions.push(event.detail.name));
  return { element, input: element.game.input, actions };
}

describe('keys', () => {
  it('drive actions and axes from markup, with no press for a repeat', async () => {
    const { input, actions } = await player();
    for (const down of ['Space', 'Space', 'KeyD']) await sendKeys({ down });
    expect([input.isHeld('jump'), input.axis('move'), actions]).to.deep.equal([true, 1, ['jump']]);
    for (const up of ['Space', 'KeyD']) await sendKeys({ up });
    await sendKeys({ press: 'KeyW' });
    expect([input.isHeld('jump'), input.axis('move'), actions.length]).to.deep.equal([false, 0, 2]);
  });

  it('follow the markup as it changes, and code wins over it', async () => {
    const { element, input, actions } = await player();
    const fires = async (press) => {
      await element.ready;
      await sendKeys({ press });
      return actions.splice(0).length === 1;
    };
    byId('jump').keys = 'KeyJ';
    expect([await fires('Space'), await fires('KeyJ')]).to.deep.equal([false, true]);
    input.map({ actions: { jump: ['KeyX'] } });
    expect([await fires('KeyJ'), await fires('KeyX')]).to.deep.equal([false, true]);
    input.map({ actions: { jump: null } });
    byId('jump').remove();
    expect([await fires('KeyJ'), await fires('KeyW')]).to.deep.equal([false, true]);
  });

  it('pause the game, and the same key resumes it', async () => {
    const { element } = await player();
    let updates = 0;
    element.game.onUpdate = () => void updates++;
    element.addEventListener('game-action', () => (element.paused = !element.paused));
    await sendKeys({ press: 'Space' });
    const atPause = updates;
    await frames(3);
    expect(updates).to.equal(atPause);
    await sendKeys({ press: 'Space' });
    await until(() => updates > atPause + 2);
  });

  it('have their default prevented only when mapped, and not as part of a shortcut', async () => {
    await player();
    const events = [];
    const record = (event) => events.push(event);
    document.addEventListener('keydown', record);
    const keys = [
      { press: 'Space' },
      { press: 'KeyQ' },
      { down: 'Control' },
      { press: 'KeyA' },
      { up: 'Control' },
    ];
    for (const key of keys) await sendKeys(key);
    document.removeEventListener('keydown', record);
    expect(events.map((event) => event.defaultPrevented)).to.deep.equal([true, false, false, false]);
  });

  it('are released when no keyup comes, after a blur or under Command', async () => {
    const { input } = await player();
    await sendKeys({ down: 'KeyD' });
    dispatchEvent(new Event('blur'));
    expect(input.isHeld('KeyD')).to.equal(false);
    await sendKeys({ up: 'KeyD' });
    await command('needs', 'meta-key');
    for (const down of ['Meta', 'KeyD']) await sendKeys({ down });
    expect(input.isHeld('KeyD')).to.equal(true);
    await sendKeys({ up: 'Meta' });
    expect(input.isHeld('KeyD')).to.equal(false);
    await sendKeys({ up: 'KeyD' });
  });

  it('are only text in any text field', async () => {
    const { actions } = await player();
    const fields = fixture(
      '<input><textarea></textarea><div contenteditable style="white-space: pre"></div><p></p>',
    );
    fields.lastChild.attachShadow({ mode: 'open' }).innerHTML = '<input>';
    for (const field of [...[...fields.children].slice(0, 3), fields.lastChild.shadowRoot.firstChild]) {
      field.focus();
      await sendKeys({ type: 'wasd ' });
      expect(field.value ?? field.textContent).to.equal('wasd ');
    }
    expect(actions).to.deep.equal([]);
  });

  it('are not the game’s while a modal dialog is open', async () => {
    const { actions } = await player();
    const dialog = fixture('<dialog><button>Close</button></dialog>').firstChild;
    dialog.showModal();
    dialog.firstChild.remove();
    await sendKeys({ press: 'KeyW' });
    expect(actions).to.deep.equal([]);
  });

  it('go to the host with focus, else the one last used, else the first', async () => {
    const players = [await player(), await player()];
    const button = fixture('<button>Other</button>').firstChild;
    const taker = async (change) => {
      await change?.();
      await sendKeys({ press: 'KeyW' });
      return players.map(({ actions }) => actions.splice(0).length).join('');
    };
    expect(await taker()).to.equal('10');
    expect(await taker(() => mouse.click(50, 150))).to.equal('01');
    expect(await taker(() => button.focus())).to.equal('00');
    expect(await taker(() => button.blur())).to.equal('01');
    expect(await taker(() => players[0].element.focus())).to.equal('10');
    expect(await taker(() => sendKeys({ press: 'Tab' }))).to.equal('01');
  });
});

describe('pointers as game input', () => {
  it('give buttons and a position, through a drag outside the host', async () => {
    const { element, input } = await player('resolution="100 50" clock="manual"');
    await command('needs', 'right-button');
    input.map({ actions: { aim: ['MouseRight'] } });
    await mouse.move(20, 40);
    await mouse.down();
    await mouse.down('right');
    await mouse.move(300, 40);
    element.step();
    expect([input.wasPressed('MouseLeft'), input.isHeld('MouseRight')]).to.deep.equal([true, true]);
    expect(input.pointer).to.include({ x: 150, y: 20, isDown: true });
    await mouse.up('right');
    await mouse.up();
    element.step();
    expect([input.wasReleased('MouseLeft'), input.pointer.isDown]).to.deep.equal([true, false]);
  });

  it('leave out a press that the page took', async () => {
    const { element, input } = await player('clock="manual"');
    element.insertAdjacentHTML(
      'beforeend',
      '<game-box width="50" height="50" onpointerdown="event.preventDefault()"></game-box>',
    );
    element.step();
    await mouse.click(5, 5);
    element.step();
    expect(input.wasPressed('MouseLeft')).to.equal(false);
  });

  it('track each finger', async () => {
    const { input } = await player('style="touch-action: none"');
    await touch('touchStart', { x: 10, y: 10, id: 1 });
    await touch('touchStart', { x: 10, y: 10, id: 1 }, { x: 90, y: 10, id: 2 });
    expect([input.pointers.map(({ x }) => x), input.pointer.x, input.isHeld('MouseLeft')]).to.deep.equal([
      [10, 90],
      10,
      true,
    ]);
    await touch('touchEnd');
    expect([input.pointers, input.isHeld('MouseLeft')]).to.deep.equal([[], false]);
  });
});

describe('gamepads', () => {
  const pad = { connected: true, axes: [0, 0, 0, 0], buttons: [{ pressed: false, value: 0 }] };
  afterEach(() => delete navigator.getGamepads);

  it('are polled only while one is connected, with a dead zone', async () => {
    const { input, actions } = await player('paused');
    await frames(3);
    expect(await countFrameRequests()).to.equal(0);
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(new Event('gamepadconnected'));
    pad.axes[0] = 0.15;
    await frames(3);
    expect(input.axis('move')).to.equal(0);
    pad.axes[0] = -0.6;
    pad.buttons[0] = { pressed: true, value: 1 };
    await frames(4);
    expectNear([input.axis('move')], [-0.5]);
    expect(actions).to.deep.equal(['jump']);
    navigator.getGamepads = () => [null, null];
    await frames(3);
    expect([input.isHeld('jump'), await countFrameRequests()]).to.deep.equal([false, 0]);
  });
});
