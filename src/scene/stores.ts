import { Bounds, NO_BOUNDS } from '../layout/layout-node.ts';
import type { Store } from '../properties/declaration.ts';
import { Decoration, NO_DECORATION, NO_TRANSFORM, Transform } from './records.ts';
import { NODE, type SceneNode } from './scene-node.ts';

export interface HasNode {
  readonly [NODE]: SceneNode;
}

export const nodeStore: Store<HasNode> = {
  view: (owner) => owner[NODE],
  edit: (owner) => owner[NODE],
};

export const boundsStore: Store<HasNode> = {
  view: (owner) => owner[NODE].bounds,
  edit({ [NODE]: node }) {
    return node.bounds === NO_BOUNDS ? (node.bounds = new Bounds()) : node.bounds;
  },
};

export const transformStore: Store<HasNode> = {
  view: (owner) => owner[NODE].transform,
  edit({ [NODE]: node }) {
    return node.transform === NO_TRANSFORM ? (node.transform = new Transform()) : node.transform;
  },
};

export const decorationStore: Store<HasNode> = {
  view: (owner) => owner[NODE].decoration,
  edit({ [NODE]: node }) {
    return node.decoration === NO_DECORATION ? (node.decoration = new Decoration()) : node.decoration;
  },
};

const algorithmStore: Store<HasNode> = {
  view: (owner) => owner[NODE].algorithm,
  edit: (owner) => owner[NODE].algorithm,
};

/** The options of a row that is a setting of the object's own layout algorithm. */
export const layoutSetting = { store: algorithmStore, dirties: 'layout' } as const;
