import { Behavior, Box, Game, GameObject, Prefab, prop } from 'game-elements/engine';
import { seededRandom } from '../../support/random.js';
import { timeRepeatedly } from '../harness/timing.js';
import { workFor } from './work.js';

class Move extends Behavior.with({ speed: prop.number() }) {
  onUpdate(dt) {
    this.owner.x += this.speed * dt;
  }
}

function mover(x) {
  const object = new Box({ x, width: 8, height: 8 });
  object.addComponent(Move, { speed: 60 });
  return object;
}

const original = mover(0);
original.add(new Box({ width: 4, height: 4 }));
const prefab = Prefab.capture(original);

let game;

export const { update, spawn } = workFor({
  reset: () => (game = new Game()),
  addMover: (x) => game.add(mover(x)),
  spawn(x) {
    const instance = prefab.instantiate(game);
    instance.x = x;
    return instance;
  },
  destroy: (object) => object.destroy(),
  frame() {
    game.step(1 / 60);
    // A host would lay out before it paints.
    return game.rect;
  },
  xOf: (object) => object.x,
  count: () => game.children.length,
});

/** A frame with one behaviour beside `count` objects that have no update hook. */
export function idle(count) {
  game = new Game({}, [mover(0), ...Array.from({ length: count }, () => new GameObject())]);
  game.step();
  globalThis.gc();
  return timeRepeatedly(() => game.step());
}

const CHANGES = {
  'add at the end': (objects) => objects.forEach((object) => game.add(object)),
  'add at the front': (objects) => objects.forEach((object) => game.add(object, game.children[0])),
  'remove from the front': (objects) => objects.forEach(() => game.remove(game.children[0])),
  'remove from the end': (objects) => objects.forEach(() => game.remove(game.children.at(-1))),
  'remove at random': (_, shuffled) => shuffled.forEach((object) => game.remove(object)),
  'reorder at random': (objects, shuffled) =>
    shuffled.forEach((object, index) => game.add(object, objects[index])),
  'change every priority': (_, shuffled) => shuffled.forEach((object, index) => (object.priority = index)),
};

export const siblingChanges = () => Object.keys(CHANGES);

/** The time to change `count` siblings that each have an update hook, and run the frame after. */
export function siblings(change, count) {
  const random = seededRandom(1);
  const objects = Array.from({ length: count }, (_, index) => mover(index));
  const shuffled = objects
    .map((object) => [random(), object])
    .sort(([a], [b]) => a - b)
    .map(([, object]) => object);
  game = new Game({}, change.startsWith('add') ? [] : objects);
  game.step();
  globalThis.gc();
  const start = performance.now();
  CHANGES[change](objects, shuffled);
  game.step();
  return performance.now() - start;
}
