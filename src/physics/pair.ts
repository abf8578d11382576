import type { Contact as PlanckContact } from 'planck';
import { ORIGIN, vector, type Vector } from '../geometry/vector.ts';
import type { GameObject } from '../scene/game-object.ts';
import { FIXTURES, type Collider } from './collider.ts';
import { toPixels } from './units.ts';

/** Two colliders that touch, as one of them sees it. */
export interface Contact {
  readonly other: GameObject;
  readonly collider: Collider;
  readonly otherCollider: Collider;
  /** From the other towards this one: (0, -1) for the ground under it. With a sensor, it is from middle to middle. */
  readonly normal: Vector;
  /** In the world's pixels. */
  readonly point: Vector;
}

/** Its own object and, if that is another, its body's. */
export function hearersOf(collider: Collider): GameObject[] {
  const holder = collider[FIXTURES]?.body.getUserData() as GameObject | undefined;
  return holder && holder !== collider.owner ? [collider.owner, holder] : [collider.owner];
}

/** Two colliders, however many of their shapes touch. */
export class Pair {
  readonly touching = new Set<PlanckContact>();
  /** For each side, as they were when it began, so that whoever heard of that hears of its end. */
  readonly hearers: readonly (readonly GameObject[])[];
  hasBegun = false;
  isEntered = false;
  /** From the first towards the second. */
  private normal = ORIGIN;
  private point = ORIGIN;

  constructor(
    readonly first: Collider,
    readonly second: Collider,
  ) {
    this.hearers = [hearersOf(first), hearersOf(second)];
  }

  get isAwake(): boolean {
    return [this.first, this.second].some(
      ({ [FIXTURES]: fixtures }) => fixtures?.body.isAwake() && !fixtures.body.isStatic(),
    );
  }

  /** Box2D uses its contacts again, so they are read while they still touch. */
  measure(contact: PlanckContact | undefined = this.touching.values().next().value): void {
    if (contact === undefined) return;
    const sign = contact.getFixtureA().getUserData() === this.first ? 1 : -1;
    const manifold = contact.getWorldManifold(null);
    const [from, to] = [contact.getFixtureA(), contact.getFixtureB()].map((fixture) =>
      fixture.getAABB(0).getCenter(),
    );
    const points = manifold?.pointCount ? manifold.points.slice(0, manifold.pointCount) : [from, to];
    const { x, y } = manifold?.pointCount ? manifold.normal : { x: to.x - from.x, y: to.y - from.y };
    const length = sign * (Math.hypot(x, y) || 1);
    this.normal = vector(x / length + 0, y / length + 0);
    this.point = toPixels({
      x: (points[0].x + points.at(-1)!.x) / 2,
      y: (points[0].y + points.at(-1)!.y) / 2,
    });
  }

  seenBy(collider: Collider): Contact {
    const { first, second, normal, point } = this;
    const otherCollider = collider === first ? second : first;
    return {
      other: otherCollider.owner,
      collider,
      otherCollider,
      normal: collider === first ? vector(0 - normal.x, 0 - normal.y) : normal,
      point,
    };
  }
}
