import { Box, Game } from 'game-elements';
import { BoxCollider, RigidBody } from 'game-elements/physics';
import { PLACES, SIZE, WALLS, workFor } from './pile.js';

const ALL = [
  ...WALLS.map((wall) => ['static', ...wall]),
  ...PLACES.map((place) => ['dynamic', ...place, SIZE, SIZE]),
];

function fromCode() {
  const game = new Game();
  for (const [type, x, y, width, height] of ALL) {
    const box = game.add(new Box({ x, y, width, height, pivot: 'center' }));
    box.addComponent(RigidBody, { type });
    box.addComponent(BoxCollider);
  }
  return game;
}

function fromMarkup() {
  const box = ([
    type,
    x,
    y,
    width,
    height,
  ]) => `<game-box x="${x}" y="${y}" width="${width}" height="${height}" pivot="center">
    <game-rigid-body type="${type}"></game-rigid-body><game-box-collider></game-box-collider></game-box>`;
  document.body.innerHTML = `<game-canvas clock="manual">${ALL.map(box).join('')}</game-canvas>`;
  return document.body.firstChild.game;
}

export const { run } = workFor((variant) => {
  const game = variant === 'markup' ? fromMarkup() : fromCode();
  game.step(0);
  return { step: () => game.step(), heights: () => game.children.slice(WALLS.length).map(({ y }) => y) };
});
