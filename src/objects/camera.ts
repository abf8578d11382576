import { Matrix } from '../geometry/matrix.ts';
import type { Rect } from '../geometry/rect.ts';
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
import { spaceOf } from '../scene/views.ts';
import { Box } from './box.ts';
import { approach, CameraSystem } from './camera/camera-system.ts';
import { viewOf } from './camera/optics.ts';

const viewportKind: Kind<Readonly<Rect>> = {
  ...rectOfKind(factorKind),
  expected: 'x, y, width and height as fractions, such as "0 0 0.5 1"',
};
const boundsKind = rectOfKind(offsetKind);
const worldSizeKind = vectorKind(
  numberKind({ min: 1e-3, max: LARGEST_LENGTH }),
  'a width and a height, such as "320 180"',
);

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
