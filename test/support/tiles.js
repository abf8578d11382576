import { imageOf } from './page.js';
/** A sheet of four tiles of 8 pixels. */
export const TILES = imageOf(
  [
    ['red', 'lime'],
    ['blue', 'yellow'],
  ],
  8,
);

/** The rows of a square map. */
export const filled = (size, id) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => id(column, row)));
