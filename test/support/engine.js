import { expect } from 'chai';
import fc from 'fast-check';
import { Box, Game } from '../../src/engine.ts';
import './console.js';

fc.configureGlobal({ seed: 20270102 });

export function box(width, height, properties, children) {
  return new Box({ width, height, ...properties }, children);
}

/** Puts an object in a game of its own. */
export function inGame(object, size = { width: 800, height: 600 }) {
  return new Game(size).add(object);
}

export function boxOf(thing) {
  const { x, y, width, height } = thing.rect;
  return [x, y, width, height];
}

export function expectNear(actual, expected, tolerance = 1e-6, message = '') {
  const isNear =
    actual.length === expected.length &&
    actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance);
  if (!isNear) expect(actual, message).to.deep.equal(expected);
}

export function expectBox(thing, expected, tolerance) {
  expectNear(boxOf(thing), expected, tolerance);
}

/** One part of each child's rect. */
export function childParts(parent, part) {
  return parent.children.map((child) => child.rect[part]);
}

export function deferred() {
  const result = {};
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
}

export const childNames = (parent) => parent.children.map(({ name }) => name).join('');

/** What comes back from a saved file. */
export const viaText = (data) => JSON.parse(JSON.stringify(data));

/** Steps a game, or a host, at 60 frames a second. */
export function run(game, seconds, eachStep) {
  for (let step = 0; step < Math.round(seconds * 60); step++) {
    game.step();
    eachStep?.();
  }
  return game;
}
