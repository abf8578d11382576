import { Matrix } from '../geometry/matrix.ts';
import { clamp, type Size } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import type { Surface } from '../paint/painter.ts';
import { polygonShape } from '../paint/shapes.ts';
import { prop } from '../properties/prop.ts';
import type { SceneNode } from '../scene/scene-node.ts';
import type { Semantics } from './hub/contracts.ts';
import { LabelLayout, labelOf, labelRows } from './label-layout.ts';
import { barSkin } from './look/default-skins.ts';
import { contentBoxOf, fillRows, paintPart, trackRows } from './look/parts.ts';
import type { SkinData } from './look/skin-data.ts';
import { Widget } from './widget.ts';

const STRAIGHT = { length: 160, thickness: 14 };
const RADIAL = { size: 56, thickness: 7 };
/** In a whole turn. Values are drawn to the nearest of these, so that a cooldown's shapes can be cached. */
const ARC_STEPS = 120;

const placed = new Matrix();

class BarLayout extends LabelLayout {
  protected override leastSize({ owner }: SceneNode): Size {
    const { shape, direction } = owner as Bar;
    if (shape === 'radial') return { width: RADIAL.size, height: RADIAL.size };
    const isAcross = direction === 'right' || direction === 'left';
    return isAcross
      ? { width: STRAIGHT.length, height: STRAIGHT.thickness }
      : { width: STRAIGHT.thickness, height: STRAIGHT.length };
  }
}

/** A part of a ring around the origin, from the top. `turns` is negative for one that runs anticlockwise. */
function arc(outer: number, inner: number, turns: number): Vector[] {
  const steps = Math.ceil(Math.abs(turns) * ARC_STEPS);
  const edge = (radius: number): Vector[] =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const angle = (2 * Math.PI * Math.sign(turns) * step) / ARC_STEPS;
      return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
    });
  return [...edge(outer), ...edge(inner).reverse()];
}

/** Shows how much there is of something. Its content lies over it. */
export class Bar extends Widget.with({
  ...labelRows,
  ...trackRows,
  ...fillRows,
  /** From 0 to `max`. More or less is drawn as full or empty. */
  value: prop.number(0, { spoken: true, units: {} }),
  /** The value at which it is full. */
  max: prop.number(1, { min: 0, spoken: true, units: {} }),
  /** A radial bar is a ring as thick as `track-size`. */
  shape: prop.keyword(['straight', 'radial'], 'straight', { dirties: 'layout' }),
  /** The way that it fills. A radial bar starts at the top: clockwise, unless this is `left`. */
  direction: prop.keyword(['right', 'left', 'up', 'down'], 'right', { dirties: 'layout' }),
}) {
  static override readonly typeName: string = 'game-bar';

  /** How full it is, from 0 to 1. */
  get fraction(): number {
    return this.max > 0 ? clamp(this.value / this.max, 0, 1) : 0;
  }

  override get defaultSkin(): SkinData {
    return barSkin;
  }

  override get semantics(): Semantics {
    const { value, max } = this;
    return {
      ...super.semantics,
      role: 'progressbar',
      'aria-valuenow': clamp(value, 0, max),
      'aria-valuemax': max,
      'aria-valuetext': this.text || undefined,
    };
  }

  override get impliedName(): string {
    return super.impliedName || this.text;
  }

  override createLayout(): LayoutAlgorithm {
    return new BarLayout();
  }

  override paintContent(surface: Surface): void {
    if (this.shape === 'radial') this.paintRadial(surface);
    else this.paintStraight(surface);
    labelOf(this).paintLabel(surface, this);
  }

  /** The fill is the whole track, cut off, so that a nearly empty bar keeps its shape. */
  private paintStraight(surface: Surface): void {
    const { list, matrix } = surface;
    const { fraction, direction } = this;
    const box = contentBoxOf(this);
    const radius = this.trackRadius ?? Math.max(0, this.radius - box.x);
    // A background of the user's is the track.
    if (this.background === undefined) paintPart(surface, this, 'track', box, radius);
    const width = direction === 'right' || direction === 'left' ? fraction * box.width : box.width;
    const height = direction === 'up' || direction === 'down' ? fraction * box.height : box.height;
    const outerClip = list.clip;
    placed
      .copy(matrix)
      .translate(
        box.x + (direction === 'left' ? box.width - width : 0),
        box.y + (direction === 'up' ? box.height - height : 0),
      );
    if (list.clipTo(placed, width, height, 0)) paintPart(surface, this, 'fill', box, radius);
    list.clip = outerClip;
  }

  private paintRadial(surface: Surface): void {
    const { x, y, width, height } = contentBoxOf(this);
    const outer = Math.min(width, height) / 2;
    const inner = Math.max(0, outer - (this.trackSize || RADIAL.thickness));
    const paint = (turns: number, color: string | undefined): void => {
      if (turns === 0 || color === undefined) return;
      placed.copy(surface.matrix).translate(x + width / 2, y + height / 2);
      surface.list.shape(placed, polygonShape(arc(outer, inner, turns), surface.color(color), undefined, 0));
    };
    paint(1, this.trackColor);
    paint(this.direction === 'left' ? -this.fraction : this.fraction, this.fillColor);
  }
}
