import { Bounds, NO_BOUNDS } from '../layout/layout-node.ts';
import { recordStore, type Slot, type Store } from '../properties/declaration.ts';
import { Decoration, NO_DECORATION, NO_TRANSFORM, Transform } from './records.ts';
import { NODE, type SceneNode } from './scene-node.ts';

export interface HasNode {
  readonly [NODE]: SceneNode;
}

export const nodeStore = recordStore((owner: HasNode) => owner[NODE]);

export const extrasStore = recordStore(
  (owner: HasNode) => owner[NODE].extras,
  (owner) => owner[NODE].ownExtras,
);

export const boundsStore = recordStore(
  (owner: HasNode) => owner[NODE].bounds,
  ({ [NODE]: node }) => (node.bounds === NO_BOUNDS ? (node.bounds = new Bounds()) : node.bounds),
);

export const decorationStore = recordStore(
  (owner: HasNode) => owner[NODE].decoration,
  ({ [NODE]: node }) =>
    node.decoration === NO_DECORATION ? (node.decoration = new Decoration()) : node.decoration,
);

function ownTransform({ [NODE]: node }: HasNode): Transform {
  return node.transform === NO_TRANSFORM ? (node.transform = new Transform()) : node.transform;
}

const anyTransformSlot = recordStore((owner: HasNode) => owner[NODE].transform, ownTransform);

/** A game writes these on every object in every frame, and a field that is named is several times faster. */
const MOTION_SLOTS: Partial<Record<string, Slot<HasNode>>> = {
  x: { read: (owner) => owner[NODE].transform.x, write: (owner, x) => (ownTransform(owner).x = x) },
  y: { read: (owner) => owner[NODE].transform.y, write: (owner, y) => (ownTransform(owner).y = y) },
  rotation: {
    read: (owner) => owner[NODE].transform.rotation,
    write: (owner, degrees) => (ownTransform(owner).rotation = degrees),
  },
};

export const transformStore: Store<HasNode> = (name) => MOTION_SLOTS[name] ?? anyTransformSlot(name);

const algorithmStore = recordStore((owner: HasNode) => owner[NODE].algorithm);

/** The options of a row that is a setting of the object's own layout algorithm. */
export const layoutSetting = { store: algorithmStore, dirties: 'layout' } as const;
