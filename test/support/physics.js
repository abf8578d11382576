import { BoxCollider, RigidBody } from '../../components/physics.ts';
import { Game } from '../../src/engine.ts';
import { box } from './engine.js';

/** A square of 32 pixels and 1 kg, placed by its middle. */
export function crate(place = {}, body = { type: 'dynamic' }, collider = {}, type = BoxCollider) {
  const object = box(32, 32, { pivot: 'center', ...place });
  if (body) object.addComponent(RigidBody, body);
  object.addComponent(type, collider);
  return object;
}

/** Its top is at y = 100. */
export const floor = (collider) => crate({ y: 116, width: 4000 }, null, collider);
export const bodyOf = (object) => object.getComponent(RigidBody);
export const gameOf = (...objects) => new Game({}, objects);
