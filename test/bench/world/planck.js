import { Box, World } from 'planck';
import { PLACES, SIZE, WALLS, workFor } from './pile.js';

const METRE = 32;

export const { run } = workFor(() => {
  const world = new World({ gravity: { x: 0, y: 10 } });
  const add = (type, x, y, width, height) => {
    const body = world.createBody({ type, position: { x: x / METRE, y: y / METRE } });
    body.createFixture(new Box(width / METRE / 2, height / METRE / 2), { density: 1, friction: 0.3 });
    return body;
  };
  for (const wall of WALLS) add('static', ...wall);
  const bodies = PLACES.map(([x, y]) => add('dynamic', x, y, SIZE, SIZE));
  return {
    step: () => world.step(1 / 60),
    heights: () => bodies.map((body) => METRE * body.getPosition().y),
  };
});
