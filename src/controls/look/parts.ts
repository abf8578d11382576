import type { Insets } from '../../geometry/insets.ts';
import { Matrix } from '../../geometry/matrix.ts';
import type { Rect } from '../../geometry/rect.ts';
import type { Surface } from '../../paint/painter.ts';
import { polygonShape } from '../../paint/shapes.ts';
import type { PropertyOptions } from '../../properties/declaration.ts';
import { distanceKind } from '../../properties/number-kinds.ts';
import { prop } from '../../properties/prop.ts';
import { artRow, paintArt } from '../../scene/art.ts';
import type { GameObject } from '../../scene/game-object.ts';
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
  /** An image for its track, in place of the colours. */
  trackImage: artRow(),
  /** Nine-slice insets for that image. */
  trackSlice: prop.insets(0),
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
  /** An image for its thumb, in place of the colours. */
  thumbImage: artRow(),
  /** Nine-slice insets for that image. */
  thumbSlice: prop.insets(0),
  /** How thick its thumb is. */
  thumbSize: distance(0, { dirties: 'layout' }),
};

export const fillRows = {
  /** The colour of the part of its track that shows the value. */
  fillColor: prop.color(),
  /** An image for that part, in place of the colour. */
  fillImage: artRow(),
  /** Nine-slice insets for that image. */
  fillSlice: prop.insets(0),
};

export type PartName = 'track' | 'thumb' | 'fill';

const BORDER_WIDTH = 2;
const placed = new Matrix();

/** Paints a part of a control in a rectangle of its box, as the control's rows for that part say. */
export function paintPart(
  surface: Surface,
  owner: GameObject,
  part: PartName,
  { x, y, width, height }: Rect,
  radius?: number,
): void {
  const rows = owner as unknown as Record<string, string | undefined>;
  const image = rows[`${part}Image`];
  placed.copy(surface.matrix).translate(x, y);
  if (image)
    return paintArt(
      surface.list,
      placed,
      { width, height },
      owner[NODE],
      image,
      rows[`${part}Slice`] as unknown as Insets,
    );
  const fill = surface.color(rows[`${part}Color`]);
  const border = surface.color(rows[`${part}BorderColor`]);
  if (fill === undefined && border === undefined) return;
  const corner = radius ?? Number(rows[part === 'thumb' ? 'thumbRadius' : 'trackRadius'] ?? Infinity);
  surface.list.box(placed, width, height, corner, fill, border, border ? BORDER_WIDTH : 0);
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
