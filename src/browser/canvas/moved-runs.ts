import { Command, Field } from '../../paint/commands.ts';
import { area, boundsOf, shifted, union, type Region } from '../../paint/damage.ts';
import type { CopiedRun, DrawList } from '../../paint/draw-list.ts';
import { isOpaque } from '../colors.ts';
import { commandsIn, isSmoothed } from './command-traits.ts';

/** Copying this many pixels takes about as long as drawing one small command. */
const PIXELS_PER_COMMAND = 3000;
const SHORTEST_RUN = 12;
/** Each one costs a pass over both lists. */
const MOST_RUNS = 64;

/** Commands whose pixels are already on the canvas, in `source`, and only have to be moved. */
export interface MovedRun extends CopiedRun {
  readonly source: Region;
}

/** The colour that a command gives to every pixel of a region, if there is one. */
function flatColorIn(list: DrawList, index: number, region: Region): string | undefined {
  const { numbers } = list;
  const at = index * Field.Count;
  if (list.commands[index] !== Command.Box || numbers[at + Field.Alpha] < 1 || isSmoothed(list, index))
    return undefined;
  const edge = Math.ceil(Math.max(numbers[at + Field.Radius], numbers[at + Field.BorderWidth]));
  const { left, top, right, bottom } = boundsOf(list, index);
  const margin = Math.min(region.left - left, region.top - top, right - region.right, bottom - region.bottom);
  const color = list.subjects[index] as string | undefined;
  return margin >= edge && isOpaque(color) ? color : undefined;
}

/** What lies under a command in a region: one colour, '' for nothing, and undefined for anything else. */
function backdropOf(list: DrawList, start: number, region: Region, indices: number[]): string | undefined {
  const under = indices.findLast((index) => index < start);
  return under === undefined ? '' : flatColorIn(list, under, region);
}

/** Its commands' pixels in the old list, unless any is smoothed, which may come out differently in another place. */
function sourceOf({ start, from, count }: CopiedRun, before: DrawList, after: DrawList): Region | undefined {
  if (isSmoothed(before, before.clips[from])) return undefined;
  let source = boundsOf(before, from);
  for (let offset = 0; offset < count; offset++) {
    if (isSmoothed(after, start + offset)) return undefined;
    source = union(source, boundsOf(before, from + offset));
  }
  return source;
}

/** Whether nothing was drawn over it, and it has gone from one flat colour to the same. */
function standsAlone(
  { start, from, count, x, y, source }: MovedRun,
  before: DrawList,
  after: DrawList,
): boolean {
  const inSource = commandsIn(before, source);
  const backdrop = backdropOf(before, from, source, inSource);
  if (backdrop === undefined || inSource.at(-1)! >= from + count) return false;
  const target = shifted(source, x, y);
  return backdrop === backdropOf(after, start, target, commandsIn(after, target));
}

/** The runs of a list that are quicker to copy from the picture of the list before than to draw, and come out the same. */
export function findMovedRuns(before: DrawList, after: DrawList): MovedRun[] {
  const runs: MovedRun[] = [];
  for (const copied of after.copiedRuns.filter(({ count }) => count >= SHORTEST_RUN).slice(0, MOST_RUNS)) {
    const source = sourceOf(copied, before, after);
    if (source === undefined || area(source) > copied.count * PIXELS_PER_COMMAND) continue;
    const run = { ...copied, source };
    if (standsAlone(run, before, after)) runs.push(run);
  }
  // The browser copies the whole canvas before it lets any of it be read.
  const saved = runs.reduce((sum, { count }) => sum + count, 0);
  return saved * PIXELS_PER_COMMAND > area(after.window) ? runs : [];
}
