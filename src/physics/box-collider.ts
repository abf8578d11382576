import { PolygonShape as PlanckPolygon } from 'planck';
import type { Vector } from '../geometry/vector.ts';
import { compound, type VectorInput } from '../properties/prop.ts';
import { sizePairKind } from '../properties/shape-kinds.ts';
import { Collider, offsetRow, SMALLEST_SHAPE, type Fixtures } from './collider.ts';

/** A rectangle. It scales and turns with its owner. */
export class BoxCollider extends Collider.with({
  ...offsetRow,
  /** Unset, it is its owner's box. */
  size: compound<Vector | undefined, VectorInput>(sizePairKind, undefined),
}) {
  static override readonly typeName: string = 'game-box-collider';

  override build(fixtures: Fixtures): void {
    const { width, height, toBody } = fixtures;
    const size = this.getProperty('size') ?? { x: width, y: height };
    const offset = this.getProperty('offset');
    if (Math.min(size.x, size.y) < SMALLEST_SHAPE) return this.reportEmpty('size');
    // An owner that is scaled away to nothing is no mistake.
    if (
      !(
        Math.min(size.x * Math.hypot(toBody.a, toBody.b), size.y * Math.hypot(toBody.c, toBody.d)) >=
        SMALLEST_SHAPE
      )
    )
      return undefined;
    const corner = (across: number, down: number): Vector =>
      fixtures.pointAt(offset.x + (width + across * size.x) / 2, offset.y + (height + down * size.y) / 2);
    return void fixtures.add(new PlanckPolygon([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]));
  }
}
