import { clamp } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import type { Gesture } from './hub/contracts.ts';
import type { Motion } from './hub/hub.ts';

/** Only the end of a drag, this many seconds of it, decides how fast it is let go. */
const RECENT = 0.1;
/** A fling slows to 1/e of its speed in this many seconds. */
const GLIDE_TIME = 0.325;
/** In logical pixels a second. */
const SLOWEST = 30;
const FASTEST = 8000;

export interface Scrollable {
  /** Where a point of the game is along its axis. */
  along(point: Vector): number;
  /** Returns whether anything moved. */
  scrollBy(distance: number): boolean;
  glide(motion: Motion): void;
}

/** Moves content with a pointer, and lets it glide on. */
export function dragContent(target: Scrollable, start: Vector, startTime: number): Gesture {
  let previous = start;
  let travelled = 0;
  let samples = [{ time: startTime, travelled }];
  return {
    move(point, time) {
      // Both are measured now, as a scroll around this one may have moved since the last.
      const distance = target.along(previous) - target.along(point);
      if (distance === 0) return;
      previous = point;
      target.scrollBy(distance);
      travelled += distance;
      samples = [
        ...samples.filter((sample, index) => time - sample.time < RECENT || index === samples.length - 1),
        { time, travelled },
      ];
    },
    end(isCancelled, time) {
      const [first] = samples;
      if (isCancelled || time - samples.at(-1)!.time > RECENT || time <= first.time) return;
      let speed = clamp((travelled - first.travelled) / (time - first.time), -FASTEST, FASTEST);
      if (Math.abs(speed) < 4 * SLOWEST) return;
      target.glide((seconds) => {
        const left = Math.exp(-seconds / GLIDE_TIME);
        const hasMoved = seconds === 0 || target.scrollBy(speed * GLIDE_TIME * (1 - left));
        speed *= left;
        return hasMoved && Math.abs(speed) > SLOWEST;
      });
    },
  };
}
