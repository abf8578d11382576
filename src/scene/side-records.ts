import type { Vector } from '../geometry/vector.ts';
import type { ChildList } from './child-list.ts';
import type { Component } from './component.ts';
import type { Milestones } from './milestones.ts';
import type { PaintRecord } from './paint-record.ts';
import type { Placement } from './placement.ts';
import type { SceneNode } from './scene-node.ts';
import type { SnapshotList } from './snapshot-list.ts';
import type { Updater } from './update-system.ts';
import type { Lens } from './views.ts';

// A large tree's speed is that of memory, so what most nodes do without is kept beside them.

/** What only a few objects have. */
export class Extras {
  /** How far its children in flow are moved from where layout put them. Only a scroll has it. */
  shift: Vector | undefined = undefined;
  /** Only a world has it. */
  lens: Lens | undefined = undefined;
  /** How many worlds it is or holds. With any, it is painted under its siblings, but for those of negative priority. */
  worldCount = 0;
  priority = 0;
  pointerEvents: 'auto' | 'none' = 'auto';
  runsWhilePaused = false;
  /** Whether its destruction has been carried out, and not only asked for. */
  isEnded = false;
  componentList: SnapshotList<Component> | undefined = undefined;
  updater: Updater | undefined = undefined;
  milestones: Milestones | undefined = undefined;
  childList: ChildList | undefined = undefined;
}

/** What only an object with children or components has. */
export class Family {
  inTreeOrder: readonly SceneNode[] | undefined = undefined;
  inPaintOrder: readonly SceneNode[] | undefined = undefined;
  paintRecord: PaintRecord | undefined = undefined;
  placement: Placement | undefined = undefined;
  /** Whether the children's `order` ascends. */
  isNumbered = true;
  /** How many children and components it has been given. */
  arrivals = 0;
  /** Never lowered, but good enough to spare nearly every subtree a walk to check its depth. */
  mostLevelsBelow = 0;
}

/** Nodes share these until their first write. */
export const NO_EXTRAS: Readonly<Extras> = new Extras();
export const NO_FAMILY: Readonly<Family> = new Family();
