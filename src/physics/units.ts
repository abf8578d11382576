import { vector, type Vector } from '../geometry/vector.ts';

/** Box2D is tuned for bodies of about a metre. */
export const PIXELS_PER_METRE = 32;
export const RADIANS_PER_DEGREE = Math.PI / 180;

export function toMetres({ x, y }: Vector): Vector {
  return { x: x / PIXELS_PER_METRE, y: y / PIXELS_PER_METRE };
}

export function toPixels({ x, y }: Vector): Vector {
  return vector(x * PIXELS_PER_METRE, y * PIXELS_PER_METRE);
}
