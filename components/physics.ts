import { BoxCollider } from '../src/physics/box-collider.ts';
import { CircleCollider } from '../src/physics/circle-collider.ts';
import { Collider } from '../src/physics/collider.ts';
import { Joint } from '../src/physics/joint.ts';
import type { Contact } from '../src/physics/pair.ts';
import { PhysicsSettings, usePhysicsSystem } from '../src/physics/physics-component.ts';
import { PhysicsSystem } from '../src/physics/physics-system.ts';
import { RigidBody } from '../src/physics/rigid-body.ts';
import { TilemapCollider } from '../src/physics/tilemap-collider.ts';
import { defineAll, type ElementOf } from './define.ts';

export { BoxCollider, CircleCollider, Collider, Joint, PhysicsSettings, RigidBody, TilemapCollider };
export type { Contact } from '../src/physics/pair.ts';
export { raycast, raycastAll, type RayHit, type RayOptions } from '../src/physics/raycast.ts';

declare global {
  interface HTMLElementTagNameMap {
    'game-rigid-body': ElementOf<RigidBody>;
    'game-box-collider': ElementOf<BoxCollider>;
    'game-circle-collider': ElementOf<CircleCollider>;
    'game-tilemap-collider': ElementOf<TilemapCollider>;
    'game-joint': ElementOf<Joint>;
    'game-physics': ElementOf<PhysicsSettings>;
  }

  interface GlobalEventHandlersEventMap {
    'game-collision-enter': CustomEvent<Contact>;
    'game-collision-stay': CustomEvent<Contact>;
    'game-collision-exit': CustomEvent<Contact>;
  }
}

usePhysicsSystem(PhysicsSystem);
defineAll([RigidBody, BoxCollider, CircleCollider, TilemapCollider, Joint, PhysicsSettings]);
