import type { GameObject } from './game-object.ts';
import type { Stage } from './stage.ts';
import type { Updater } from './update-system.ts';

export const STATE = Symbol('state');

/** The engine's state for one component. */
export class ComponentState {
  enabled = true;
  owner: GameObject | undefined = undefined;
  /** As an object's; see `SceneNode.arrival`. */
  arrival = 0;
  isCreated = false;
  attachedIn: Stage | undefined = undefined;
  isStarted = false;
  isDestroyed = false;
  updater: Updater | undefined = undefined;
}
