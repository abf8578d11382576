import { CircleShape } from 'planck';
import { distanceKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { Collider, offsetRow, SMALLEST_SHAPE, type Fixtures } from './collider.ts';
import { PIXELS_PER_METRE } from './units.ts';

/** A circle. It takes the larger of its owner's scales. */
export class CircleCollider extends Collider.with({
  ...offsetRow,
  /** Unset, it is the largest circle inside its owner's box. */
  radius: prop.of(distanceKind, undefined),
}) {
  static override readonly typeName: string = 'game-circle-collider';

  override build(fixtures: Fixtures): void {
    const { width, height, toBody } = fixtures;
    const { radius = Math.min(width, height) / 2 } = this;
    const offset = this.getProperty('offset');
    const scale = Math.max(Math.hypot(toBody.a, toBody.b), Math.hypot(toBody.c, toBody.d));
    if (2 * radius < SMALLEST_SHAPE) this.reportEmpty('radius');
    else if (scale > 0)
      fixtures.add(
        new CircleShape(
          fixtures.pointAt(offset.x + width / 2, offset.y + height / 2),
          (radius * scale) / PIXELS_PER_METRE,
        ),
      );
  }
}
