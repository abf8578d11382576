import { Command, Field, NO_CLIP } from './commands.ts';
import type { DrawList } from './draw-list.ts';
import type { ImagePart } from './image-part.ts';
import type { Shape } from './shapes.ts';

/** Whole device pixels. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Each region costs a pass over the list, so past this many the nearest are joined. */
const MOST_REGIONS = 32;
const MOST_SORTED = 64;
const NEARLY_ALL = 0.7;

export function area({ left, top, right, bottom }: Region): number {
  return (right - left) * (bottom - top);
}

export function union(a: Region, b: Region): Region {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function intersection(a: Region, b: Region): Region | undefined {
  const left = Math.max(a.left, b.left);
  const top = Math.max(a.top, b.top);
  const right = Math.min(a.right, b.right);
  const bottom = Math.min(a.bottom, b.bottom);
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}

export function shifted({ left, top, right, bottom }: Region, x: number, y: number): Region {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function boundsOf({ numbers }: DrawList, index: number): Region {
  const at = index * Field.Count;
  return {
    left: numbers[at + Field.Left],
    top: numbers[at + Field.Top],
    right: numbers[at + Field.Right],
    bottom: numbers[at + Field.Bottom],
  };
}

/** The parts of a window that have to be painted again, as separate rectangles that do not overlap. */
export class Damage {
  regions: Region[] = [];
  private covered = 0;
  private additions = 0;

  constructor(private readonly window: Region) {}

  get isWhole(): boolean {
    return this.covered === Infinity;
  }

  addAll(): void {
    this.regions = [this.window];
    this.covered = Infinity;
  }

  add(wanted: Region): void {
    let region = this.isWhole ? undefined : intersection(wanted, this.window);
    if (region === undefined) return;
    const { regions } = this;
    if (++this.additions > MOST_SORTED) return this.surround(region);
    for (;;) {
      const index = this.partnerFor(region);
      if (index < 0) break;
      const [other] = regions.splice(index, 1);
      this.covered -= area(other);
      region = union(region, other);
    }
    regions.push(region);
    this.covered += area(region);
    if (this.covered > NEARLY_ALL * area(this.window)) this.addAll();
  }

  /** With changes all over, one rectangle around them is cheaper than the sorting. */
  private surround(region: Region): void {
    const around = this.regions.reduce(union, region);
    this.regions.length = 1;
    this.regions[0] = around;
    if (area(around) > NEARLY_ALL * area(this.window)) this.addAll();
  }

  /** One that it overlaps or, if there is no room for another, the one that wastes least. */
  private partnerFor(region: Region): number {
    const { regions } = this;
    const overlapping = regions.findIndex((other) => intersection(region, other) !== undefined);
    if (overlapping >= 0 || regions.length < MOST_REGIONS) return overlapping;
    const wastes = regions.map((other) => area(union(region, other)) - area(other));
    return wastes.indexOf(Math.min(...wastes));
  }
}

const NO_MATCH = -2;
const NEARBY = 8;
/** The bounds are left out: they follow from the rest, and from the window, which a scroll moves. */
const COMPARED_FIELDS: number = Field.Left;

function hasSameSubject(before: DrawList, old: number, after: DrawList, index: number): boolean {
  const command = after.commands[index];
  const subject = after.subjects[index];
  if (command !== before.commands[old] || after.accents[index] !== before.accents[old]) return false;
  if (command === Command.Shape)
    return subject === before.subjects[old] || (subject as Shape).key === (before.subjects[old] as Shape).key;
  const isLive =
    (command === Command.Image || command === Command.PixelatedImage) &&
    (subject as ImagePart).picture.isLive;
  return subject === before.subjects[old] && !isLive;
}

/** For each new command that is unchanged, its index in the old list. Both arrays are used again for each frame. */
let matches = new Int32Array(0);
let keptFlags = new Uint8Array(0);

/** Adds what differs between two lists. It compares commands, so no object has to say which pixels it changed. */
export function addDifferences(damage: Damage, before: DrawList, after: DrawList): void {
  if (matches.length < after.length) matches = new Int32Array(2 * after.length);
  if (keptFlags.length < before.length) keptFlags = new Uint8Array(2 * before.length);
  const isKept = keptFlags.subarray(0, before.length).fill(0);
  let firstByOwner: Map<unknown, number> | undefined;
  let old = 0;
  let latestKept = -1;
  let runs = 0;
  const hasSameClip = (was: number, index: number): boolean =>
    before.clips[was] === (after.clips[index] === NO_CLIP ? NO_CLIP : matches[after.clips[index]]);

  for (let index = 0; index < after.length && !damage.isWhole; index++) {
    const run = after.copiedRuns[runs]?.start === index ? after.copiedRuns[runs++] : undefined;
    if (run?.x === 0 && run.y === 0 && run.from > latestKept && hasSameClip(run.from, index)) {
      isKept.fill(1, run.from, (old = run.from + run.count));
      latestKept = old - 1;
      index += run.count - 1;
      continue;
    }
    const owner = after.owners[index];
    if (before.owners[old] !== owner && after.owners[index - 1] !== owner) {
      old = findNearby(before, owner, old) ?? (firstByOwner ??= indexOwners(before)).get(owner) ?? old;
    }
    const candidate = before.owners[old] === owner ? old++ : -1;

    // One that has fallen behind a kept command has changed its place in the order.
    const isSame =
      candidate > latestKept &&
      hasSameClip(candidate, index) &&
      hasSameSubject(before, candidate, after, index) &&
      hasSameGeometry(before.numbers, candidate * Field.Count, after.numbers, index * Field.Count);
    matches[index] = isSame ? candidate : NO_MATCH;
    if (isSame) isKept[(latestKept = candidate)] = 1;
    else if (after.commands[index] !== Command.Clip) damage.add(boundsOf(after, index));
  }
  for (let index = isKept.indexOf(0); index >= 0 && !damage.isWhole; index = isKept.indexOf(0, index + 1)) {
    if (before.commands[index] !== Command.Clip) damage.add(boundsOf(before, index));
  }
}

function hasSameGeometry(before: Float32Array, from: number, after: Float32Array, to: number): boolean {
  for (let field = 0; field < COMPARED_FIELDS; field++)
    if (before[from + field] !== after[to + field]) return false;
  return true;
}

/** Most often the owner before has only drawn a few commands fewer. */
function findNearby({ owners }: DrawList, owner: unknown, from: number): number | undefined {
  for (let index = from; index < from + NEARBY; index++) if (owners[index] === owner) return index;
  return undefined;
}

function indexOwners({ owners, length }: DrawList): Map<unknown, number> {
  const firstByOwner = new Map<unknown, number>();
  for (let index = length - 1; index >= 0; index--) firstByOwner.set(owners[index], index);
  return firstByOwner;
}
