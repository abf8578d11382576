import type { LayoutAlgorithm, LayoutNode } from '../layout/layout-node.ts';
import { Mode, Pass } from '../layout/sizing.ts';
import type { Space } from '../layout/space.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { drawn } from '../properties/property.ts';
import { GameObject } from '../scene/game-object.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { geometryVersion, isShownInTree } from '../scene/placement.ts';
import { inTreeOrder, NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { pointThrough, type Lens, type View } from '../scene/views.ts';
import { camerasIn, type Camera } from './camera.ts';
import { viewOf } from './camera/optics.ts';

class WorldLayout implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = true;

  arrange(node: LayoutNode, space: Space): void {
    for (const axis of [space.x, space.y]) {
      axis.isBound = true;
      axis.fit(axis.room === Infinity ? 0 : axis.room);
    }
    if (space.pass !== Pass.Layout) return;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (child.inFlow) space.size(child, Pass.Layout, Mode.Unlimited, Infinity, Mode.Unlimited, Infinity);
    }
  }
}

/** Unlimited room, seen through each camera in it. Its own box, which viewports are fractions of, fills the room offered. */
export class World extends GameObject {
  static override readonly typeName: string = 'game-world';

  constructor(properties?: PropertiesOf<World>, children?: Iterable<GameObject>) {
    super(properties, children);
    this[NODE].ownExtras.lens = new CameraLens(this[NODE]);
  }

  /** Those that are shown, by priority. */
  get cameras(): Camera[] {
    return this[NODE].extras.lens!.views.map(({ node }) => node.owner as Camera);
  }

  /** The topmost camera that shows the world at a point of the game. */
  cameraAt(x: number, y: number): Camera | null {
    const local = this.toLocal(x, y);
    const view = this[NODE].extras.lens!.views.findLast((each) => pointThrough(each, local.x, local.y));
    return (view?.node.owner as Camera | undefined) ?? null;
  }

  override createLayout(): LayoutAlgorithm {
    return new WorldLayout();
  }

  /** A plain object around it, such as a level, goes under the UI with it. */
  override [MOUNTED](_stage: Stage, isMounted: boolean): void {
    const lens = this[NODE].extras.lens as CameraLens;
    const raise = (by: number): void => {
      for (const node of lens.holders) {
        node.ownExtras.worldCount += by;
        node.parent?.orderChanged();
      }
    };
    raise(-1);
    lens.holders = isMounted ? [this[NODE]] : [];
    for (
      let node = this[NODE].parent;
      isMounted && node?.owner.constructor === GameObject;
      node = node.parent
    )
      lens.holders.push(node);
    raise(1);
  }
}

class CameraLens implements Lens {
  /** The world, and the plain objects around it. */
  holders: SceneNode[] = [];
  private latest: readonly View[] = [];
  private version = -1;

  constructor(private readonly world: SceneNode) {}

  get views(): readonly View[] {
    const { world } = this;
    if (this.version === geometryVersion) return this.latest;
    const cameras = camerasIn(world).filter((camera) => isShownInTree(camera[NODE]));
    this.latest = cameras
      .sort((a, b) => a.priority - b.priority || inTreeOrder(a[NODE], b[NODE]))
      .map((camera) => drawn(() => viewOf(camera)));
    this.version = geometryVersion;
    return this.latest;
  }
}
