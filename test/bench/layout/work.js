import { timeRepeatedly } from '../harness/timing.js';
import { flatten, makeTree } from './trees.js';

const WIDTH = 20_000;

/**
 * The timed work, over an engine's adapter:
 * `build(tree, width)` returns `{ box(index), resize(width), setWidth(index, width), free() }`, with nodes numbered
 * parents first. `box` lays out if it must. `isAbsolute` says that boxes are not relative to their parents.
 */
export function workFor({ build, isAbsolute }) {
  let tree, nodes, leaves, built;

  function readAll(layout) {
    let sum = 0;
    for (let index = 0; index < nodes.length; index++) {
      const { x, y, width, height } = layout.box(index);
      sum += x + y + width + height;
    }
    return sum;
  }

  function absoluteBoxes() {
    const boxes = [];
    nodes.forEach(({ parent }, index) => {
      const { x, y, width, height } = built.box(index);
      const [left, top] = isAbsolute || parent < 0 ? [0, 0] : boxes[parent];
      boxes.push([left + x, top + y, width, height]);
    });
    return boxes;
  }

  return {
    /** Returns some boxes after each kind of work, to compare between the engines. */
    prepare(shape, count, seed) {
      built?.free();
      tree = makeTree(shape, count, seed);
      nodes = flatten(tree);
      leaves = nodes.flatMap(({ node }, index) => (node.style.width ? [index] : []));
      built = build(tree, WIDTH);
      const sample = () => absoluteBoxes().filter((_, index) => index % Math.ceil(count / 500) === 0);
      const first = sample();
      built.resize(WIDTH - 300);
      built.setWidth(leaves[0], 45);
      return [...first, ...sample()].flat();
    },

    build() {
      // No engine pays for collecting what an earlier turn left behind.
      globalThis.gc();
      let total = 0;
      let builds = 0;
      for (; total < 100; builds++) {
        const start = performance.now();
        const layout = build(tree, WIDTH);
        readAll(layout);
        total += performance.now() - start;
        layout.free();
      }
      return total / builds;
    },

    resize: () =>
      timeRepeatedly(() => {
        built.resize(WIDTH - (nextChange() % 500));
        built.box(nodes.length - 1);
      }),

    leaf: () =>
      timeRepeatedly(() => {
        const change = nextChange();
        const index = leaves[(change * 7919) % leaves.length];
        built.setWidth(index, 10 + (change % 37));
        built.box(index);
      }),
  };
}

let changes = 0;

/** Never the same twice running, so that no engine is handed a value that it already has. */
function nextChange() {
  return ++changes;
}
