import { Matrix } from '../../geometry/matrix.ts';
import type { Rect } from '../../geometry/rect.ts';
import type { Surface } from '../../paint/painter.ts';
import { polygonShape } from '../../paint/shapes.ts';
import type { PropertyOptions } from '../../properties/declaration.ts';
import type { Model } from '../../properties/model.ts';
import { distanceKind } from '../../properties/number-kinds.ts';
import { prop } from '../../properties/prop.ts';
import { NODE } from '../../scene/scene-node.ts';
import type { HasNode } from '../../scene/stores.ts';

const distance = (value: number, options?: PropertyOptions) => prop.of(distanceKind, value, options);

/** The groove of a slider, a bar or a scrollbar, or the mark of a toggle. */
export const trackRows = {
  /** The colour of its track. */
  trackColor: prop.color(),
  /** The colour of the line around its track. */
  trackBorderColor: prop.color(),
  /** The radius of its track's corners. Unset, they are round. */
  trackRadius: prop.of(distanceKind, undefined),
  /** How thick its track is. */
  trackSize: distance(0, { dirties: 'layout' }),
};

/** What moves along a track. */
export const thumbRows = {
  /** The colour of its thumb. */
  thumbColor: prop.color(),
  /** The colour of the line around its thumb. */
  thumbBorderColor: prop.color(),
  /** The radius of its thumb's corners. Unset, they are round. */
  thumbRadius: prop.of(distanceKind, undefined),
  /** How thick its thumb is. */
  thumbSize: distance(0, { dirties: 'layout' }),
};

export const fillRows = {
  /** The colour of the part of its track that shows the value. */
  fillColor: prop.color(),
};

export type PartName = 'track' | 'thumb' | 'fill';

const BORDER_WIDTH = 2;
const placed = new Matrix();

/** Paints a part of a control in a rectangle of its box, as the control's rows for that part say. */
export function paintPart(
  surface: Surface,
  owner: Model,
  part: PartName,
  { x, y, width, height }: Rect,
  radius?: number,
): void {
  const rows = owner as unknown as Record<string, string | undefined>;
  const fill = surface.color(rows[`${part}Color`]);
  const border = surface.color(rows[`${part}BorderColor`]);
  if (fill === undefined && border === undefined) return;
  const corner = radius ?? Number(rows[part === 'thumb' ? 'thumbRadius' : 'trackRadius'] ?? Infinity);
  surface.list.box(
    placed.copy(surface.matrix).translate(x, y),
    width,
    height,
    corner,
    fill,
    border,
    border ? BORDER_WIDTH : 0,
  );
}

/** Paints a tick or an arrow, whose points are fractions of a square. */
export function paintGlyph(
  surface: Surface,
  points: readonly (readonly [number, number])[],
  { x, y, width }: Rect,
  color: string | undefined,
): void {
  const corners = points.map(([across, down]) => ({ x: across * width, y: down * width }));
  surface.list.shape(
    placed.copy(surface.matrix).translate(x, y),
    polygonShape(corners, surface.color(color), undefined, 0),
  );
}

/** The box inside an object's padding. */
export function contentBoxOf({ [NODE]: { padding, sizeX, sizeY } }: HasNode): Rect {
  return {
    x: padding.left,
    y: padding.top,
    width: Math.max(0, sizeX - padding.left - padding.right),
    height: Math.max(0, sizeY - padding.top - padding.bottom),
  };
}
