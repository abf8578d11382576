import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { accessibilityFaults, centreOf, needing, useBrowser } from '../support/real-browser.mjs';
import { fileUrl, useServer } from '../support/server.mjs';

const { open, openSaved } = useBrowser();
const served = useServer();

describe('axe-core', () => {
  for (const name of readdirSync(new URL(fileUrl('demo'))).filter((file) => file.endsWith('.html'))) {
    it(`finds nothing on ${name}`, async () =>
      assert.deepEqual(await accessibilityFaults(await open(served(`demo/${name}`))), []));
  }
});

describe('the settings demo', () => {
  const BUTTONS = { A: 0, B: 1, Y: 3, Up: 12, Down: 13, Left: 14, Right: 15 };

  async function tapEach(names) {
    const pad = { connected: true, axes: [], buttons: [] };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
    for (const [index, value] of names.flatMap((button) => [
      [button, 1],
      [button, 0],
    ])) {
      pad.buttons[index] = { value };
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }
  }

  it('is set, rebound and saved with a gamepad alone, and is accessible on each page', async () => {
    const page = await open(served('demo/settings.html'));
    for (const moves of [
      'Down Left',
      'B Right A Down A Down A',
      'B Right A Down Right A Y',
      'B Right A',
      'Down Down Down Down Right',
    ]) {
      await page.evaluate(
        tapEach,
        moves.split(' ').map((name) => BUTTONS[name]),
      );
      assert.deepEqual(await accessibilityFaults(page), []);
    }
    await page.evaluate(tapEach, [BUTTONS.A]);
    await page.reload();
    const state = await page.$eval('form', async ({ elements, firstElementChild: host }) => {
      await host.ready;
      const padOf = (action) => host.game.input.bindings.actions.get(action).positive[1];
      return [elements.master.value, elements.theme.value, padOf('jump'), padOf('item')];
    });
    assert.deepEqual(state, [75, 'Forest', 'GamepadY', 'GamepadA']);
  });
});

describe('the HUD over three.js', () => {
  it('leaves the camera to be moved everywhere but on its panel, and its tags follow', async () => {
    const page = await open(served('demo/three.html'), { width: 640, height: 480 });
    const camera = () =>
      page.evaluate(async () => {
        const { orbit } = await import('./three.mjs');
        return [orbit.getAzimuthalAngle(), orbit.getDistance()].map((value) => value.toFixed(3));
      });
    const drag = async (x, y, by) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + by, y);
      await page.mouse.up();
      await page.mouse.wheel({ deltaY: 100 });
    };
    const first = await camera();
    await drag(...(await centreOf(page, '#speed')), -110);
    assert.deepEqual([await camera(), await page.$eval('#speed', ({ value }) => value)], [first, 0]);
    const tagAt = await centreOf(page, '#tags > :last-child');
    // A quarter turn, which moves that tag far wherever its planet has stopped.
    await drag(...(await centreOf(page, '#tags > :first-child')), 120);
    await page.waitForFunction(
      (x) => Math.abs(document.querySelector('#tags > :last-child').x - x) > 20,
      {},
      tagAt[0],
    );
    assert.ok((await camera()).every((value, index) => value !== first[index]));
    await page.click('#reset');
    assert.deepEqual(await camera(), first);
  });
});

describe('the HUD demo', () => {
  it('shows a hint on hover, and spends mana on a click, at any window size', async () => {
    const page = await open(fileUrl('demo/hud.html'), { width: 900, height: 700, deviceScaleFactor: 1.5 });
    await page.mouse.click(...(await centreOf(page, '[data-name="Fireball"]')));
    const texts = await page.$$eval('#mana game-text, #hint, #log > :last-child', (all) =>
      all.map(({ text }) => text),
    );
    assert.deepEqual(texts, ['65 / 100', 'Fireball hits for 240.', 'Fireball · 25 mana']);
  });
});

describe('the layout demo', () => {
  it('has an example for each layout element, whose picture follows its first control', async () => {
    const page = await open(served('demo/layout.html'));
    const picture = async () => {
      await page.$eval('game-canvas', (host) => host.ready);
      // A WebGL canvas can be read only in the task that drew on it.
      return page.$eval(
        'game-canvas',
        (host) => (host.step(0), host.shadowRoot.querySelector('canvas').toDataURL()),
      );
    };
    const links = await page.$$eval('nav a', (all) => all.map(({ hash }) => hash));
    assert.equal(links.length, 10);
    for (const link of links) {
      await page.click(`nav a[href="${link}"]`);
      await page.waitForFunction(
        () => `#${document.querySelector('[data-controls]').localName}` === location.hash,
      );
      const before = await picture();
      await page.focus('form :is(input, select)');
      await page.keyboard.press('End');
      assert.ok((await picture()) !== before, link);
    }
  });
});

describe('Dusk Patrol', () => {
  const glider = (page) =>
    page.$eval('game-canvas', ({ game }) => [game.find('glider').x, game.find('glider').y]);

  it('flies, shoots a bat for its gem, pauses, and restores a save after a reload', async () => {
    const page = await open(fileUrl('demo/dusk-patrol.html'));
    await page.keyboard.down('ArrowUp');
    await page.waitForFunction(() => document.querySelector('[name=glider]').y < 200);
    await page.keyboard.up('ArrowUp');

    await page.keyboard.down('Space');
    // Holds every bat in the line of fire.
    await page.$eval('game-canvas', ({ game }) => {
      game.onUpdate = () => {
        const { y, parent } = game.find('glider');
        for (const object of parent.children)
          if (object.src.includes('bat')) Object.assign(object, { y, x: Math.min(object.x, 400) });
      };
    });
    await page.waitForFunction(() => document.getElementById('score').text !== '0');

    for (const key of ['p', 'k']) await page.keyboard.press(key);
    const saved = [await glider(page), await page.$eval('#score', ({ text }) => text)];
    await page.reload();
    await page.$eval('game-canvas', (host) => host.ready);
    await page.keyboard.press('l');
    await page.$eval('game-canvas', (host) => host.ready);
    assert.deepEqual([await glider(page), await page.$eval('#score', ({ text }) => text)], saved);
    await page.keyboard.press('p');
    assert.equal(await page.$eval('game-canvas', ({ paused }) => paused), false);
  });
});

describe('Lantern Run', () => {
  /** Runs right, and jumps at whatever is in the way. */
  function playByRays() {
    const host = document.querySelector('game-canvas');
    const { game } = host;
    const hero = document.getElementById('hero');
    const hits = (fromX, fromY, toX, toY) => {
      const filter = ({ owner, layer }) => owner !== hero.object && layer !== 'coin' && layer !== 'spring';
      return globalThis.GameElements.raycast(
        game,
        { x: hero.x + fromX, y: hero.y + fromY },
        { x: hero.x + toX, y: hero.y + toY },
        { sensors: true, filter },
      );
    };

    for (let frame = 0; frame < 600 * 60 && !host.paused; frame++) {
      // After each fall it tries another way.
      const { falls } = hero.querySelector('my-runner');
      const isStanding = hits(0, -4, 0, 3) !== null;
      const isOverLedge = !isStanding && falls % 2 === 1 && hits(0, 0, 0, 60) && !hits(22, 0, 22, 90);
      const isBlocked =
        hits(0, -5, 18 + ((falls * 7) % 23), -5) || !hits(6 + (falls % 5), -4, 6 + (falls % 5), 14);
      const isJumping = game.input.isHeld('Space');
      game.input.setValue('Right', isOverLedge ? 0 : 1);
      game.input.setValue('Space', (isStanding ? !isJumping && isBlocked : isJumping) ? 1 : 0);
      game.step();
    }
    return [document.getElementById('end').open, hero.x];
  }

  it('is played with keys to a coin, and paused and resumed by one key', async () => {
    const page = await open(fileUrl('demo/platformer.html'), { width: 720, height: 400 });
    await page.keyboard.down('ArrowRight');
    await page.waitForFunction(() => document.getElementById('coins').text.startsWith('3 /'));
    await page.keyboard.up('ArrowRight');
    const states = [];
    for (let press = 0; press < 2; press++) {
      await page.keyboard.press('p');
      states.push(await page.$eval('game-canvas', ({ paused }) => paused));
    }
    assert.deepEqual(states, [true, false]);
  });

  it('is played by two fingers on a phone', needing('media'), async () => {
    const page = await open(fileUrl('demo/platformer.html'), {
      width: 720,
      height: 400,
      hasTouch: true,
      isMobile: true,
    });
    for (const name of ['Right', 'Jump'])
      await page.touchscreen.touchStart(...(await centreOf(page, `[label=${name}]`)));
    await page.waitForFunction(
      () => document.getElementById('hero').x > 70 && document.getElementById('hero').y < 180,
    );
  });

  it('can be finished', async () => {
    // With no frame of the browser's own before them, the same moves always have the same outcome.
    const address = fileUrl('demo/platformer.html');
    const markup = readFileSync(new URL(address), 'utf8')
      .replace('<head>', `<head><base href="${address}">`)
      .replace('<game-canvas', '<game-canvas clock="manual"');
    const [isWon, x] = await (await openSaved(markup)).evaluate(playByRays);
    assert.ok(isWon, `The hero got no further than x = ${x}.`);
  });
});

describe('the inventory demo', () => {
  const labelOf = (page, selector) => page.$eval(selector, ({ label }) => label);

  it('filters, sorts, wears what fits by mouse and by keys, and changes its skin', async () => {
    const page = await open(fileUrl('demo/inventory.html'), { width: 960, height: 600 });
    const settle = () => page.$eval('game-canvas', (host) => host.ready);
    await page.click('[value=weapon]');
    await page.click('#order');
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await settle();
    const best = await labelOf(page, '#bag game-button');
    for (const place of ['Armour', 'Weapon']) {
      await page.mouse.move(...(await centreOf(page, '#bag game-button')));
      await page.mouse.down();
      await page.mouse.move(...(await centreOf(page, `#${place} game-button`)), { steps: 3 });
      await page.mouse.up();
    }
    assert.deepEqual(
      [
        await labelOf(page, '#Armour game-button'),
        await labelOf(page, '#Weapon game-button'),
        await page.$eval('#power', ({ value }) => value),
      ],
      ['Armour: empty', `Weapon: ${best}`, 4],
    );
    await page.click('[value=charm]');
    await settle();
    await page.focus('#bag game-button');
    for (const key of ['Enter', 'ArrowLeft', 'ArrowDown', 'ArrowLeft', 'Enter'])
      await page.keyboard.press(key);
    assert.match(await labelOf(page, '#Charm game-button'), /(Gem|Key|Chart)$/);
    await page.focus('#look');
    await page.keyboard.press('ArrowRight');
    await settle();
    assert.equal(await page.$eval('.panel', ({ backgroundImage }) => backgroundImage), 'art/parchment.svg');
  });
});

describe('the chat demo', () => {
  it('shows a message that looks like markup as text, at the end, and loads older ones in place', async () => {
    const page = await open(fileUrl('demo/chat.html'));
    await page.keyboard.type('<img src=x onerror=alert(1)>\n');
    const state = await page.$eval('#log', async (log) => {
      const { text } = await log.closest('game-canvas').ready.then(() => log.lastElementChild);
      log.scrollToIndex(1, 'start');
      await log.closest('game-canvas').ready;
      return [text, document.images.length, log.count > 400, log.range.start > 190];
    });
    assert.deepEqual(state, ['Wren: <img src=x onerror=alert(1)>', 0, true, true]);
  });
});
