import { clamp, type Rect } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import type { LayoutAlgorithm, LayoutNode } from '../layout/layout-node.ts';
import type { Space } from '../layout/space.ts';
import { fitOwnContent } from '../layout/stack-layout.ts';
import type { Surface } from '../paint/painter.ts';
import { rowsWith, type Declaration } from '../properties/declaration.ts';
import type { Kind } from '../properties/kind.ts';
import { numberKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import type { Property, PropertyOwner } from '../properties/property.ts';
import { squash } from '../properties/word-kinds.ts';
import type { SceneNode } from '../scene/scene-node.ts';
import { Control } from './control.ts';
import { Appetite, type Gesture, type Intent, type Semantics } from './hub/contracts.ts';
import { sliderSkin } from './look/default-skins.ts';
import { contentBoxOf, fillRows, paintPart, thumbRows, trackRows } from './look/parts.ts';
import type { SkinData } from './look/skin-data.ts';

const DEFAULT_LENGTH = 160;
const anyNumber = numberKind({ min: -1e15, max: 1e15, units: {} });
const stepSize = numberKind({ min: 0, max: 1e15, units: {} }, 'a number that is not negative, or any');
const stepKind: Kind<number> = {
  ...stepSize,
  parse: (input) => (typeof input === 'string' && squash(input) === 'any' ? 0 : stepSize.parse(input)),
};

interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** The nearest value that the bounds and the step allow. */
function snapValue(wanted: number | undefined, { min, max, step }: Bounds): number {
  const range = Math.max(0, max - min);
  const above = clamp((wanted ?? min + range / 2) - min, 0, range);
  if (step === 0) return min + above;
  const steps = Math.min(Math.round(above / step), Math.floor(range / step + 1e-9));
  // Three steps of 0.1 are 0.3.
  return Number((min + steps * step).toFixed(clamp(10 - Math.floor(Math.log10(step)), 0, 100)));
}

class SliderLayout implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = true;

  arrange(node: LayoutNode, space: Space): void {
    const { direction, thumbSize, trackSize } = (node as SceneNode).owner as Slider;
    const thickness = Math.max(thumbSize, trackSize);
    if (direction === 'horizontal') fitOwnContent(node, space, DEFAULT_LENGTH, thickness);
    else fitOwnContent(node, space, thickness, DEFAULT_LENGTH);
  }
}

/**
 * A number between two bounds, as `<input type="range">`.
 * @fires input The player is changing its value.
 * @fires change The player has changed its value.
 */
export class Slider extends Control.with({
  ...trackRows,
  ...thumbRows,
  ...fillRows,
  ...rowsWith(
    { spoken: true },
    {
      /** It reads back within the bounds, and on a step. Unset, it is half way. */
      value: prop.of(anyNumber, undefined, {
        show: (slider: Bounds & PropertyOwner, property: Property) =>
          snapValue(property.read(slider) as number | undefined, slider),
      }) as Declaration as Declaration<number, string, number>,
      /** The least value. */
      min: prop.of(anyNumber, 0),
      /** The greatest value. */
      max: prop.of(anyNumber, 100),
      /** The value is `min` plus a whole number of these. 0 or `any` allows every value. */
      step: prop.of(stepKind, 1),
      /** A vertical slider has its greatest value at the top. */
      direction: prop.keyword(['horizontal', 'vertical'], 'horizontal', { dirties: 'layout' }),
    },
  ),
}) {
  static override readonly typeName: string = 'game-slider';

  override get formValue(): string {
    return String(this.value);
  }

  override get defaultSkin(): SkinData {
    return sliderSkin;
  }

  override get semantics(): Semantics {
    const { value, min, max, direction } = this;
    return {
      ...super.semantics,
      role: 'slider',
      'aria-valuenow': value,
      'aria-valuemin': min,
      'aria-valuemax': Math.max(min, max),
      'aria-orientation': direction,
    };
  }

  override get isFocusedByClick(): boolean {
    return true;
  }

  /** The arrows across it are left to move focus. */
  override take(intent: Intent): boolean {
    const { value, min, max } = this;
    const step = this.step || (max - min) / 100;
    const page = Math.max(step, (max - min) / 10);
    const [less, more] = this.direction === 'horizontal' ? ['left', 'right'] : ['down', 'up'];
    const wanted = {
      [less]: value - step,
      [more]: value + step,
      'page-down': value - page,
      'page-up': value + page,
      home: min,
      end: max,
    }[intent];
    if (wanted !== undefined && this.slideTo(wanted)) this.announce('change');
    return wanted !== undefined;
  }

  override appetiteFor({ x, y }: Vector): Appetite {
    const isAlong = Math.abs(x) > Math.abs(y) === (this.direction === 'horizontal');
    return isAlong && this.isEnabled ? Appetite.Keen : Appetite.None;
  }

  override grab(start: Vector): Gesture | undefined {
    if (!this.isEnabled) return undefined;
    const before = this.value;
    // A press on the thumb must not make it jump.
    const offset = this.distanceAt(start) - this.fraction * this.travel;
    const grip = Math.abs(offset) <= this.thumbSize / 2 ? offset : 0;
    return {
      move: (point) => {
        const fraction = (this.distanceAt(point) - grip) / this.travel;
        if (this.isEnabled && Number.isFinite(fraction))
          this.slideTo(this.min + fraction * (this.max - this.min));
      },
      end: () => {
        if (this.value !== before) this.announce('change');
      },
    };
  }

  override createLayout(): LayoutAlgorithm {
    return new SliderLayout();
  }

  override paintContent(surface: Surface): void {
    super.paintContent(surface);
    const { thumbSize, trackSize, travel } = this;
    const start = this.fraction * travel;
    paintPart(surface, this, 'track', this.partAt(0, travel + thumbSize, trackSize));
    paintPart(surface, this, 'fill', this.partAt(0, start + thumbSize / 2, trackSize));
    paintPart(surface, this, 'thumb', this.partAt(start, thumbSize, thumbSize));
  }

  private get fraction(): number {
    return this.max > this.min ? (this.value - this.min) / (this.max - this.min) : 0;
  }

  /** How far the thumb can move. */
  private get travel(): number {
    return Math.max(
      0,
      contentBoxOf(this)[this.direction === 'horizontal' ? 'width' : 'height'] - this.thumbSize,
    );
  }

  /** How far along the thumb's travel a point of the game is. */
  private distanceAt(point: Vector): number {
    const { x, y } = this.toLocal(point.x, point.y);
    const box = contentBoxOf(this);
    return (this.direction === 'horizontal' ? x - box.x : box.y + box.height - y) - this.thumbSize / 2;
  }

  private partAt(start: number, length: number, thickness: number): Rect {
    const { x, y, width, height } = contentBoxOf(this);
    return this.direction === 'horizontal'
      ? { x: x + start, y: y + (height - thickness) / 2, width: length, height: thickness }
      : { x: x + (width - thickness) / 2, y: y + height - start - length, width: thickness, height: length };
  }

  /** Returns whether that changed the value. */
  private slideTo(wanted: number): boolean {
    const value = snapValue(wanted, this);
    if (value === this.value) return false;
    this.value = value;
    this.announce('input');
    return true;
  }
}
