import type { Body, Fixture, Shape as PlanckShape } from 'planck';
import { Matrix } from '../geometry/matrix.ts';
import type { Vector } from '../geometry/vector.ts';
import { namesKind } from '../properties/list-kinds.ts';
import { FRACTIONS } from '../properties/number-kinds.ts';
import { compound, prop } from '../properties/prop.ts';
import { reportProblem } from '../scene/component-system.ts';
import { PhysicsComponent } from './physics-component.ts';
import { toMetres } from './units.ts';

export const FIXTURES = Symbol('fixtures');

/** Where a collider's shapes are in Box2D. */
export class Fixtures {
  readonly all = new Set<Fixture>();
  /** From its owner's box to its body's axes, in pixels. */
  readonly toBody = new Matrix();
  width = NaN;
  height = NaN;

  constructor(
    readonly collider: Collider,
    readonly body: Body,
    private readonly filter: { filterCategoryBits: number; filterMaskBits: number },
  ) {}

  pointAt(x: number, y: number): Vector {
    return toMetres(this.toBody.project(x, y));
  }

  add(shape: PlanckShape): Fixture {
    const { density, friction, restitution, sensor } = this.collider;
    // A sensor is not there to be weighed.
    const fixture = this.body.createFixture(shape, {
      ...this.filter,
      density: sensor ? 0 : density,
      friction,
      restitution,
      isSensor: sensor,
      userData: this.collider,
    });
    this.all.add(fixture);
    return fixture;
  }

  /** Keeps its contacts, which new shapes would not. */
  renewSurface(): void {
    for (const fixture of this.all) {
      fixture.setFriction(this.collider.friction);
      fixture.setRestitution(this.collider.restitution);
    }
    for (let edge = this.body.getContactList(); edge; edge = edge.next ?? null) {
      edge.contact.resetFriction();
      edge.contact.resetRestitution();
    }
  }

  remove(fixture: Fixture): void {
    this.all.delete(fixture);
    this.body.destroyFixture(fixture);
  }

  /** The newest first, which Box2D finds at once. */
  clear(): void {
    for (const fixture of [...this.all].reverse()) this.remove(fixture);
  }
}

/**
 * A shape of the body that its owner has or, failing that, its nearest ancestor. With neither it is static.
 * @fires game-collision-enter On its owner, which has begun to touch another.
 * @fires game-collision-stay On its owner, while the two touch and one moves.
 * @fires game-collision-exit On its owner.
 */
export class Collider extends PhysicsComponent.with({
  /** In kilograms for each 32 × 32 pixels. */
  density: prop.number(1, { min: 0, max: 1e9, units: {} }),
  /** 0 slides freely. */
  friction: prop.number(0.3, { min: 0, max: 1e6, units: {} }),
  /** How much of its speed a bounce keeps. */
  restitution: prop.number(0, { min: 0, max: 1e3, units: FRACTIONS }),
  /** It tells of what overlaps it, but stops nothing and weighs nothing. */
  sensor: prop.boolean(),
  /** A name for other colliders to ignore it by. */
  layer: prop.string('default'),
  /** The layers that it passes through. */
  ignores: compound<readonly string[], string>(namesKind, ''),
}) {
  static override readonly repeats = true;

  declare [FIXTURES]: Fixtures | undefined;

  /** Adds its shapes. */
  build(_fixtures: Fixtures): void {}

  /** Runs before the next step, after it has asked the system to `refreshLater`. */
  refresh(_fixtures: Fixtures): void {}

  protected reportEmpty(fix: string): void {
    reportProblem(
      this,
      `has no size, so nothing can touch it. Give ${this.owner.toString()} a width and a height, or give it a ${fix}.`,
    );
  }
}

/** Box2D cannot tell the corners of anything smaller apart. */
export const SMALLEST_SHAPE = 0.25;

export const offsetRow = {
  /** From the middle of its owner's box to its own. */
  offset: prop.vector(0),
};
