const BODIES = 1000;
const COLUMNS = 40;
export const SIZE = 16;

/** A floor and two walls, each as its middle and size, in pixels. */
export const WALLS = [
  [450, 1010, 1000, 20],
  [-10, 500, 20, 1000],
  [910, 500, 20, 1000],
];

/** Loose rows, which fall and tumble into a pile. */
export const PLACES = Array.from({ length: BODIES }, (_, index) => {
  const row = Math.floor(index / COLUMNS);
  return [20 + 21 * (index % COLUMNS) + 8 * (row % 3), 980 - 24 * row];
});

/** `make` returns `step`, and `heights` for the bodies. */
export function workFor(make) {
  return {
    /** The mean time of a step in the first four seconds, and where the pile's middle then is. */
    run(variant) {
      const { step, heights } = make(variant);
      globalThis.gc();
      const start = performance.now();
      for (let count = 0; count < 240; count++) step();
      const time = (performance.now() - start) / 240;
      return { time, height: heights().reduce((sum, y) => sum + y) / BODIES };
    },
  };
}
