import 'game-elements';
import { LitElement, ReactiveElement } from 'lit';

const COUNT = 10_000;
const MARKUP = {
  'an empty box': '<game-box></game-box>',
  'a box with a size and a colour': '<game-box width="4" height="4" background="red"></game-box>',
  'a text that others show too': '<game-text>12</game-text>',
  'a text of its own, with its lines': '<game-text>#</game-text>',
  'a bare ReactiveElement': '<bare-reactive></bare-reactive>',
  'a bare LitElement': '<bare-lit></bare-lit>',
};

const PROPERTIES = { width: { type: Number } };

customElements.define(
  'bare-reactive',
  class extends ReactiveElement {
    static properties = PROPERTIES;

    createRenderRoot() {
      return this;
    }
  },
);
customElements.define(
  'bare-lit',
  class extends LitElement {
    static properties = PROPERTIES;
  },
);

export async function heap() {
  for (let round = 0; round < 3; round++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    globalThis.gc();
  }
  return performance.memory.usedJSHeapSize;
}

/** Lit updates an element a few microtasks after a change. */
async function updates() {
  for (let tick = 0; tick < 5; tick++) await null;
}

export const kinds = () => Object.keys(MARKUP);

/** The heap that each element adds once it is drawn, and the time to connect all and to change an attribute of each. */
export async function measure(kind) {
  document.body.innerHTML = '<game-canvas><game-wrap></game-wrap></game-canvas><div></div>';
  const host = document.body.firstChild;
  const parent = MARKUP[kind].startsWith('<game') ? host.firstChild : document.body.lastChild;
  await host.ready;
  const markup = Array.from({ length: COUNT }, (_, index) => MARKUP[kind].replace('#', index)).join('');
  const before = await heap();
  let start = performance.now();
  parent.innerHTML = markup;
  await updates();
  const connect = performance.now() - start;
  await host.ready;
  const bytes = ((await heap()) - before) / COUNT;
  start = performance.now();
  for (const element of parent.children) element.setAttribute('width', 5);
  await updates();
  return { bytes, connect, change: performance.now() - start };
}

export async function setUpSteadyScene() {
  document.body.innerHTML = `<game-canvas clock="manual"><game-wrap>${'<game-box background="red"><game-text>0</game-text></game-box>'.repeat(200)}</game-wrap></game-canvas>`;
  await document.body.firstChild.ready;
}

/** In each, a label changes and a box moves. */
export async function runSteadyFrames(count) {
  const host = document.body.firstChild;
  const { children } = host.firstChild;
  for (let frame = 0; frame < count; frame++) {
    // Neither cycle divides 200, so each write is a change.
    children[frame % 200].firstChild.text = frame % 101;
    children[(frame * 7) % 200].x = frame % 7;
    host.step();
    if (frame % 100 === 0) await new Promise(requestAnimationFrame);
  }
}
