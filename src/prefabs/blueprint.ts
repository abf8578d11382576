import type { Model, ModelClass } from '../properties/model.ts';
import type { Property } from '../properties/property.ts';
import { Component } from '../scene/component.ts';
import { GameObject } from '../scene/game-object.ts';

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
  isAddedByOnLoad = false;
  /** Whether another part refers to it. */
  isTarget = false;
  unknowns: Unknowns | undefined = undefined;

  constructor(readonly type: ModelClass) {}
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
