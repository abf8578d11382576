import { classOf, VIEW } from '../properties/model.ts';
import type { Property } from '../properties/property.ts';
import { STATE } from './component-state.ts';
import type { Component } from './component.ts';
import type { GameObject } from './game-object.ts';
import type { SceneNode } from './scene-node.ts';

export type Part = GameObject | Component;

/** Whether a key is one that a `LoadRecord` gives. The keys of a constructor's parts are plain numbers. */
export function isLoadKey(key: string): boolean {
  return key.includes('#');
}

/** What an object's `onLoad` did. A saved copy will do it again, and must end up as the original is now. */
export class LoadRecord {
  /** What it added, by a key that comes out the same for a copy: the name, and a count among that name's. */
  readonly parts = new Map<string, Part>();
  readonly changed = new Set<Property>();
  private before: unknown[];
  readonly firstArrival: number;

  constructor(private readonly node: SceneNode) {
    const { owner } = node;
    this.before = classOf(owner).table.all.map((property) => property.read(owner));
    this.firstArrival = node.family.arrivals;
  }

  finish(): void {
    const { node, firstArrival } = this;
    const { owner } = node;
    classOf(owner).table.all.forEach(
      (property, index) => property.holds(owner, this.before[index]) || this.changed.add(property),
    );
    this.before = [];

    const counts = new Map<string, number>();
    const record = (part: Part, name: string): void => {
      counts.set(name, (counts.get(name) ?? 0) + 1);
      this.parts.set(`${name}#${counts.get(name)}`, part);
    };
    const children = node.children.filter(
      (child) => child.arrival >= firstArrival && child.owner[VIEW] === undefined,
    );
    for (const child of children.sort((a, b) => a.arrival - b.arrival)) {
      record(child.owner, child.owner.name);
      for (const made of child.subtree()) arrivalsWhenMade.set(made, made.family.arrivals);
    }
    for (const component of node.components) {
      if (component[STATE].arrival >= firstArrival && component[VIEW] === undefined) record(component, '+');
    }
    loadRecords.set(node, this);
    afterLoad.get(node)?.(this);
    afterLoad.delete(node);
  }
}

export const loadRecords = new WeakMap<SceneNode, LoadRecord>();
/** For each object inside what an `onLoad` added: how many children and components it had been given by then. */
export const arrivalsWhenMade = new WeakMap<SceneNode, number>();
/** What is left to restore of an object, once its `onLoad` has finished. */
export const afterLoad = new WeakMap<SceneNode, (record: LoadRecord) => void>();
