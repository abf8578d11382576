import { resetMouse, sendMouse } from '@web/test-runner-commands';
// Its hook goes first, so that a button is let go only when the fixtures are gone.
import './console.js';

export const mouse = {
  move: (x, y) => sendMouse({ type: 'move', position: [x, y] }),
  click: (x, y) => sendMouse({ type: 'click', position: [x, y] }),
  down: (button) => sendMouse({ type: 'down', button }),
  up: (button) => sendMouse({ type: 'up', button }),
};

afterEach(async () => {
  await resetMouse();
  // A reset leaves it in the corner where the next test's host appears.
  await mouse.move(790, 590);
});
