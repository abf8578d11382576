import { seededRandom } from '../../support/random.js';
import { clear, nextFrame, settle } from '../harness/timing.js';
import { CARD, cardPlace, HEIGHT, LARGE_CELL, paragraph, SLOTS, SMALL_CELL, TILE, WIDTH } from './scenes.js';

const SPRITES = 10_000;

/** Each kind of work: how to set its scene up with a kit's adapter, and what to change in frame number `frame`. */
const WORK = {
  labels: {
    setUp: (kit) => kit.inventory(SMALL_CELL, false),
    change(scene, frame) {
      for (let label = 0; label < 10; label++)
        scene.setLabel((frame * 7 + label * 53) % SLOTS, String((frame * 13 + label * 101) % 1000));
    },
  },
  rewrap: {
    setUp: (kit) => kit.inventory(SMALL_CELL, false),
    change: (scene, frame) => scene.setWidth(WIDTH - 40 * (frame % 3)),
  },
  scroll: {
    setUp: (kit) => kit.inventory(LARGE_CELL, true),
    change: (scene, frame) => scene.scrollTo(Math.abs(((frame * 7) % 3200) - 1600)),
  },
  paragraph: {
    setUp: (kit) => kit.journal(),
    change: (scene, frame) => scene.setText((frame * 5) % CARD.count, paragraph(frame)),
  },
  turn: {
    setUp: (kit) => kit.journal(),
    change(scene, frame) {
      for (let card = 0; card < CARD.count; card++)
        scene.turn(card, cardPlace(card).degrees + 2 * Math.sin(frame / 9 + card));
    },
  },
  skinned: { setUp: (kit) => kit.skinnedInventory(SMALL_CELL) },
  shortList: listWork(100),
  longList: listWork(100_000),
  tiles: tilemapWork(1000),
  fewTiles: tilemapWork(100),
  sprites: {
    setUp: (kit) => kit.sprites(SPRITES),
    change(scene, frame) {
      const [x, y] = [(frame * 1.3) % 100, (frame * 0.7) % 100];
      for (let index = 0; index < SPRITES; index++)
        scene.move(index, starts[2 * index] + x, starts[2 * index + 1] + y);
    },
  },
};

/** Back and forth across a map, at 7 and 3 pixels a frame. */
function tilemapWork(side) {
  const bounce = (distance, room) => room - Math.abs((distance % (2 * room)) - room);
  return {
    setUp: (kit) => kit.tilemap(side),
    change: (scene, frame) =>
      scene.scrollTo(bounce(frame * 7, side * TILE - WIDTH), bounce(frame * 3, side * TILE - HEIGHT)),
  };
}

/** From end to end and back, at 20 pixels a frame. */
function listWork(count) {
  let step = 20;
  return {
    setUp: (kit) => kit.list(count),
    change({ list }) {
      const wanted = list.scrollOffset + step;
      list.scrollOffset = wanted;
      if (list.scrollOffset !== wanted) step = -step;
    },
  };
}

const random = seededRandom(3);
const starts = Float64Array.from(
  { length: 2 * SPRITES },
  (_, index) => random() * ((index % 2 ? HEIGHT : WIDTH) - 128),
);

/** A scene has `render()` if its kit has to be told to draw. */
export function workFor(kit) {
  let work, scene;
  let frame = 0;

  async function runFrames(isDone) {
    let frames = 0;
    await new Promise((resolve) => {
      const step = () => {
        if (isDone(frames)) return resolve();
        work.change(scene, ++frame);
        scene.render?.();
        frames++;
        return requestAnimationFrame(step);
      };
      requestAnimationFrame(step);
    });
    return frames;
  }

  return {
    /** Resolves when the first frame has been handed to the browser. */
    async setUp(name, isGpu) {
      work = WORK[name];
      kit.isGpu = isGpu;
      scene = await work.setUp(kit);
      scene.render?.();
      await settle();
    },

    clear,

    /** Runs some frames and lets them reach the screen, for comparing pictures. */
    async pose(count) {
      await runFrames((frames) => frames === count);
      for (let wait = 0; wait < 4; wait++) await nextFrame();
    },

    async run(milliseconds) {
      const start = performance.now();
      const frames = await runFrames((done) => done >= 3 && performance.now() - start > milliseconds);
      return { frames, elapsed: performance.now() - start };
    },

    /** How many animation frames the kit asks for in half a second of doing nothing. */
    async idleFrames() {
      await new Promise((resolve) => setTimeout(resolve, 200));
      let count = 0;
      const request = window.requestAnimationFrame;
      window.requestAnimationFrame = (callback) => {
        count++;
        return request(callback);
      };
      await new Promise((resolve) => setTimeout(resolve, 500));
      window.requestAnimationFrame = request;
      return count;
    },
  };
}
