import { expect } from 'chai';
import { command } from '../support/commands.js';
import * as kit from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { expectBox, expectNear } from '../support/engine.js';
import { mouse } from '../support/mouse.js';
import { byId, countFrameRequests, eventually, frames, host } from '../support/page.js';
import { inkOf, pixelAt } from '../support/pixels.js';

const MANUAL = 'width="200" height="100" clock="manual"';
const box = (attributes) =>
  `<game-box id="b" width="20" height="20" background="black" ${attributes}></game-box>`;

describe('a transition', () => {
  it('draws numbers, points and colours on their way, also while paused, and reads back the value that was set', async () => {
    const game = await host(box('transition="all 0.2s linear"'), `${MANUAL} paused time-scale="0"`);
    Object.assign(byId('b'), { x: 100, width: 40, scale: '1 3', background: 'var(--none, #00f)' });
    expect([byId('b').x, byId('b').rect.x]).to.deep.equal([100, 0]);
    game.game.tick(0.1);
    game.step(0);
    expectBox(byId('b'), [50, 0, 30, 40]);
    expectNear(pixelAt(game, 60, 10), [0, 0, 128, 255], 1);
    byId('b').x -= 100;
    game.step(0.1);
    expectBox(byId('b'), [25, 0, 40, 60]);
  });

  it('follows the curves of CSS, and its delay', async () => {
    const game = await host(box(''), MANUAL);
    for (const easing of ['ease', 'ease-in', 'ease-in-out', 'cubic-bezier(0.3, -0.5, 0.6, 1.5)']) {
      Object.assign(byId('b'), { transition: null, x: 0 });
      Object.assign(byId('b'), { transition: `x 400ms ${easing} 0.1s`, x: 1 });
      const native = new Animation(
        new KeyframeEffect(null, null, { duration: 400, delay: 100, easing, fill: 'both' }),
      );
      for (native.currentTime = 50; native.currentTime <= 500; native.currentTime += 50) {
        game.step(0.05);
        expectNear([byId('b').rect.x], [native.effect.getComputedTiming().progress], 1e-4, easing);
      }
    }
  });

  const FADING_BAR = `<game-skin name="fade" transition="opacity 0.2s linear, value 0.2s linear"><game-variant state="hover" opacity="0.5"></game-variant></game-skin>
    <game-bar id="b" class="fade" width="100" radius="0" background="transparent" fill-color="red"></game-bar>`;
  const widthAndAlpha = (game) => [inkOf(game, (red) => red > 150)?.[2], pixelAt(game, 5, 5)[3]];

  it("moves a control's own picture and a skin's variants", async () => {
    const game = await host(FADING_BAR, MANUAL);
    byId('b').value = 1;
    await mouse.move(50, 5);
    game.step(0.1);
    expectNear(widthAndAlpha(game), [50, 191], 1);
    game.step(0.1);
    expectNear(widthAndAlpha(game), [100, 128], 1);
  });

  it('lets the host rest at the end', async () => {
    const game = await host(FADING_BAR);
    byId('b').value = 1;
    await mouse.move(50, 5);
    await eventually(() => expectNear(widthAndAlpha(game), [100, 128], 1));
    await eventually(async () => expect(await countFrameRequests()).to.equal(0));
  });

  it('is skipped for someone who prefers reduced motion', async () => {
    await host(box('transition="x 9s"'));
    await command('reduce-motion', 'reduce');
    byId('b').x = 50;
    const { x } = byId('b').rect;
    await command('reduce-motion', '');
    expect(x).to.equal(50);
  });

  it('names a property that its object has not got', () => {
    expect(() => new kit.Box({ transition: 'opacty 1s' })).to.throw(
      TypeError,
      'not opacty. Did you mean opacity?',
    );
  });
});

describe('a tween', () => {
  function scene() {
    const object = new kit.Game().add(new kit.Box({ width: 10 }));
    const run = (seconds) => Array.from({ length: seconds * 10 }, () => object.game.tick(0.1));
    return { object, run };
  }
  const LINEAR = { duration: 1, easing: 'linear' };

  it('can be awaited, and ends on its values exactly', async () => {
    const { object, run } = scene();
    const moving = kit.tween(object, { x: 10, padding: '2 4', name: 'there' }, { ...LINEAR, delay: 0.5 });
    run(1);
    expectNear([object.x, object.padding.left, object.name.length], [5, 2, 0]);
    run(0.5);
    expect([await moving, object.x, object.name]).to.deep.equal([true, 10, 'there']);
  });

  it('gives false when it is cancelled, taken over or its object is destroyed', async () => {
    const { object, run } = scene();
    const tweens = [{ x: 10 }, { y: 10 }, { width: 20 }].map((values) => kit.tween(object, values, LINEAR));
    run(0.5);
    tweens[0].cancel();
    kit.tween(object, { y: 0 }, LINEAR);
    run(0.2);
    expectNear([object.x, object.y], [5, 4.8]);
    const { game } = object;
    object.destroy();
    game.step();
    expect(await Promise.all(tweens)).to.deep.equal([false, false, false]);
  });

  it('wins over an earlier one that is still waiting, and outlives one whose easing throws', () => {
    const { object, run } = scene();
    kit.tween(object, { x: 300 }, { delay: 0.5 });
    kit.tween(object, { y: 9 }, { easing: (progress) => progress.missing.value });
    kit.tween(object, { x: 50 });
    run(1);
    expect([object.x, object.y]).to.deep.equal([50, 0]);
    expect(takeMessages().join()).to.match(/^A tween of <game-box> is cancelled: its easing threw/);
  });

  it('waits while the game is paused, unless it is to run then', () => {
    const { object, run } = scene();
    kit.tween(object, { x: 10 }, LINEAR);
    kit.tween(object, { y: 10 }, { ...LINEAR, whilePaused: true });
    object.game.paused = true;
    run(0.5);
    expectNear([object.x, object.y], [0, 5]);
  });

  it('takes an element, and lets the host rest at the end', async () => {
    await host(box(''));
    expect(await kit.tween(byId('b'), { background: 'red' }, { duration: 0.05 })).to.equal(true);
    await frames(4);
    expect([byId('b').background, await countFrameRequests()]).to.deep.equal(['red', 0]);
  });
});
