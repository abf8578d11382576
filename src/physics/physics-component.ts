import { prop } from '../properties/prop.ts';
import { CHANGED, type Property } from '../properties/property.ts';
import { systemOf } from '../scene/component-system.ts';
import { Component } from '../scene/component.ts';
import type { PhysicsSystem } from './physics-system.ts';

/** The key of the system that a physics component is attached to. */
export const PHYSICS = Symbol('physics');

let systemClass: (new () => PhysicsSystem) | undefined;

/** The system imports the components, so they cannot import it. */
export function usePhysicsSystem(type: new () => PhysicsSystem): void {
  systemClass = type;
}

/** What brings a game its physics, when the first one is attached. */
export class PhysicsComponent extends Component {
  declare [PHYSICS]: PhysicsSystem | undefined;

  override onAttach(): void {
    systemOf(this.game!, systemClass!);
  }

  override [CHANGED](property: Property): void {
    this[PHYSICS]?.changed(this, property.name);
    super[CHANGED](property);
  }
}

/** The settings of a game's physics. */
export class PhysicsSettings extends PhysicsComponent.with({
  /** In pixels a second, each second. */
  gravity: prop.vector([0, 320]),
}) {
  static override readonly typeName: string = 'game-physics';
}
