import { timeRepeatedly } from '../harness/timing.js';

/**
 * The timed work, over an engine's adapter. `reset()` starts an empty scene; `spawn(x)` adds one instance, which moves
 * right at 60 px a second and has one child; `addMover(x)` adds one with no child; `frame()` runs 1/60 s, and draws
 * nothing. Each kind of work checks its own outcome.
 */
export function workFor(engine) {
  return {
    async update(count) {
      await engine.reset();
      const movers = Array.from({ length: count }, (_, index) => engine.addMover(index));
      engine.frame();
      const start = engine.xOf(movers.at(-1));
      let frames = 0;
      const time = timeRepeatedly(() => (engine.frame(), frames++), 300);
      if (Math.abs(engine.xOf(movers.at(-1)) - start - frames) > 0.01)
        throw new Error('The movers did not move.');
      return time;
    },

    async spawn(count) {
      await engine.reset();
      let alive = [];
      const time = timeRepeatedly(() => {
        for (const instance of alive) engine.destroy(instance);
        alive = Array.from({ length: count }, (_, index) => engine.spawn(index));
        engine.frame();
      }, 300);
      if (engine.count() !== count || engine.xOf(alive[0]) < 0.99)
        throw new Error(`${engine.count()} instances are alive.`);
      return time;
    },
  };
}
