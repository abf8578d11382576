import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { seededRandom } from '../support/random.js';
import { useBrowser } from '../support/real-browser.mjs';
import { fileUrl, useServer } from '../support/server.mjs';

const STEPS = process.env.LONG_RUNS ? 1500 : 60;
const SEED = Number(process.env.SEED ?? 1);
const KEYS =
  'Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageDown p k l a d'.split(' ');
const DEMOS = readdirSync(new URL(fileUrl('demo'))).filter(
  (name) => name.endsWith('.html') && name !== 'index.html',
);

const { open, takeMessages } = useBrowser();
const served = useServer();

/** Runs in the page. Each number is from 0 to 1. */
function editPage(kind, first, second) {
  const host = document.querySelector('game-canvas');
  const objects = [...host.querySelectorAll(':not([data-game-row], [data-game-row] *)')].filter(
    ({ object }) => object?.children,
  );
  const [element, other] = [first, second].map((share) => objects[Math.floor(share * objects.length)]);
  const later = (task) => setTimeout(task, 300 * second);
  const { parentNode } = element ?? {};
  const edits = [
    () => parentNode.append(element),
    () => element.contains(other) || other.append(element),
    () => element.contains(other) || other.before(element),
    () => (element.remove(), later(() => element.contains(parentNode) || parentNode.prepend(element))),
    () => objects.length < 600 && element.after(element.cloneNode(true)),
    () => parentNode.insertBefore(document.createElement('div'), element).append(element),
    () => ((element.hidden = true), later(() => (element.hidden = false))),
    () => ((element.active = false), later(() => (element.active = true))),
    () =>
      element.setAttribute(
        ['width', 'rotation', 'priority', 'scale'][Math.floor(second * 4)],
        Math.round(first * 40),
      ),
    () => host.parentNode.append(host),
    () => {
      const { parentNode: place } = host;
      host.remove();
      return new Promise((resolve) => setTimeout(() => resolve(void place.append(host))));
    },
  ];
  return Promise.resolve(element && edits[Math.floor(kind * edits.length)]()).then(() => null);
}

/** Runs in the page. */
async function brokenInvariants() {
  const host = document.querySelector('game-canvas');
  const broken = [];
  await host.ready;
  const mirroredIn = (element) =>
    [...element.children].flatMap((child) =>
      child.object?.children ? [child.object] : child.component ? [] : mirroredIn(child),
    );
  const visit = (object) => {
    const { x, y, width, height } = object.rect;
    if (!Number.isFinite(x + y) || !(width >= 0 && height >= 0))
      broken.push(`${object} has the box ${[x, y, width, height]}`);
    if (object.game !== host.game) broken.push(`${object} is not in the game`);
    for (const child of object.children) {
      if (child.parent !== object || (child.isMounted && !object.isMounted))
        broken.push(`${child} disagrees with its parent`);
      visit(child);
    }
  };
  visit(host.game);
  for (const element of [host, ...host.querySelectorAll('*')].filter(
    ({ object }) => object?.children && !object.isDestroyed,
  )) {
    const wanted = mirroredIn(element).filter(({ isDestroyed }) => !isDestroyed);
    const actual = element.object.children.filter((child) => wanted.includes(child));
    if (wanted.some((child, index) => child !== actual[index]))
      broken.push(`${element.object} is out of step with its element`);
  }
  return [...broken, ...window.faults.splice(0)];
}

function inputsFor(page, random) {
  let size = { width: 900, height: 600 };
  const point = () => [Math.floor(random() * size.width), Math.floor(random() * size.height)];
  const key = () => page.keyboard.press(KEYS[Math.floor(random() * KEYS.length)]);
  const click = () => page.mouse.click(...point());
  async function drag() {
    await page.mouse.move(...point());
    await page.mouse.down();
    await page.mouse.move(...point(), { steps: 2 });
    if (random() < 0.3) await key();
    await page.mouse.up();
  }
  const wheel = () =>
    page.mouse.move(...point()).then(() => page.mouse.wheel({ deltaY: Math.round(600 * random() - 300) }));
  const resize = () =>
    page.setViewport(
      (size = { width: 560 + Math.floor(400 * random()), height: 300 + Math.floor(400 * random()) }),
    );
  return [key, key, key, key, click, click, drag, wheel, resize];
}

describe('a monkey', () => {
  for (const demo of DEMOS) {
    it(`breaks nothing in ${demo}`, async () => {
      const page = await open(served(`demo/${demo}`), { width: 900, height: 600 });
      const random = seededRandom(SEED + DEMOS.indexOf(demo));
      const inputs = inputsFor(page, random);
      await page.evaluate(() => {
        window.faults = [];
        addEventListener(
          'error',
          ({ filename, error }) => filename.includes('/dist/') && window.faults.push(error.stack),
        );
        addEventListener('unhandledrejection', ({ reason }) => {
          // A rejection has no filename, but its stack starts with the file that threw.
          const filename = reason?.stack?.match(/http:\S+:\d+:\d+/)?.[0];
          if (filename?.includes('/dist/')) window.faults.push(`${reason}\n${reason.stack}`);
        });
        // No link or restart button may lead to another page.
        const stayHere = (event) => {
          if (!event.target.closest?.('a:not([href^="#"]), .again')) return;
          event.preventDefault();
          event.stopPropagation();
        };
        addEventListener('click', stayHere, { capture: true });
      });
      for (let step = 0; step < STEPS; step++) {
        const mayEdit = step >= STEPS / 2;
        if (mayEdit && random() < 0.5) await page.evaluate(editPage, random(), random(), random());
        else await inputs[Math.floor(random() * inputs.length)]();
        if (step % 5 < 4) continue;
        assert.deepEqual(await page.evaluate(brokenInvariants), [], `after step ${step}`);
        const messages = await takeMessages();
        // Once its markup is shuffled, a demo's own script may fail, and the kit may find fault with it.
        if (!mayEdit) assert.deepEqual(messages, [], `after step ${step}`);
      }
      await page.goto('about:blank');
      await takeMessages();
    });
  }
});
