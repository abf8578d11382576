import { indicesKind, listKind, SECONDS } from '../properties/list-kinds.ts';
import { numberKind } from '../properties/number-kinds.ts';
import { compound, prop } from '../properties/prop.ts';
import { Item, type RecordOf } from '../properties/records-kind.ts';

const durationsKind = listKind(
  numberKind({ min: 0.001, max: 1e6, units: SECONDS }),
  'seconds above 0, such as 0.1, or one for each frame',
);
/** Sixty steps of 1/60 s must reach the frame that starts at one second, whatever their rounding. */
const TOLERANCE = 1e-9;

/** Some frames of a sprite's sheet, by name. */
export class AnimationClip extends Item.with({
  /** What `play` knows it by. */
  name: prop.string(),
  /** Frame numbers and ranges, such as `0-3 7`. */
  frames: compound<readonly number[], string | number>(indicesKind, ''),
  /** The seconds that a frame lasts, or one number for each frame. */
  duration: compound<readonly number[], string | number>(durationsKind, 0.1),
  /** When false it stays on its last frame. */
  loop: prop.boolean(true),
}) {
  static override readonly typeName: string = 'game-animation-clip';
}

export type Clip = RecordOf<AnimationClip>;

/** What is wrong with a clip, if anything. */
export function clipMistake({ name, frames, duration }: Clip): string | undefined {
  if (frames.length === 0) return `clip "${name}" has no frames. Give it some, such as frames="0-3".`;
  if (duration.length === 1 || duration.length === frames.length) return undefined;
  return `clip "${name}" has ${frames.length} frames but ${duration.length} durations: expected one duration, or one for each frame.`;
}

export function lengthOf({ frames, duration }: Clip): number {
  return duration.length === 1
    ? duration[0] * frames.length
    : duration.reduce((sum, seconds) => sum + seconds, 0);
}

/** Whether it has played `times` through by then. */
export function hasPlayed(clip: Clip, seconds: number, times = 1): boolean {
  return seconds + TOLERANCE >= times * lengthOf(clip);
}

export function frameAt(clip: Clip, seconds: number): number {
  const { frames, duration, loop } = clip;
  let left = loop ? (seconds + TOLERANCE) % lengthOf(clip) : seconds + TOLERANCE;
  if (duration.length === 1) return frames[Math.min(frames.length - 1, Math.floor(left / duration[0]))];
  return frames.find((_, index) => (left -= duration[index]) < 0) ?? frames.at(-1)!;
}
