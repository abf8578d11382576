import type { Body } from 'planck';
import { ORIGIN, type Vector } from '../geometry/vector.ts';
import type { Store } from '../properties/declaration.ts';
import { quote } from '../properties/kind.ts';
import { DEGREES, factorKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import type { Contact } from './pair.ts';
import { PHYSICS, PhysicsComponent } from './physics-component.ts';
import { PIXELS_PER_METRE, RADIANS_PER_DEGREE, toMetres, toPixels } from './units.ts';

export const BODY = Symbol('body');
const WAITING = Symbol('waiting');
const KEPT = Symbol('kept');

interface Motion {
  velocity: Vector;
  angularVelocity: number;
}

interface HasMotion {
  [BODY]: Body | undefined;
  [KEPT]: Motion | undefined;
}

function keptMotion(owner: HasMotion): Motion {
  return (owner[KEPT] ??= { velocity: ORIGIN, angularVelocity: 0 });
}

/** Its motion is Box2D's while it has a body that can move, and is kept for it otherwise. */
function motionOf(owner: HasMotion): Motion {
  const body = owner[BODY];
  if (body === undefined || body.isStatic()) return keptMotion(owner);
  return {
    velocity: toPixels(body.getLinearVelocity()),
    angularVelocity: body.getAngularVelocity() / RADIANS_PER_DEGREE,
  };
}

function giveMotion(owner: HasMotion, motion: Motion): void {
  owner[KEPT] = motion;
  owner[BODY]?.setLinearVelocity(toMetres(motion.velocity));
  owner[BODY]?.setAngularVelocity(motion.angularVelocity * RADIANS_PER_DEGREE);
}

const motionStore: Store<HasMotion> = (name) => ({
  read: (owner) => motionOf(owner)[name as keyof Motion],
  write: (owner, value) => giveMotion(owner, { ...motionOf(owner), [name]: value }),
});

const amount = { min: 0, max: 1e6, units: {} };

/** Gives its owner mass and motion. Lengths are in pixels, angles in degrees, and masses in kilograms. */
export class RigidBody extends PhysicsComponent.with({
  /** `static` never moves by itself, `kinematic` moves only by its velocity, and `dynamic` falls and is pushed. */
  type: prop.keyword(['static', 'kinematic', 'dynamic']),
  /** Multiplies gravity. */
  gravityScale: prop.of(factorKind, 1),
  /** How fast it slows down. */
  linearDamping: prop.number(0, amount),
  /** How fast it stops turning. */
  angularDamping: prop.number(0, amount),
  /** Nothing that it meets can turn it. */
  fixedRotation: prop.boolean(),
  /** Keeps a fast body from passing through other moving ones, at a cost. */
  bullet: prop.boolean(),
  /** In pixels a second, along the world's axes. */
  velocity: prop.vector(0, { store: motionStore }),
  /** In degrees a second, clockwise. */
  angularVelocity: prop.number(0, { store: motionStore, min: -1e9, max: 1e9, units: DEGREES }),
}) {
  static override readonly typeName: string = 'game-rigid-body';

  declare [BODY]: Body | undefined;
  declare [KEPT]: Motion | undefined;
  /** What was asked of it before it was in a game. */
  declare private [WAITING]: ((body: Body) => void)[] | undefined;

  /** Its colliders' density times their area, at 32 pixels a metre. 0 unless it is dynamic, and in a game. */
  get mass(): number {
    this[PHYSICS]?.prepare(this);
    return this[BODY]?.getMass() ?? 0;
  }

  /** What its colliders touch, as of the last step. */
  get contacts(): Contact[] {
    return this[PHYSICS]?.contactsOf(this) ?? [];
  }

  /** Pushes it for the next step: its mass times the acceleration. With no point of the world, at its centre of mass. */
  applyForce(x: number, y: number, point?: Vector): void {
    const [force, at] = this.readPush('applyForce', x, y, point);
    this.whenReady((body) => body.applyForce(force, at ?? body.getWorldCenter(), true));
  }

  /** Changes its velocity at once, by this over its mass. */
  applyImpulse(x: number, y: number, point?: Vector): void {
    const [impulse, at] = this.readPush('applyImpulse', x, y, point);
    this.whenReady((body) => body.applyLinearImpulse(impulse, at ?? body.getWorldCenter(), true));
  }

  /** Turns it clockwise for the next step: a force times its distance from the centre of mass. */
  applyTorque(torque: number): void {
    const [{ x }] = this.readPush('applyTorque', torque, 0, undefined);
    this.whenReady((body) => body.applyTorque(x / PIXELS_PER_METRE, true));
  }

  /** For the system: takes a body, or gives one up. */
  drive(body: Body | undefined): void {
    const motion = motionOf(this);
    this[BODY] = body;
    body?.setType(this.type);
    body?.setGravityScale(this.gravityScale);
    body?.setLinearDamping(this.linearDamping);
    body?.setAngularDamping(this.angularDamping);
    body?.setFixedRotation(this.fixedRotation);
    body?.setBullet(this.bullet);
    body?.setAwake(true);
    giveMotion(this, motion);
  }

  /** For the system, once its colliders have given it its mass. */
  catchUp(): void {
    for (const action of this[WAITING]?.splice(0) ?? []) action(this[BODY]!);
  }

  private readPush(
    method: string,
    x: number,
    y: number,
    point: Vector | undefined,
  ): [Vector, Vector | undefined] {
    const isFinite = [x, y, ...(point ? [point.x, point.y] : [])].every(Number.isFinite);
    if (!isFinite)
      throw new TypeError(`${this.toString()} ${method}(${quote(x)}, ${quote(y)}): expected finite numbers.`);
    return [toMetres({ x, y }), point && toMetres(point)];
  }

  private whenReady(action: (body: Body) => void): void {
    this[PHYSICS]?.prepare(this);
    if (this[BODY]) action(this[BODY]);
    else (this[WAITING] ??= []).push(action);
  }
}
