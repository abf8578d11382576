import { IDENTITY, Matrix } from '../geometry/matrix.ts';
import { NO_PIN } from '../geometry/pin.ts';
import { cropped, type Rect } from '../geometry/rect.ts';
import { UNIT, type Vector } from '../geometry/vector.ts';
import { Level } from '../layout/layout-node.ts';
import type { Sizing } from '../layout/sizing.ts';
import { NO_LAG, type Lag } from './records.ts';
import type { SceneNode } from './scene-node.ts';

function defaultPivot(min: number, max: number): number {
  return min === max ? min : 0.5;
}

/** The corner that a node's pin and pivot give it in a box. */
export function pinnedCorner({ pin = NO_PIN, transform, sizeX, sizeY }: SceneNode, box: Sizing): Vector {
  const along = (
    min: number,
    max: number,
    room: number,
    size: number,
    pivot = defaultPivot(min, max),
  ): number => room * (min + pivot * (max - min)) - pivot * size;
  return {
    x: along(pin.minX, pin.maxX, box.sizeX, sizeX, transform.pivot?.x),
    y: along(pin.minY, pin.maxY, box.sizeY, sizeY, transform.pivot?.y),
  };
}

/** Takes a matrix from a parent's space into its laid-out child's: as it is drawn, unless `lag` replaces its own. */
export function enterChild(matrix: Matrix, node: SceneNode, lag?: Lag): Matrix {
  const shift = node.parent?.extras.shift;
  if (shift !== undefined && node.inFlow) matrix.translate(shift.x, shift.y);
  return enterUnscrolledChild(matrix, node, lag);
}

/** Whether a node's corner is simply where layout put it, plus its `x` and `y`. */
export function isOnlyMoved({ pin, transform }: SceneNode, lag: Lag | undefined): boolean {
  const { rotation, scale, pivot } = transform;
  return pin === undefined && rotation === 0 && scale === UNIT && pivot === undefined && lag === undefined;
}

export function enterUnscrolledChild(matrix: Matrix, node: SceneNode, lag = node.transform.lag): Matrix {
  const { transform, parent } = node;
  if (isOnlyMoved(node, lag)) return matrix.translate(node.left + transform.x, node.top + transform.y);

  const { sizeX: width, sizeY: height } = node;
  const { minX, minY, maxX, maxY } = node.pin ?? NO_PIN;
  const pivotX = transform.pivot?.x ?? defaultPivot(minX, maxX);
  const pivotY = transform.pivot?.y ?? defaultPivot(minY, maxY);

  // Where the pivot goes in the parent.
  let x = node.left;
  let y = node.top;
  const isOnTop = node.level !== Level.InTree;
  if (node.pin !== undefined && parent !== undefined && !isOnTop) {
    x = parent.sizeX * (minX + pivotX * (maxX - minX));
    y = parent.sizeY * (minY + pivotY * (maxY - minY));
  } else if (isOnTop || !parent?.algorithm.placesPivots) {
    x += pivotX * width;
    y += pivotY * height;
  }

  const { x: lagX, y: lagY, rotation: lagRotation } = lag ?? NO_LAG;
  const rotation = transform.rotation + lagRotation;
  matrix.translate(x + transform.x + lagX, y + transform.y + lagY);
  if (rotation !== 0) matrix.rotate(rotation);
  if (transform.scale !== UNIT) matrix.scale(transform.scale.x, transform.scale.y);
  return matrix.translate(-pivotX * width, -pivotY * height);
}

/** Where a parent is in its game. Remembered, so that reading every box is linear at any depth. */
export class Placement {
  readonly matrix = new Matrix();
  isShown = true;
  /** The `geometryVersion` that it was worked out for. */
  version = -1;
}

export let geometryVersion = 0;

/** To be called whenever any object may have moved. */
export function geometryChanged(): void {
  geometryVersion = (geometryVersion + 1) & 0x3fffffff;
}

function placementOf(node: SceneNode): Placement {
  const placement = (node.ownFamily.placement ??= new Placement());
  if (placement.version !== geometryVersion) {
    placement.isShown = locate(placement.matrix, node);
    placement.version = geometryVersion;
  }
  return placement;
}

/** Sets a matrix to lead from a node's box to its game's logical pixels. Returns whether the node is shown. */
export function locate(matrix: Matrix, node: SceneNode): boolean {
  const above = node.parent && placementOf(node.parent);
  const isInTree = above !== undefined && node.level === Level.InTree;
  const view = isInTree ? node.parent!.extras.lens?.views[0] : undefined;
  matrix.copy(isInTree ? above.matrix : IDENTITY);
  enterChild(view ? matrix.multiply(view.matrix) : matrix, node);
  return node.isShown && (above?.isShown ?? true);
}

const scratch = new Matrix();

/** Lays out first. */
export function rectOf(node: SceneNode): Rect {
  node.stage?.layOut();
  return drawnBox(node);
}

/** The upright box around a node as of the last layout. */
export function drawnBox(node: SceneNode): Rect {
  if (node.stage === undefined || !locate(scratch, node)) return { x: 0, y: 0, width: 0, height: 0 };
  return scratch.boundsOf(node.sizeX, node.sizeY);
}

/** Whether a node and all its ancestors are shown. */
export function isShownInTree(start: SceneNode): boolean {
  let node: SceneNode | undefined = start;
  while (node?.isShown) node = node.parent;
  return node === undefined;
}

/** What the game's edges and the clips around a node leave of a rectangle of the game. */
export function visiblePart(node: SceneNode, rect: Rect): Rect {
  let part = rect;
  for (let inner = node; inner.parent !== undefined && inner.level === Level.InTree; inner = inner.parent) {
    const { parent } = inner;
    if (parent.decoration.clip || parent.extras.lens)
      part = cropped(part, placementOf(parent).matrix.boundsOf(parent.sizeX, parent.sizeY));
  }
  return cropped(part, { x: 0, y: 0, ...node.stage!.size });
}
