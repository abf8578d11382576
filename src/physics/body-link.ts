import { AABB, type Body, type World as PlanckWorld } from 'planck';
import { IDENTITY, Matrix } from '../geometry/matrix.ts';
import { clamp } from '../geometry/rect.ts';
import { LARGEST_LENGTH } from '../properties/number-kinds.ts';
import { enterChild, geometryChanged } from '../scene/placement.ts';
import { Lag, NO_LAG } from '../scene/records.ts';
import type { SceneNode } from '../scene/scene-node.ts';
import type { Collider } from './collider.ts';
import type { ParentFrame, ParentFrames } from './parent-frames.ts';
import type { RigidBody } from './rigid-body.ts';
import { PIXELS_PER_METRE, RADIANS_PER_DEGREE, toMetres, toPixels } from './units.ts';

const scratch = new Matrix();

/** Wakes what is near a body. Box2D does not, when the body itself never sleeps or wakes. */
export function wakeAround(body: Body, box?: AABB): void {
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) edge.other?.setAwake(true);
  for (let edge = body.getJointList(); edge; edge = edge.next) edge.other?.setAwake(true);
  body.setAwake(true);
  if (body.isDynamic() || !body.isActive()) return;
  const around = box ?? new AABB({ x: Infinity, y: Infinity }, { x: -Infinity, y: -Infinity });
  for (let fixture = box ? null : body.getFixtureList(); fixture; fixture = fixture.getNext())
    around.combine(fixture.getAABB(0));
  body.getWorld().queryAABB(around, (fixture) => {
    if (!fixture.getBody().isStatic()) fixture.getBody().setAwake(true);
    return true;
  });
}

/** Keeps one object and its Box2D body in the same place. The body's origin is the middle of the object's box. */
export class BodyLink {
  readonly body: Body;
  /** Without one, it is the static body of a lone collider. */
  rigidBody: RigidBody | undefined = undefined;
  readonly colliders = new Set<Collider>();
  // All that decided the object's place when the two last agreed.
  private frame: ParentFrame | undefined = undefined;
  private x = 0;
  private y = 0;
  private rotation = 0;
  private left = 0;
  private top = 0;
  private width = 0;
  private height = 0;
  private scale: unknown = undefined;
  private pivot: unknown = undefined;
  private pin: unknown = undefined;
  /** From where it is to where it was a step before. */
  private readonly back = new Lag();
  private readonly lag = new Lag();

  constructor(
    readonly node: SceneNode,
    world: PlanckWorld,
  ) {
    this.body = world.createBody();
  }

  get isMoving(): boolean {
    const { body } = this;
    return (body.isAwake() && !body.isStatic() && body.isActive()) || this.node.transform.lag !== undefined;
  }

  /** From the body's own axes to the world, in pixels. */
  get matrix(): Matrix {
    const { x, y } = toPixels(this.body.getPosition());
    return new Matrix().translate(x, y).rotate(this.body.getAngle() / RADIANS_PER_DEGREE);
  }

  /** Moves the body to where its object has been put. Returns whether it had to. */
  followObject(frames: ParentFrames): boolean {
    const { node, body } = this;
    const { x, y, rotation, scale, pivot } = node.transform;
    const frame = frames.around(node);
    const isOn = node.isRunning && !node.isDestroyed && this.rigidBody?.enabled !== false;
    if (isOn !== body.isActive()) {
      wakeAround(body);
      body.setActive(isOn);
      wakeAround(body);
    }
    const isLaidOutAlike =
      node.left === this.left &&
      node.top === this.top &&
      node.sizeX === this.width &&
      node.sizeY === this.height;
    const isAlike =
      frame === this.frame &&
      isLaidOutAlike &&
      scale === this.scale &&
      pivot === this.pivot &&
      node.pin === this.pin;
    // A pinned object also moves with its parent's size.
    if (isAlike && x === this.x && y === this.y && rotation === this.rotation && node.pin === undefined)
      return false;
    Object.assign(this, {
      frame,
      x,
      y,
      rotation,
      scale,
      pivot,
      pin: node.pin,
      left: node.left,
      top: node.top,
      width: node.sizeX,
      height: node.sizeY,
    });
    const middle = toMetres(
      enterChild(scratch.copy(frame.matrix), node, NO_LAG).project(node.sizeX / 2, node.sizeY / 2),
    );
    const angle = (frame.angle + frame.turning * rotation) * RADIANS_PER_DEGREE;
    const at = body.getPosition();
    if (Math.abs(middle.x - at.x) + Math.abs(middle.y - at.y) + Math.abs(angle - body.getAngle()) > 1e-9) {
      body.setTransform(middle, angle);
      wakeAround(body);
    }
    return true;
  }

  /** Moves the object to where a step has put its body. Parents have to come first. */
  followBody(frames: ParentFrames): void {
    const { node, body, back } = this;
    // What is not dynamic goes along with a parent that physics moves, at the next step.
    const frame = body.isDynamic() ? frames.around(node) : this.frame!;
    back.x = back.y = back.rotation = 0;
    if (
      body.isStatic() ||
      !body.isActive() ||
      (!body.isAwake() && frame === this.frame && node.transform.lag === undefined)
    )
      return;
    const { owner } = node;
    const at = body.getPosition();
    const wanted = frame.inverse.project(at.x * PIXELS_PER_METRE, at.y * PIXELS_PER_METRE);
    if (!Number.isFinite(wanted.x + wanted.y)) return;
    const rotation = (body.getAngle() / RADIANS_PER_DEGREE - frame.angle) * frame.turning;
    if (Math.abs(rotation - this.rotation) > 1e-9) {
      back.rotation = this.rotation - rotation;
      owner.rotation = this.rotation = rotation;
    }
    const middle = enterChild(scratch.copy(IDENTITY), node, NO_LAG).project(node.sizeX / 2, node.sizeY / 2);
    back.x = middle.x - wanted.x;
    back.y = middle.y - wanted.y;
    owner.x = this.x = clamp(this.x - back.x, -LARGEST_LENGTH, LARGEST_LENGTH);
    owner.y = this.y = clamp(this.y - back.y, -LARGEST_LENGTH, LARGEST_LENGTH);
    this.frame = frame;
  }

  /** Draws the object a part of a step behind its body, but not on an axis where it has just been put somewhere. */
  trail(share: number): void {
    const { node, back, lag } = this;
    const { transform } = node;
    lag.x = transform.x === this.x ? share * back.x : 0;
    lag.y = transform.y === this.y ? share * back.y : 0;
    lag.rotation = transform.rotation === this.rotation ? share * back.rotation : 0;
    const isBehind = lag.x !== 0 || lag.y !== 0 || lag.rotation !== 0;
    if (!isBehind && transform.lag === undefined) return;
    transform.lag = isBehind ? lag : undefined;
    geometryChanged();
    node.owner.invalidate();
  }
}
