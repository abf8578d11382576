import { expect } from 'chai';
import { stageOf } from '../../src/scene/game.ts';
import { host } from './page.js';
import { pixelsOf } from './pixels.js';
import { IMAGES } from './random-edits.js';

/** Fails if another renderer draws any of its frames, as the fallback to Canvas 2D gives the same picture. */
export async function paintingHost(renderer, markup = '', size = 'width="240" height="180"') {
  const element = await host(markup, `${size} clock="manual" renderer="${renderer}"`);
  await Promise.all(IMAGES.map((url) => element.game.loadImage(url)));
  const expectRenderer = () => expect(element.activeRenderer, 'the renderer in use').to.equal(renderer);
  const step = element.step.bind(element);
  element.step = (seconds) => {
    step(seconds);
    expectRenderer();
  };
  expectRenderer();
  return element;
}

/** The picture with nothing kept from earlier frames, as after the browser has dropped the canvas's pixels. */
export function fullRepaint(element) {
  // The host's own, which the GPU's may stand before.
  const canvas = element.shadowRoot.querySelector('canvas:last-of-type');
  canvas.getContext('2d').reset();
  stageOf(element.game).invalidate();
  canvas.dispatchEvent(new Event('contextrestored'));
  return pixelsOf(element);
}

/** How many pixels differ by more than `tolerance` in a channel, once both are laid over grey. */
export function countDifferences(first, second, tolerance = 0) {
  if (first.width !== second.width || first.height !== second.height)
    throw new Error(
      `One picture is ${first.width} × ${first.height}, and the other ${second.width} × ${second.height}.`,
    );
  const overGrey = ({ data }, at, channel) => 128 + ((data[at + channel] - 128) * data[at + 3]) / 255;
  let count = 0;
  for (let at = 0; at < first.data.length; at += 4) {
    let most = Math.abs(first.data[at + 3] - second.data[at + 3]);
    for (let channel = 0; channel < 3; channel++)
      most = Math.max(most, Math.abs(overGrey(first, at, channel) - overGrey(second, at, channel)));
    if (most > tolerance) count++;
  }
  return count;
}

/** The calls of one method while `action` runs, each as its arguments. */
export function callsOf(prototype, name, action) {
  const original = prototype[name];
  const calls = [];
  prototype[name] = function (...parameters) {
    calls.push(parameters);
    return original.apply(this, parameters);
  };
  try {
    action();
  } finally {
    prototype[name] = original;
  }
  return calls;
}
