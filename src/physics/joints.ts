import type { Joint as PlanckJoint, World as PlanckWorld } from 'planck';
import { reportProblem } from '../scene/component-system.ts';
import type { GameObject } from '../scene/game-object.ts';
import type { SceneNode } from '../scene/scene-node.ts';
import type { BodyLink } from './body-link.ts';
import type { Joint } from './joint.ts';
import { RigidBody } from './rigid-body.ts';

/** Makes each joint once both its bodies are there, and again after a change. */
export class Joints {
  private readonly made = new Map<Joint, PlanckJoint>();
  private readonly sizes = new WeakMap<PlanckJoint, (readonly [SceneNode, number, number])[]>();
  private readonly waiting = new Set<Joint>();

  constructor(
    private readonly world: PlanckWorld,
    private readonly linkOf: (object: GameObject) => BodyLink | undefined,
  ) {
    // Box2D takes a body's joints along with it.
    world.on('remove-joint', (made) => this.renew(made.getUserData() as Joint));
  }

  renew(joint: Joint): void {
    this.made.delete(joint);
    this.waiting.add(joint);
  }

  remove(joint: Joint): void {
    const made = this.made.get(joint);
    if (made) this.world.destroyJoint(made);
    this.made.delete(joint);
    this.waiting.delete(joint);
  }

  /** A body may still be loading, unless `isSettled`. */
  make(isSettled: boolean): void {
    // An anchor is a point of a box, but Box2D counts it from the middle.
    for (const [joint, made] of this.made) {
      if (
        this.sizes.get(made)!.every(([node, width, height]) => node.sizeX === width && node.sizeY === height)
      )
        continue;
      this.remove(joint);
      this.renew(joint);
    }
    for (const joint of this.waiting) {
      const target = joint.connectedBody.get();
      const object = target instanceof RigidBody ? target.owner : target;
      const [own, other] = [this.linkOf(joint.owner), object && this.linkOf(object)];
      if (!joint.enabled) continue;
      if (own && other) {
        const made = joint.create(own, other);
        this.waiting.delete(joint);
        if (made === undefined) continue;
        made.setUserData(joint);
        this.sizes.set(
          made,
          [own, other].map(({ node }) => [node, node.sizeX, node.sizeY] as const),
        );
        this.made.set(joint, this.world.createJoint(made)!);
        for (const { body } of [own, other]) body.setAwake(true);
      } else if (!isSettled) {
        continue;
      } else if (joint.connectedBody.link === undefined) {
        reportProblem(
          joint,
          'has no second body. Set connected-body to a body or its owner, such as "#post".',
        );
      } else if (!own || object) {
        reportProblem(
          joint,
          `has no body in ${(own ? object! : joint.owner).toString()}. Put a <game-rigid-body> there.`,
        );
      }
    }
  }
}
