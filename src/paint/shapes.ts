import type { Rect } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import type { Font, TextEngine } from '../platform/text-engine.ts';

export interface TextEffects {
  readonly outlineColor: string | undefined;
  readonly outlineWidth: number;
  readonly shadowColor: string | undefined;
  readonly shadowOffset: Vector;
  readonly shadowBlur: number;
}

interface AnyShape {
  /** Equal for shapes that look the same. */
  readonly key: string;
  /** A box around all that it paints. */
  readonly ink: Rect;
  /** For the renderer that draws most, which cannot afford a look-up for every command. */
  memo: unknown;
}

/** One string in one font. Its origin is the left end of its baseline. */
export interface TextShape extends AnyShape {
  readonly kind: 'text';
  readonly text: string;
  readonly font: Font;
  readonly rightToLeft: boolean;
  readonly color: string;
  readonly effects: TextEffects | undefined;
}

export interface PolygonShape extends AnyShape {
  readonly kind: 'polygon';
  readonly points: readonly Vector[];
  readonly fill: string | undefined;
  readonly stroke: string | undefined;
  readonly strokeWidth: number;
}

/** What only a 2D canvas can draw. Its colours are resolved, and it never changes. */
export type Shape = TextShape | PolygonShape;

/** Glyphs that are hinted at the drawn size can pass the ink measured at the font's size, by this part of it. */
const HINTING_ALLOWANCE = 0.1;
/** A shadow's blur has faded out at this many times its radius. */
const BLUR_REACH = 1.5;

export function textShape(
  engine: TextEngine,
  text: string,
  font: Font,
  rightToLeft: boolean,
  color: string,
  effects?: TextEffects,
): TextShape {
  const extent = engine.measure(text, font, rightToLeft);
  let margin = 1 + font.size * HINTING_ALLOWANCE;
  if (effects?.outlineColor !== undefined) margin += effects.outlineWidth;
  if (effects?.shadowColor !== undefined) {
    const { x, y } = effects.shadowOffset;
    margin += Math.max(Math.abs(x), Math.abs(y)) + effects.shadowBlur * BLUR_REACH;
  }
  const x = -Math.ceil(extent.left + margin);
  const y = -Math.ceil(extent.above + margin);
  const ink = {
    x,
    y,
    width: Math.ceil(extent.right + margin) - x,
    height: Math.ceil(extent.below + margin) - y,
  };
  // A template would keep a chain of eight pieces, and a join is one.
  const key = [font.css, color, rightToLeft, effects && JSON.stringify(effects), text].join(' ');
  return { kind: 'text', key, ink, memo: undefined, text, font, rightToLeft, color, effects };
}

export function polygonShape(
  corners: readonly Vector[],
  fill: string | undefined,
  stroke: string | undefined,
  strokeWidth: number,
): PolygonShape {
  const points = corners.map(({ x, y }) => ({ x, y }));
  const margin = 1 + strokeWidth / 2;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x - margin);
    top = Math.min(top, y - margin);
    right = Math.max(right, x + margin);
    bottom = Math.max(bottom, y + margin);
  }
  const ink = { x: left, y: top, width: right - left, height: bottom - top };
  const key = JSON.stringify([fill, stroke, strokeWidth, points]);
  return { kind: 'polygon', key, ink, memo: undefined, points, fill, stroke, strokeWidth };
}
