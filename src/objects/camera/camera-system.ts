import { IDENTITY, Matrix } from '../../geometry/matrix.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import { System } from '../../scene/system.ts';
import { locateInSpace, spaceOf } from '../../scene/views.ts';
import type { Camera } from '../camera.ts';
import { withinBounds } from './optics.ts';

/** In the world's pixels. A camera that trails its target stops when it is this near. */
const NEAR_ENOUGH = 0.01;

/** Moves the cameras that follow something, after all else has moved. */
export class CameraSystem extends System {
  /** Each with the world that it was in when it mounted. */
  readonly cameras = new Map<Camera, SceneNode>();
  readonly byWorld = new WeakMap<SceneNode, Set<Camera>>();
  private isTrailing = false;

  constructor() {
    super({ priority: 90, runsWhilePaused: true });
  }

  add(camera: Camera): void {
    const world = spaceOf(camera[NODE]);
    this.cameras.set(camera, world);
    this.byWorld.set(world, (this.byWorld.get(world) ?? new Set<Camera>()).add(camera));
  }

  remove(camera: Camera): void {
    this.byWorld.get(this.cameras.get(camera)!)?.delete(camera);
    this.cameras.delete(camera);
  }

  override get isBusy(): boolean {
    return this.isTrailing && !this.game!.paused;
  }

  override onUpdate(dt: number): void {
    const { paused } = this.game![NODE].stage!.updates;
    this.isTrailing = false;
    for (const camera of this.cameras.keys()) {
      const share = camera.followLag === 0 ? 1 : paused ? 0 : 1 - Math.exp(-dt / camera.followLag);
      if (camera[NODE].isRunning && !approach(camera, share)) this.isTrailing = true;
    }
  }
}

/** Goes a share of the way to its target. Returns whether it is there. */
export function approach(camera: Camera, share: number): boolean {
  const target = camera.follow.get()?.[NODE];
  const node = camera[NODE];
  if (target === undefined || node.parent === undefined) return true;
  node.stage?.layOut();
  const middle = locateInSpace(new Matrix(), target).project(target.sizeX / 2, target.sizeY / 2);
  const offset = camera.getProperty('followOffset');
  const wanted = withinBounds(camera, { x: middle.x + offset.x, y: middle.y + offset.y });
  const parent = node.parent.extras.lens ? IDENTITY : locateInSpace(new Matrix(), node.parent);
  const { x, y } = parent.unproject(wanted.x, wanted.y);
  const [across, down] = [x - node.left - camera.x, y - node.top - camera.y];
  const isThere = !(Math.hypot(across, down) * (1 - share) > NEAR_ENOUGH);
  if (!Number.isFinite(across + down)) return true;
  camera.x += across * (isThere ? 1 : share);
  camera.y += down * (isThere ? 1 : share);
  return isThere;
}
