import { vector, type Vector } from '../geometry/vector.ts';
import { systemOf } from '../scene/component-system.ts';
import type { GameObject } from '../scene/game-object.ts';
import type { Game } from '../scene/game.ts';
import type { Collider } from './collider.ts';
import { PhysicsSystem } from './physics-system.ts';
import { toMetres, toPixels } from './units.ts';

export interface RayHit {
  readonly object: GameObject;
  readonly collider: Collider;
  /** In the world's pixels. */
  readonly point: Vector;
  readonly normal: Vector;
  readonly distance: number;
}

export interface RayOptions {
  /** Whether it hits sensors. The default is false. */
  readonly sensors?: boolean;
  /** Return false for a collider that it is to pass through. */
  readonly filter?: (collider: Collider) => boolean;
}

/** Every collider that a line enters, nearest first. One that it starts inside is not hit. */
export function raycastAll(
  game: Game,
  from: Vector,
  to: Vector,
  { sensors = false, filter }: RayOptions = {},
): RayHit[] {
  const length = Math.hypot(to?.x - from?.x, to?.y - from?.y);
  if (!Number.isFinite(length))
    throw new TypeError('raycast expected a game and two points, each with a finite x and y.');
  const system = systemOf(game, PhysicsSystem);
  const hits: RayHit[] = [];
  system.prepareAll();
  if (length === 0) return hits;
  system.world.rayCast(toMetres(from), toMetres(to), (fixture, point, normal, fraction) => {
    const collider = fixture.getUserData() as Collider;
    hits.push({
      object: collider.owner,
      collider,
      point: toPixels(point),
      normal: vector(normal.x + 0, normal.y + 0),
      distance: fraction * length,
    });
    return 1;
  });
  const seen = new Set<Collider>();
  const isWanted = ({ collider }: RayHit): boolean =>
    !seen.has(collider) &&
    seen.add(collider) &&
    (sensors || !collider.sensor) &&
    (filter?.(collider) ?? true);
  return hits.sort((a, b) => a.distance - b.distance).filter(isWanted);
}

/** The nearest collider that a line enters. */
export function raycast(game: Game, from: Vector, to: Vector, options?: RayOptions): RayHit | null {
  return raycastAll(game, from, to, options)[0] ?? null;
}
