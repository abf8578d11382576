import { asIs } from './kind.ts';
import { squash } from './word-kinds.ts';

/** From the share of the time that has passed to the share of the way. */
export type Easing = (progress: number) => number;

const CURVES: Readonly<Record<string, readonly number[]>> = {
  linear: [0, 0, 1, 1],
  ease: [0.25, 0.1, 0.25, 1],
  'ease-in': [0.42, 0, 1, 1],
  'ease-out': [0, 0, 0.58, 1],
  'ease-in-out': [0.42, 0, 0.58, 1],
  overshoot: [0.34, 1.56, 0.64, 1],
};

export const EXPECTED_EASING = `${Object.keys(CURVES).join(', ')} or cubic-bezier(…)`;

function bezier(first: number, second: number, t: number): number {
  return 3 * t * (1 - t) * (first * (1 - t) + second * t) + t ** 3;
}

/** The easing that a CSS timing function names, if it does. */
export function easingNamed(text: string): Easing | undefined {
  const name = Object.keys(CURVES).find((known) => squash(known) === squash(text));
  const points = name ? CURVES[name] : /^\s*cubic-bezier\((.*)\)\s*$/i.exec(text)?.[1].split(',').map(Number);
  if (points?.length !== 4 || !points.every(Number.isFinite)) return undefined;
  const [x1, y1, x2, y2] = points;
  if (Math.min(x1, x2) < 0 || Math.max(x1, x2) > 1) return undefined;
  if (x1 === y1 && x2 === y2) return asIs;
  return (progress) => {
    let t = 0.5;
    for (let step = 0.25; step > 1e-7; step /= 2) t += bezier(x1, x2, t) < progress ? step : -step;
    return bezier(y1, y2, t);
  };
}
