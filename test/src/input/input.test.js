import { expect } from 'chai';
import fc from 'fast-check';
import { Game } from '../../../src/engine.ts';
import { takeMessages } from '../../support/console.js';
import '../../support/engine.js';

function watched(name) {
  const game = new Game();
  game.input.map({
    actions: { jump: ['Space', 'GamepadA'] },
    axes: { move: { negative: 'a', positive: ['KeyD', 'GamepadLeftStickRight'] } },
  });
  const seen = { frames: 0, steps: 0, releases: 0 };
  game.onFixedUpdate = () => void (seen.steps += game.input.wasPressed(name));
  game.onUpdate = () => {
    seen.frames += game.input.wasPressed(name);
    seen.releases += game.input.wasReleased(name);
  };
  return { game, input: game.input, seen };
}

describe('input', () => {
  it('shows one tap to exactly one frame and one fixed step, at any frame rate', () => {
    const rates = fc.oneof(fc.constantFrom(30, 60, 144), fc.integer({ min: 5, max: 300 }));
    const check = (rate, name, before, heldFor) => {
      const { game, input, seen } = watched(name);
      const run = (frames) => Array.from({ length: frames }, () => game.step(1 / rate));
      run(before);
      input.press('Space');
      run(heldFor);
      input.release('Space');
      run(8);
      expect(seen).to.deep.equal({ frames: 1, steps: 1, releases: 1 });
    };
    fc.assert(fc.property(rates, fc.constantFrom('jump', 'Space'), fc.nat(9), fc.nat(3), check), {
      numRuns: 300,
    });
  });

  it('holds an action until its last button is let go', () => {
    const { game, input, seen } = watched('jump');
    for (const change of [
      () => input.press('Space'),
      () => input.press('GamepadA'),
      () => input.release('Space'),
    ]) {
      change();
      game.step();
    }
    expect([input.isHeld('jump'), input.isHeld('space'), seen.releases]).to.deep.equal([true, false, 0]);
  });

  it('does not act, after a pause, on what was pressed during it', () => {
    const { game, input, seen } = watched('jump');
    game.paused = true;
    input.press('Space');
    game.tick(0);
    game.paused = false;
    for (let frame = 0; frame < 3; frame++) game.tick();
    expect(seen).to.include({ frames: 0, steps: 0 });
  });

  it('gives an axis its strongest value each way, and does not flicker at a threshold', () => {
    const { game, input, seen } = watched('GamepadLeftStickRight');
    for (const value of [0.52, 0.48, 0.52, 0.4]) {
      input.setValue('GamepadLeftStickRight', value);
      game.step();
    }
    expect([input.axis('move'), seen.frames]).to.deep.equal([0.4, 1]);
    input.press('KeyA');
    input.press('KeyD');
    expect(input.axis('move')).to.equal(0);
  });

  it('refuses a bad map whole, and names the place', () => {
    const { input } = watched('jump');
    expect(() => input.map({ actions: { jump: ['KeyJ'], run: ['Shift'] } })).to.throw(
      TypeError,
      /actions\.run.*"Shift".*ShiftLeft\?$/,
    );
    expect(() => input.map({ jump: ['Space'] })).to.throw(TypeError, 'actions or axes');
    expect(() => input.map({ axes: { move: ['KeyA'] } })).to.throw(TypeError, 'negative');
    input.press('Space');
    expect(input.isHeld('jump')).to.equal(true);
  });

  it('reports, once, a name that means nothing', () => {
    const { input } = watched('jump');
    for (let frame = 0; frame < 2; frame++)
      expect([input.isHeld('jmup'), input.axis('constructor')]).to.deep.equal([false, 0]);
    const messages = takeMessages();
    expect([messages.length, messages[0].endsWith('Did you mean jump?')]).to.deep.equal([2, true]);
  });
});
