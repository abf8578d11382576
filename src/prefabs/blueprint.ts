import type { Model, ModelClass } from '../properties/model.ts';
import type { Property } from '../properties/property.ts';
import { Component } from '../scene/component.ts';
import { GameObject } from '../scene/game-object.ts';
import { isLoadKey } from '../scene/load-record.ts';
import type { SceneNode } from '../scene/scene-node.ts';

/** Pairs, not an object, so that a key such as `__proto__` is only data. */
export type Entries = readonly (readonly [string, unknown])[];

/** What a file said that this version does not know. It is written back as it came. */
export interface Unknowns {
  readonly type: string | undefined;
  readonly properties: Entries;
  /** The keys beside `type` and `properties`. */
  readonly fields: Entries;
  /** On a root, the keys beside `version` and `root`. */
  readonly fileFields?: Entries;
}

export const unknownsOf = new WeakMap<Model, Unknowns>();

export function withFileFields(unknowns: Unknowns | undefined, fileFields: Entries | undefined): Unknowns {
  return { type: undefined, properties: [], fields: [], ...unknowns, fileFields };
}

/** The blueprints of copies that have parts still to come from their `onLoad`. */
export const awaitingLoad = new WeakMap<SceneNode, Blueprint>();

/** Stands in for an object of a type that is not registered. It and its children are kept, but not shown. */
export class UnknownObject extends GameObject {
  constructor() {
    super({ active: false });
  }
}

export class UnknownComponent extends Component {
  static override readonly repeats = true;
}

/** An object or component with checked values: the form between live objects and files. */
export class Blueprint {
  uuid: string | undefined = undefined;
  readonly values: [Property, unknown][] = [];
  /** A link to another part of the same tree is that part's blueprint. */
  readonly references: [Property, unknown][] = [];
  readonly components: Blueprint[] = [];
  readonly children: Blueprint[] = [];
  /** Set if its parent's own code makes it: a number for the constructor's parts, `name#count` for `onLoad`'s. */
  key: string | undefined = undefined;
  /** The keys of the parts that its own code makes, but that had been removed. */
  readonly removedKeys: string[] = [];
  /** Whether another part refers to it. */
  isTarget = false;
  unknowns: Unknowns | undefined = undefined;

  constructor(readonly type: ModelClass) {}

  get isFromOnLoad(): boolean {
    return this.key !== undefined && isLoadKey(this.key);
  }
}

/** Turns the links to parts of a tree into links to their blueprints. */
export function linkParts(all: Iterable<Blueprint>, partFor: (link: unknown) => Blueprint | undefined): void {
  for (const { references } of all) {
    for (const reference of references) {
      const part = partFor(reference[1]);
      if (part === undefined) continue;
      part.isTarget = true;
      reference[1] = part;
    }
  }
}
