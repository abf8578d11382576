import { expect } from 'chai';
import { command } from '../support/commands.js';
import { Box, Game, GameObject } from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { deferred, expectBox, expectNear } from '../support/engine.js';
import { mouse } from '../support/mouse.js';
import {
  byId,
  countFrameRequests,
  create,
  eventually,
  fixture,
  frames,
  held,
  host,
  pause,
  until,
  withPixelRatio,
} from '../support/page.js';
import { BLUE, canvasOf, CLEAR, inkOf, pixelAt, RED } from '../support/pixels.js';

const FILL = '<game-box id="fill" width="100%" height="100%" background="red"></game-box>';
const cssSize = (element) => [element.getBoundingClientRect().width, element.getBoundingClientRect().height];
const pixelSize = (element) => [canvasOf(element).width, canvasOf(element).height];

function counter(game, properties) {
  const object = game.game.add(new GameObject(properties));
  const dts = [];
  object.onUpdate = (dt) => void dts.push(dt);
  return dts;
}

/** Gives `action` a function that runs one animation frame. No other frame comes meanwhile. */
function withManualFrames(action) {
  const original = window.requestAnimationFrame;
  const callbacks = [];
  let now = performance.now();
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  try {
    action(() => {
      now += 1000 / 60;
      for (const callback of callbacks.splice(0)) callback(now);
    });
  } finally {
    window.requestAnimationFrame = original;
  }
}

describe('the host’s size', () => {
  for (const [attributes, size, parent = ''] of [
    ['', [480, 270]],
    ['', [480, 270], 'display: flex; align-items: start'],
    ['width="320" height="100"', [320, 100]],
    ['width="320"', [320, 180]],
    ['height="90"', [160, 90]],
    ['width="320" height="100" style="width: 100%; height: auto"', [480, 150]],
    ['style="height: 50px; margin: 0 40px"', [400, 50]],
    ['style="position: absolute; inset: 0"', [480, 400], 'position: relative; height: 400px'],
    ['style="flex: 1"', [480, 100], 'display: flex; flex-direction: column; height: 100px'],
  ]) {
    it(`is ${size.join(' × ')} with [${attributes}] in [${parent}]`, async () => {
      const game = fixture(
        `<div style="width: 480px; ${parent}"><game-canvas ${attributes}>${FILL}</game-canvas></div>`,
      ).querySelector('game-canvas');
      await game.ready;
      expect([cssSize(game), pixelSize(game)]).to.deep.equal([size, size]);
      expectBox(byId('fill'), [0, 0, ...size]);
    });
  }

  it('leaves out a CSS border and padding', async () => {
    await host(FILL, 'width="200" height="100" style="border: 3px solid; padding: 7px"');
    expectBox(byId('fill'), [0, 0, 200, 100]);
  });

  it('is stable in bordered and flex parents at a pixel ratio of 1.5', () =>
    withPixelRatio(1.5, async () => {
      const container =
        fixture(`<div style="border: 1px solid; width: 301px"><game-canvas>${FILL}</game-canvas></div>
        <div style="display: flex; width: 333px"><game-canvas style="border: 1px solid">${FILL}</game-canvas></div>`);
      const games = [...container.querySelectorAll('game-canvas')];
      await frames();
      const sizes = games.flatMap((game) => [cssSize(game), pixelSize(game)]);
      await frames(100);
      expect(games.flatMap((game) => [cssSize(game), pixelSize(game)])).to.deep.equal(sizes);
      expectNear(sizes[1], [451.5, 254], 1);
    }));

  it('doubles its pixels with the pixel ratio, and stays sharp', async () => {
    const game = await host('<game-box id="b" x="10.3" width="20" height="10" background="red"></game-box>');
    await frames();
    await withPixelRatio(2, async () => {
      await until(() => pixelSize(game)[0] === 800);
      expectBox(byId('b'), [10.3, 0, 20, 10]);
      expect(inkOf(game)).to.deep.equal([21, 0, 61, 20]);
      expect(inkOf(game, (red, green, blue, alpha) => alpha % 255 !== 0)).to.equal(undefined);
    });
  });

  it('is sharp, and is hit where it is seen, under CSS zoom', async () => {
    const game = await host(FILL, 'width="200" height="100" style="zoom: 2"');
    let x;
    game.onpointerdown = (event) => (x = event.gameX);
    await mouse.click(300, 50);
    expect([pixelSize(game), x]).to.deep.equal([[400, 200], 150]);
  });

  it('survives a visit to another document', async () => {
    const game = await host(FILL);
    const frame = fixture('<iframe></iframe>');
    frame.firstChild.contentDocument.body.append(game);
    expect(cssSize(game)).to.deep.equal([400, 300]);
    frame.append(game);
    expect(cssSize(game)).to.deep.equal([400, 300]);
  });

  it('draws at a lower ratio past the limit of a canvas', async () => {
    const game = await host(FILL, 'width="100000" height="50"');
    expectBox(byId('fill'), [0, 0, 100_000, 50]);
    expect(pixelAt(game, 16_000, 2)).to.deep.equal(RED);
  });

  for (const [mode, logical, ink] of [
    ['fit', [120, 60], [0, 50, 400, 250]],
    ['expand', [120, 90], [0, 0, 400, 300]],
    ['integer', [120, 60], [20, 60, 380, 240]],
  ]) {
    it(`scales a resolution by ${mode}`, async () => {
      const overflowing = '<game-box y="-50" width="9" height="500" background="red"></game-box>';
      const game = await host(
        FILL + overflowing,
        `width="400" height="300" resolution="120x60" scale-mode="${mode}"`,
      );
      expectBox(byId('fill'), [0, 0, ...logical]);
      expect(inkOf(game)).to.deep.equal(ink);
    });
  }
});

describe('ready', () => {
  for (const clock of ['auto', 'manual']) {
    it(`waits for images and loads, and draws, with the ${clock} clock`, async () => {
      const image = held('/test/fixtures/blue.svg');
      const game = fixture(
        `<game-canvas clock="${clock}"><game-sprite id="s" src="${image.url}"></game-sprite></game-canvas>`,
      ).firstChild;
      const load = deferred();
      game.game.add(
        Object.assign(new Box({ y: 50, width: 9, height: 9, background: 'red' }), {
          onLoad: () => load.promise,
        }),
      );
      let isReady = false;
      game.ready.then(() => (isReady = true));
      for (const release of [image.release, load.resolve]) {
        await frames();
        expect(isReady).to.equal(false);
        await release();
      }
      await game.ready;
      expectBox(byId('s'), [0, 0, 30, 20]);
      expect([pixelAt(game, 5, 5), pixelAt(game, 5, 55), pixelAt(game, 99, 99)]).to.deep.equal([
        BLUE,
        RED,
        CLEAR,
      ]);
    });
  }

  it('runs no update, and can be asked for before the host is in the page', async () => {
    const game = create('game-canvas', { clock: 'manual' });
    const dts = counter(game);
    const { ready } = game;
    fixture().append(game);
    await ready;
    expect([dts, game.game.children[0].isMounted, game.ready === ready]).to.deep.equal([[], true, true]);
  });

  it('settles under display: none, and the host draws when shown', async () => {
    const game = await host(FILL, 'width="40" height="30" style="display: none"');
    game.style.display = '';
    await until(() => pixelSize(game)[0] === 40);
    expect(inkOf(game)).to.deep.equal([0, 0, 40, 30]);
  });

  it('settles when the host is removed while assets load, and nothing is left', async () => {
    const image = held('/test/fixtures/blue.svg');
    const signals = [];
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      if (!(this instanceof Element || this instanceof AbortSignal) && type !== 'load')
        signals.push(options?.signal);
      listen.call(this, type, listener, options);
    };
    const game = fixture(
      `<game-canvas><game-text>a</game-text><game-sprite src="${image.url}"></game-sprite></game-canvas>`,
    ).firstChild;
    await frames();
    EventTarget.prototype.addEventListener = listen;
    game.remove();
    await game.ready;
    expect(await countFrameRequests(() => image.release().then(() => frames(5)))).to.equal(0);
    expect([game.lastChild.object.isMounted, pixelSize(game)]).to.deep.equal([false, [0, 0]]);
    expect([...new Set(signals.map((signal) => signal?.aborted))]).to.deep.equal([true]);
  });
});

describe('frames', () => {
  it('asks for none while idle, and for one after any number of changes in any number of hosts', async () => {
    const games = [await host(FILL, 'width="40" height="40"'), await host(FILL, 'width="40" height="40"')];
    await pause(100);
    expect(await countFrameRequests()).to.equal(0);
    const change = async () => {
      for (const game of games) Object.assign(game.firstChild, { background: 'blue', x: 1 });
      await frames(5);
    };
    expect(await countFrameRequests(change)).to.equal(1);
    expect(games.map((game) => pixelAt(game, 5, 5))).to.deep.equal([BLUE, BLUE]);
  });

  for (const first of ['page', 'host']) {
    it(`draws in every frame of a page’s own loop, when the ${first} asks for its frame first`, async () => {
      await host(FILL, 'width="40" height="40"');
      const fill = byId('fill');
      let draws = 0;
      fill.object.onRender = () => void draws++;
      // A frame that was already asked of the browser would stand in for the manual ones.
      await eventually(async () => expect(await countFrameRequests()).to.equal(0));
      const loop = () => {
        requestAnimationFrame(loop);
        fill.x += 0.5;
      };
      withManualFrames((runFrame) => {
        if (first === 'host') fill.x++;
        loop();
        // It takes two drawn frames close together for the host to tell that it is being animated.
        for (let frame = 0; frame < 3; frame++) runFrame();
        draws = 0;
        for (let frame = 0; frame < 40; frame++) runFrame();
      });
      expect(draws).to.equal(40);
    });
  }

  it('stops updates while paused, but still paints, and resumes with a dt of 0', async () => {
    const game = await host(FILL);
    const dts = counter(game);
    await until(() => dts.length > 2);
    game.paused = true;
    byId('fill').background = 'blue';
    dts.length = 0;
    await frames();
    expect([dts, pixelAt(game, 5, 5), await countFrameRequests()]).to.deep.equal([[], BLUE, 0]);
    game.paused = false;
    await until(() => dts.length > 1);
    expect([dts[0], dts[1] > 0]).to.deep.equal([0, true]);
  });

  it('gives a dt of 0 to the first frame after a hidden tab', async () => {
    const dts = counter(await host(FILL));
    await until(() => dts.length > 2);
    dts.length = 0;
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => dts.length > 1);
    expect([dts[0], dts[1] > 0]).to.deep.equal([0, true]);
  });

  it('runs only on step with a manual clock, paused or not', async () => {
    const game = await host(FILL, 'clock="manual" paused');
    const dts = counter(game);
    byId('fill').background = 'blue';
    expect([await countFrameRequests(), pixelAt(game, 5, 5)]).to.deep.equal([0, RED]);
    game.step();
    game.step(5);
    expect([dts, pixelAt(game, 5, 5)]).to.deep.equal([[1 / 60, 0.1], BLUE]);
    Object.assign(game, { clock: 'auto', paused: false });
    await until(() => dts.length > 4);
  });

  it('updates but does not draw off screen', async () => {
    const game = await host(FILL, 'width="40" height="40" style="position: fixed; top: -999px"');
    await frames();
    const dts = counter(game);
    byId('fill').background = 'blue';
    await until(() => dts.length > 2);
    expect(pixelAt(game, 5, 5)).to.deep.equal(RED);
    game.paused = true;
    await frames();
    game.style.top = '0';
    await until(() => pixelAt(game, 5, 5)[2] === 255);
  });

  it('follows the CSS that it inherits', async () => {
    const container =
      fixture(`<div style="--accent: red"><game-canvas><game-box width="9" height="9" background="var(--accent)"></game-box>
      <game-text id="t" y="20">H</game-text></game-canvas></div>`).firstChild;
    const game = container.firstChild;
    await game.ready;
    await frames();
    expect(pixelAt(game, 5, 5)).to.deep.equal(RED);
    container.style.setProperty('--accent', 'blue');
    await until(() => pixelAt(game, 5, 5)[2] === 255);
    container.style.color = 'lime';
    await until(() => inkOf(game, (red, green) => green === 255));
    container.style.fontSize = '100px';
    await until(() => inkOf(game)[2] > 50);
    const { width } = byId('t').rect;
    container.style.fontFamily = 'monospace';
    await until(() => byId('t').rect.width !== width);
  });
});

describe('the host’s game', () => {
  class Logged extends Game {
    log = [];
    onMount = () => this.log.push('mount');
    onAttach = () => this.log.push('attach');
    onRemove = () => this.log.push('remove');
    onDetach = () => this.log.push('detach');
  }

  it('can be replaced, and takes the markup and attributes with it', async () => {
    const game = await host(FILL, 'width="40" height="40" padding="10" background="blue"');
    game.game = new Logged();
    await game.ready;
    expect([game.game.log, byId('fill').object.game === game.game]).to.deep.equal([
      ['mount', 'attach'],
      true,
    ]);
    expect([pixelAt(game, 5, 5), pixelAt(game, 15, 15)]).to.deep.equal([BLUE, RED]);
  });

  it('stays as it is when the host moves, unmounts when it stays out, and mounts when it is back', async () => {
    const game = await host(FILL);
    const { log } = (game.game = new Logged());
    await game.ready;
    fixture().append(game);
    await frames();
    game.remove();
    await frames();
    fixture().append(game);
    await game.ready;
    expect([log.join(), pixelAt(game, 5, 5)]).to.deep.equal(['mount,attach,remove,detach,mount,attach', RED]);
  });

  it('ends at once when it is disposed of, and leaves no frame or picture', async () => {
    const game = await host(FILL);
    const { log } = (game.game = new Logged());
    counter(game);
    await game.ready;
    game.game.dispose();
    expect([log.join(), pixelSize(game)]).to.deep.equal(['mount,attach,remove,detach', [0, 0]]);
    expect(await countFrameRequests()).to.equal(0);
  });

  it('lets a removed host be collected', async () => {
    const reference = new WeakRef(await host(`${FILL}<game-text color="var(--c, red)">a</game-text>`));
    reference.deref().remove();
    for (let attempt = 0; attempt < 20 && reference.deref(); attempt++) {
      await frames();
      await command('gc');
    }
    expect(reference.deref() === undefined).to.equal(true);
  });

  it('reports a hook that throws once, on its element, and goes on', async () => {
    const game = await host(FILL);
    const targets = [];
    game.addEventListener('game-error', (event) => targets.push(event.target.id));
    byId('fill').object.onUpdate = () => JSON.parse('{');
    const dts = counter(game);
    await until(() => dts.length > 3);
    expect(targets).to.deep.equal(['fill']);
    expect(takeMessages().join()).to.match(/^<game-box> onUpdate threw ".*JSON.*now inactive\. \(#fill\)$/);
  });
});
