import 'game-elements';
import { settle } from '../harness/timing.js';

export { clear, settle } from '../harness/timing.js';

const COUNT = 1000;
const times = (make) => Array.from({ length: COUNT }, (_, index) => make(index)).join('');

const MARKUP = {
  ours: `<game-canvas width="1280" height="720" background="#10142b" font-size="11"><game-grid width="1280" cell-size="30 26" spacing="2">${times(
    (index) => `<game-button padding="0">${index}</game-button>`,
  )}</game-grid></game-canvas>`,
  native: `<style>main { display: grid; grid-template-columns: repeat(40, 30px); gap: 2px; background: #10142b }
    button { height: 26px; padding: 0; contain: strict; font-size: 11px; border: 1px solid #66729f; border-radius: 8px; background: #39436b; color: #f3f5ff }
    button:hover { background: #535b7e }</style><main>${times((index) => `<button>${index}</button>`)}</main>`,
};

/** What no kit can do without: a listener that moves the page's focus, and one that draws in the next frame. */
export async function setUpBare() {
  document.body.innerHTML = `<canvas width="1280" height="720" style="position: absolute"></canvas>${MARKUP.native}`;
  document.querySelector('main').style.opacity = 0;
  const context = document.querySelector('canvas').getContext('2d');
  const drawTwo = ({ x, y }) =>
    requestAnimationFrame(() => {
      for (const left of [x - 32, x]) {
        context.fillStyle = '#39436b';
        context.fillRect(left, y, 30, 26);
        context.fillStyle = '#f3f5ff';
        context.fillText('123', left, y + 16);
      }
    });
  addEventListener('pointermove', drawTwo);
  addEventListener('keydown', ({ key, target }) => {
    (key === 'ArrowRight' ? target.nextSibling : target.previousSibling).focus({ preventScroll: true });
    drawTwo({ x: 32, y: 0 });
  });
  await settle();
}

export async function setUp(kind) {
  document.body.innerHTML = MARKUP[kind];
  // V8 drops its optimised code once no such objects are left, and a warm run would be cold.
  globalThis.lastScene = document.body.firstChild;
  await document.body.firstChild.ready;
  await settle();
}

export const focusFirst = () => document.querySelector('game-button, button').focus();
export const focusedText = () => document.activeElement.textContent;
export const stateOf = (index) => document.querySelectorAll('game-button')[index].interactionState;

/** Another background, so that every pixel is drawn again. Nothing is laid out or measured. */
export function repaintAll(round) {
  document.body.firstChild.background = round % 2 ? '#10142b' : '#10142c';
}

const CHANGES = {
  repaint: repaintAll,
  hover(move) {
    const place = {
      clientX: 15 + 32 * (move % 40),
      clientY: 13 + 28 * (move % 23),
      bubbles: true,
      view: window,
    };
    document.body.firstChild.shadowRoot
      .querySelector('.surface')
      .dispatchEvent(new PointerEvent('pointermove', place));
  },
  focus(move) {
    const key = move % 40 < 20 ? 'ArrowRight' : 'ArrowLeft';
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true }));
  },
};

/** The mean time of a scripted event and of the kit's frame after it, one in each of the browser's frames. */
export async function timeChange(name, count) {
  const request = window.requestAnimationFrame;
  let total = 0;
  const timed = (action) => (argument) => {
    const start = performance.now();
    action(argument);
    total += performance.now() - start;
  };
  window.requestAnimationFrame = (callback) => request(timed(callback));
  for (let move = 0; move < count; move++) {
    timed(CHANGES[name])(move);
    await new Promise(request);
  }
  await new Promise(request);
  window.requestAnimationFrame = request;
  return total / count;
}
