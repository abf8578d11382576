import { AssertionError } from 'chai';
import '../../components/index.ts';
import { command } from './commands.js';
import './engine.js';

/** Adds markup to the page until the end of the test, and returns the element around it. */
export function fixture(markup = '') {
  const container = document.createElement('div');
  container.dataset.fixture = '';
  document.body.append(container);
  container.innerHTML = markup;
  return container;
}

export async function host(markup, attributes = 'width="400" height="300"') {
  const element = fixture(`<game-canvas ${attributes}>${markup}</game-canvas>`).firstElementChild;
  await element.ready;
  return element;
}

export const byId = (id) => document.getElementById(id);

/** The markup that `make` gives for each index. */
export const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

export function create(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const nativeFrame = requestAnimationFrame.bind(window);

export async function frames(count = 2) {
  for (let frame = 0; frame < count; frame++) await new Promise(nativeFrame);
  await pause();
}

export function pause(milliseconds = 0) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export async function until(condition) {
  for (let frame = 0; !condition(); frame++) {
    if (frame === 600) throw new Error(`Never became true: ${condition}`);
    await frames(1);
  }
}

/** Tries some expectations after each frame until they hold, for what the kit does from a timer. */
export async function eventually(check) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await check();
    } catch (error) {
      if (attempt === 300 || !(error instanceof AssertionError)) throw error;
    }
    await frames(1);
  }
}

/** How many animation frames the kit asks for while `action` runs. */
export async function countFrameRequests(action = () => frames(5)) {
  const original = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (callback) => {
    count++;
    return nativeFrame(callback);
  };
  try {
    await action();
  } finally {
    window.requestAnimationFrame = original;
  }
  return count;
}

/** The address of an image made of rows of colours, each a square of `cell` pixels. */
export function imageOf(rows, cell = 1) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: rows[0].length * cell,
    height: rows.length * cell,
  });
  const context = canvas.getContext('2d');
  rows.forEach((row, y) =>
    row.forEach((color, x) => {
      context.fillStyle = color;
      context.fillRect(x * cell, y * cell, cell, cell);
    }),
  );
  return canvas.toDataURL();
}

/** An address whose answer comes only after `release`. */
export function held(path) {
  const query = `?held=${crypto.randomUUID()}`;
  return { url: path + query, release: () => fetch(`/release${query}`) };
}

export async function withPixelRatio(ratio, action) {
  // That is the page's own, so a driver that can set no other still runs the test.
  if (ratio === 1) return void (await action());
  await command('pixel-ratio', ratio);
  try {
    await frames();
    await action();
  } finally {
    await command('pixel-ratio', 1);
    await frames();
  }
}

export async function touch(type, ...points) {
  // The browser routes a touch by what it last painted.
  if (type === 'touchStart') await frames();
  await command('touch', { type, points });
}
