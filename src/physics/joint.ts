import { DistanceJoint, PrismaticJoint, RevoluteJoint, WeldJoint, type Joint as PlanckJoint } from 'planck';
import { Matrix } from '../geometry/matrix.ts';
import { vector, type Vector } from '../geometry/vector.ts';
import { rowsWith } from '../properties/declaration.ts';
import { distanceKind, numberKind, shareKind } from '../properties/number-kinds.ts';
import { compound, prop, type PointInput } from '../properties/prop.ts';
import { pointKind } from '../properties/shape-kinds.ts';
import { reportProblem } from '../scene/component-system.ts';
import { GameObject } from '../scene/game-object.ts';
import { NO_LAG } from '../scene/records.ts';
import { ref } from '../scene/reference.ts';
import { locateInSpace } from '../scene/views.ts';
import type { BodyLink } from './body-link.ts';
import { PhysicsComponent } from './physics-component.ts';
import { RigidBody } from './rigid-body.ts';
import { PIXELS_PER_METRE, RADIANS_PER_DEGREE, toMetres } from './units.ts';

/** Matches a body, and any object. */
abstract class BodyOrOwner {
  static [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof RigidBody || value instanceof GameObject;
  }

  toString(): string {
    return '<game-rigid-body>, or its owner';
  }
}

/** How the two bodies lay when they were joined, in metres and radians, with the anchor in the other's box. It is saved, so that a swing can go on. */
interface Rest {
  readonly anchor?: Vector;
  readonly length?: number;
  readonly angle?: number;
}

const reseats = { changed: (joint: { rest: Rest }) => (joint.rest = {}) };
const amount = numberKind({ min: 0, max: 1e12, units: {} });
const measure = numberKind({ min: -1e9, max: 1e9, units: { px: 1, deg: 1 } });

/** Ties its owner's body to another. */
export class Joint extends PhysicsComponent.with({
  ...rowsWith(reseats, {
    /** `distance` is a rod or a spring, `revolute` a hinge, `weld` a bond, and `prismatic` a slide. */
    type: prop.keyword(['distance', 'revolute', 'weld', 'prismatic']),
    /** The other body, or its owner. */
    connectedBody: ref((() => BodyOrOwner) as () => abstract new () => RigidBody | GameObject),
    /** The point of its owner's box that it holds. */
    anchor: prop.point('center'),
    /** The point of the other's box. Unset, it is the middle for `distance`, and else wherever `anchor` lies when they are joined. */
    connectedAnchor: compound<Vector | undefined, PointInput>(pointKind, undefined),
  }),
  /** For `distance`. Unset, it is the distance when they are joined. */
  length: prop.of(distanceKind, undefined),
  /** For `distance` and `weld`: makes it a spring that swings this many times a second. */
  frequency: prop.of(amount, 0),
  /** How fast the spring comes to rest: 1 is with no swing. */
  dampingRatio: prop.of(shareKind, 0),
  /** For `prismatic`: the way that it slides, along the other body's axes. */
  axis: prop.vector([1, 0]),
  /** For `revolute` in degrees, and for `prismatic` in pixels, from where they were joined. */
  lowerLimit: prop.of(measure, undefined),
  /** For `revolute` in degrees, and for `prismatic` in pixels, from where they were joined. */
  upperLimit: prop.of(measure, undefined),
  /** For `revolute` and `prismatic`: degrees or pixels a second. Unset, there is no motor. */
  motorSpeed: prop.of(measure, undefined),
  /** The motor's greatest force, or torque. */
  maxMotorForce: prop.of(amount, 1e9),
  /** Lets the two bodies collide. */
  collideConnected: prop.boolean(),
  /** How the two lay when they were joined. It sets this itself. */
  rest: prop.json<Rest>({}),
}) {
  static override readonly typeName: string = 'game-joint';
  static override readonly repeats = true;

  /** For the system. Undefined if its settings make no joint, which it reports. */
  create(own: BodyLink, other: BodyLink): PlanckJoint | undefined {
    const {
      type,
      frequency: frequencyHz,
      dampingRatio,
      lowerLimit = -1e9,
      upperLimit = 1e9,
      motorSpeed,
    } = this;
    const axis = this.getProperty('axis');
    if (own === other)
      return void reportProblem(this, 'connects a body to itself. Set connected-body to another.');
    if (lowerLimit > upperLimit)
      return void reportProblem(this, `has lower-limit=${lowerLimit} above upper-limit=${upperLimit}.`);
    if (type === 'prismatic' && axis.x === 0 && axis.y === 0)
      return void reportProblem(this, 'has an axis of no length: expected a direction, such as "1 0".');

    const given = this.getProperty('connectedAnchor') ?? (type === 'distance' ? vector(0.5, 0.5) : undefined);
    const held = anchorOf(own, this.getProperty('anchor'));
    const holding = given ? anchorOf(other, given) : held;
    const fromOther = locateInSpace(new Matrix(), other.node, NO_LAG);
    const rest = {
      anchor: fromOther.unproject(holding.x * PIXELS_PER_METRE, holding.y * PIXELS_PER_METRE),
      length: Math.hypot(held.x - holding.x, held.y - holding.y),
      angle: own.body.getAngle() - other.body.getAngle(),
      ...this.rest,
    };
    REST.write(this, Object.freeze(rest));
    const common = {
      bodyA: other.body,
      bodyB: own.body,
      localAnchorA: other.body.getLocalPoint(
        given ? holding : toMetres(fromOther.project(rest.anchor.x, rest.anchor.y)),
      ),
      localAnchorB: own.body.getLocalPoint(held),
      referenceAngle: rest.angle,
      collideConnected: this.collideConnected,
      enableLimit: this.lowerLimit !== undefined || this.upperLimit !== undefined,
      enableMotor: motorSpeed !== undefined,
    };
    const force = this.maxMotorForce / PIXELS_PER_METRE;
    const unit = type === 'revolute' ? RADIANS_PER_DEGREE : 1 / PIXELS_PER_METRE;
    const [lower, upper, speed] = [lowerLimit * unit, upperLimit * unit, (motorSpeed ?? 0) * unit];
    switch (type) {
      case 'distance':
        return new DistanceJoint({
          ...common,
          frequencyHz,
          dampingRatio,
          length: this.length === undefined ? rest.length : this.length * unit,
        });
      case 'weld':
        return new WeldJoint({ ...common, frequencyHz, dampingRatio });
      case 'revolute':
        return new RevoluteJoint({
          ...common,
          lowerAngle: lower,
          upperAngle: upper,
          motorSpeed: speed,
          maxMotorTorque: force / PIXELS_PER_METRE,
        });
      case 'prismatic':
        return new PrismaticJoint({
          ...common,
          localAxisA: axis,
          lowerTranslation: lower,
          upperTranslation: upper,
          motorSpeed: speed,
          maxMotorForce: force,
        });
    }
  }
}

const REST = Joint.table.byName.get('rest')!;

/** A point of an object's box, in the world's metres. */
function anchorOf({ node }: BodyLink, { x, y }: Vector): Vector {
  return toMetres(locateInSpace(new Matrix(), node, NO_LAG).project(x * node.sizeX, y * node.sizeY));
}
