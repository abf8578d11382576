import { IDENTITY, Matrix } from '../geometry/matrix.ts';
import { clamp, type Rect } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { rowsWith } from '../properties/declaration.ts';
import type { Kind } from '../properties/kind.ts';
import { SECONDS } from '../properties/list-kinds.ts';
import { factorKind, FRACTIONS, LARGEST_LENGTH, numberKind, offsetKind } from '../properties/number-kinds.ts';
import { compound, prop, type VectorInput } from '../properties/prop.ts';
import { CHANGED, type Property } from '../properties/property.ts';
import { rectOfKind, vectorKind } from '../properties/shape-kinds.ts';
import { systemOf } from '../scene/component-system.ts';
import { GameObject } from '../scene/game-object.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { geometryChanged, locate } from '../scene/placement.ts';
import { ref } from '../scene/reference.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { System } from '../scene/system.ts';
import { locateInSpace, spaceOf, type View } from '../scene/views.ts';
import { Box } from './box.ts';

/** In the world's pixels. A camera that trails its target stops when it is this near. */
const NEAR_ENOUGH = 0.01;

const viewportKind: Kind<Readonly<Rect>> = {
  ...rectOfKind(factorKind),
  expected: 'x, y, width and height as fractions, such as "0 0 0.5 1"',
};
const boundsKind = rectOfKind(offsetKind);
const worldSizeKind = vectorKind(
  numberKind({ min: 1e-3, max: LARGEST_LENGTH }),
  'a width and a height, such as "320 180"',
);

/** Moves the cameras that follow something, after all else has moved. */
class CameraSystem extends System {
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
function approach(camera: Camera, share: number): boolean {
  const target = camera.follow.get()?.[NODE];
  const node = camera[NODE];
  if (target === undefined || node.parent === undefined) return true;
  node.stage?.layOut();
  const middle = locateInSpace(new Matrix(), target).project(target.sizeX / 2, target.sizeY / 2);
  const offset = camera.getProperty('followOffset');
  const wanted = withinBounds(camera, { x: middle.x + offset.x, y: middle.y + offset.y });
  const parent = node.parent.lens ? IDENTITY : locateInSpace(new Matrix(), node.parent);
  const { x, y } = parent.unproject(wanted.x, wanted.y);
  const [across, down] = [x - node.left - camera.x, y - node.top - camera.y];
  const isThere = !(Math.hypot(across, down) * (1 - share) > NEAR_ENOUGH);
  if (!Number.isFinite(across + down)) return true;
  camera.x += across * (isThere ? 1 : share);
  camera.y += down * (isThere ? 1 : share);
  return isThere;
}

/** Where it is in its world's box, and how large it draws the world. */
function opticsOf(camera: Camera): { frame: Rect; opening: Rect; scale: number } {
  const { sizeX, sizeY } = spaceOf(camera[NODE]);
  const { x, y, width, height } = camera.getProperty('viewport');
  const frame = {
    x: x * sizeX,
    y: y * sizeY,
    width: Math.max(0, width * sizeX),
    height: Math.max(0, height * sizeY),
  };
  const size = camera.getProperty('worldSize');
  if (size === undefined) return { frame, opening: frame, scale: camera.zoom };
  const fit = Math.min(frame.width / size.x, frame.height / size.y);
  const [barX, barY] = [(frame.width - fit * size.x) / 2, (frame.height - fit * size.y) / 2];
  return {
    frame,
    opening: { x: frame.x + barX, y: frame.y + barY, width: fit * size.x, height: fit * size.y },
    scale: fit * camera.zoom,
  };
}

/** The nearest middle at which it sees nothing outside its bounds. Bounds smaller than the view are centred. */
function withinBounds(camera: Camera, middle: Vector): Vector {
  const bounds = camera.getProperty('bounds');
  if (bounds === undefined) return middle;
  const { opening, scale } = opticsOf(camera);
  const seen = new Matrix()
    .rotate(camera.rotation)
    .boundsOf(opening.width / scale || 0, opening.height / scale || 0);
  const keep = (value: number, start: number, length: number, view: number): number =>
    view > length ? start + length / 2 : clamp(value, start + view / 2, start + length - view / 2);
  return {
    x: keep(middle.x, bounds.x, bounds.width, seen.width),
    y: keep(middle.y, bounds.y, bounds.height, seen.height),
  };
}

export function viewOf(camera: Camera): View {
  const { frame, opening, scale } = opticsOf(camera);
  const { x, y } = withinBounds(camera, locateInSpace(new Matrix(), camera[NODE]).project(0, 0));
  const matrix = new Matrix()
    .translate(frame.x + frame.width / 2, frame.y + frame.height / 2)
    .rotate(-camera.rotation)
    .scale(scale, scale);
  return { node: camera[NODE], frame, opening, matrix: matrix.translate(-x, -y) };
}

export function camerasIn(world: SceneNode): Camera[] {
  // What has only just been added is not in the system yet.
  const isFresh = world.stage === undefined || !world.isMounted || world.stage.lifecycle.hasWork;
  const all = isFresh
    ? world.subtree().map(({ owner }) => owner)
    : [...(systemOf(world.stage!.game, CameraSystem).byWorld.get(world) ?? [])];
  return all.filter(
    (object): object is Camera => object instanceof Camera && spaceOf(object[NODE]) === world,
  );
}

/** Shows the world that it is in. `x` and `y` are the middle of its view; its background, border and radius are its viewport's. */
export class Camera extends Box.with({
  ...rowsWith(
    { dirties: 'transform' },
    {
      /** How much it enlarges the world. */
      zoom: prop.of(numberKind({ min: 1e-6, max: 1e6, units: FRACTIONS }, 'a factor above 0, such as 2'), 1),
      /** How much of the world it shows at a zoom of 1, fitted into its viewport with bars. */
      worldSize: compound<Vector | undefined, VectorInput>(worldSizeKind, undefined),
      /** Where it draws, as fractions of its world's box: `x y width height`. */
      viewport: compound<Readonly<Rect>, string | readonly number[]>(viewportKind, '0 0 1 1'),
      /** The rectangle of the world that its view stays inside: `x y width height`. */
      bounds: compound<Readonly<Rect> | undefined, string | readonly number[]>(boundsKind, undefined),
    },
  ),
  /** The object whose middle it keeps in the middle. */
  follow: ref(GameObject),
  /** How far from that middle it looks. */
  followOffset: prop.vector(0),
  /** How far it trails, in seconds: the time in which it closes about two thirds of a gap. */
  followLag: prop.number(0, { min: 0, units: SECONDS }),
}) {
  static override readonly typeName: string = 'game-camera';

  /** The point of the world that it shows at a point of the game. */
  screenToWorld(x: number, y: number): Vector {
    return this.toScreen().unproject(x, y);
  }

  worldToScreen(x: number, y: number): Vector {
    return this.toScreen().project(x, y);
  }

  /** The upright box around what it shows, in the world's pixels. */
  get visibleRect(): Rect {
    this[NODE].stage?.layOut();
    const { opening, matrix } = viewOf(this);
    return matrix.inverse().translate(opening.x, opening.y).boundsOf(opening.width, opening.height);
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    const system = systemOf(stage.game, CameraSystem);
    geometryChanged();
    if (isMounted) system.add(this);
    else system.remove(this);
    // The first picture is drawn with no update.
    if (isMounted) stage.lifecycle.defer(() => approach(this, 1));
  }

  override [CHANGED](property: Property): void {
    geometryChanged();
    spaceOf(this[NODE]).markForPaint();
    super[CHANGED](property);
  }

  private toScreen(): Matrix {
    const matrix = new Matrix();
    this[NODE].stage?.layOut();
    locate(matrix, spaceOf(this[NODE]));
    return matrix.multiply(viewOf(this).matrix);
  }
}
