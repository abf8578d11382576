import { clamp } from '../geometry/rect.ts';
import type { Property } from '../properties/property.ts';
import type { SceneNode } from './scene-node.ts';
import { isCurrentColor, textStyleOf } from './text-style.ts';

/** The value at a share of the way, which may pass 0 or 1. */
export type Mixer = (share: number) => unknown;

export const MIXABLE_KINDS = ['number', 'length', 'color', 'vector', 'point', 'insets', 'rect', 'pin'];

function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** What a property looks like while it is unset. */
function standIn(node: SceneNode, { name, kind }: Property): unknown {
  if (name === 'width' || name === 'height') return name === 'width' ? node.sizeX : node.sizeY;
  if (name === 'fontSize' || name === 'color') return textStyleOf(node.parent ?? node)[name];
  if (kind.name !== 'color') return undefined;
  return name === 'borderColor' ? 'currentcolor' : name === 'tint' ? 'white' : 'transparent';
}

function colorMixer(node: SceneNode, ...ends: string[]): Mixer | undefined {
  const { platform } = node.stage!;
  const [from, to] = ends.map((color) =>
    platform.flattenColor(isCurrentColor(color) ? textStyleOf(node).color : color),
  );
  // Whole percentages keep the number of colours, and so of cached pictures, small.
  return from && to
    ? (share) => `color-mix(in srgb, ${from}, ${to} ${Math.round(100 * clamp(share, 0, 1))}%)`
    : undefined;
}

/** How to go from one value of a property to another. Undefined if there is nothing between them. */
export function mixerFor(
  node: SceneNode,
  property: Property,
  start: unknown,
  end: unknown,
): Mixer | undefined {
  const { kind } = property;
  const from = start ?? standIn(node, property);
  const to = end ?? (kind.name === 'length' ? undefined : standIn(node, property));
  if (!MIXABLE_KINDS.includes(kind.name) || typeof from !== typeof to) return undefined;
  if (kind.name === 'color') return colorMixer(node, from as string, to as string);
  if (typeof from === 'string')
    return (share) => `${Math.max(0, between(parseFloat(from), parseFloat(to as string), share))}%`;
  if (typeof from === 'number') {
    const { range } = kind;
    // A kind of whole numbers has no range to go by, so it may not overshoot.
    return (share) =>
      range
        ? clamp(between(from, to as number, share), ...range)
        : Math.round(between(from, to as number, clamp(share, 0, 1)));
  }
  if (typeof from !== 'object') return undefined;
  const [first, last] = [from, to] as Record<string, number>[];
  const partsAt = (share: number): object =>
    Object.fromEntries(Object.keys(first).map((key) => [key, between(first[key], last[key], share)]));
  return (share) => {
    try {
      return kind.parse(partsAt(share));
    } catch {
      // It has overshot what the property allows.
      return share < 0.5 ? from : to;
    }
  };
}
