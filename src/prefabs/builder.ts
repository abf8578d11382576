import { classOf, VIEW, type Model } from '../properties/model.ts';
import { createComponent, linkComponent, removeComponent, rivalOf } from '../scene/component-lifecycle.ts';
import { Component, type ComponentClass } from '../scene/component.ts';
import { GameObject } from '../scene/game-object.ts';
import { Game, hostedRows } from '../scene/game.ts';
import { guard } from '../scene/guard.ts';
import { noHook } from '../scene/hooks.ts';
import { assignUuid, newUuid } from '../scene/identity.ts';
import { afterLoad, loadRecords, type LoadRecord, type Part } from '../scene/load-record.ts';
import { LoadState, NODE, type SceneNode } from '../scene/scene-node.ts';
import { insertChild } from '../scene/tree.ts';
import { awaitingLoad, Blueprint, unknownsOf } from './blueprint.ts';
import { arrivalOf, partsOf } from './capture.ts';

export function discard(part: Part): void {
  if (part instanceof Component) return removeComponent(part);
  part.destroy();
  return part.removeFromParent();
}

/**
 * Makes live objects from blueprints. What a class's own code makes, in its constructor or in `onLoad`, is not made
 * twice: it is found by its key and given the saved state, so the fields that point at it stay good.
 */
export class Builder {
  private made: Part[] = [];
  private targets: Map<Blueprint, Model | string> | undefined;
  private referrers: [Model, Blueprint][] = [];

  /** A scene keeps its uuids, and its values win over what `onLoad` sets. A prefab's copy starts a life of its own. */
  constructor(private readonly isScene: boolean) {}

  create(blueprint: Blueprint): Part {
    const part = new blueprint.type() as Part;
    blueprint.type.table.absorbFields(part);
    for (const [property, value] of blueprint.values) property.write(part, property.claim(part, value));
    this.fill(part, blueprint);
    return part;
  }

  /** Gives something that exists a blueprint's state. `ready` has the parts that were made ahead. */
  restore(part: Part, blueprint: Blueprint, ready?: ReadonlyMap<Blueprint, Part>): void {
    const { table } = blueprint.type;
    const values = new Map(blueprint.values);
    const isHost = part instanceof Game && part[VIEW] !== undefined;
    table.absorbFields(part);
    // A file that says nothing of them leaves the host's attributes alone.
    const properties = table.all.filter(
      (row) => row.declaration.saved !== false && (values.has(row) || !(isHost && row.name in hostedRows)),
    );
    for (const property of properties)
      property.assign(
        part,
        values.has(property) ? property.claim(part, values.get(property)) : property.take(part, undefined),
      );
    unknownsOf.delete(part);
    if (part instanceof GameObject) this.dropStrangers(part[NODE], blueprint);
    this.fill(part, blueprint, ready);
  }

  /** To be called once the tree is whole. */
  resolveReferences(): void {
    for (const [model, { references }] of this.referrers) {
      for (const [property, link] of references)
        property.write(model, link instanceof Blueprint ? this.targetFor(link) : link);
    }
    this.referrers.length = 0;
  }

  /** To be called once the tree is in its place. */
  runHooks(): void {
    const { made } = this;
    this.made = [];
    for (const part of made) {
      if (!(part instanceof Component)) continue;
      createComponent(part);
      if (part.owner.isMounted) part.owner[NODE].stage?.lifecycle.attachLater(part);
    }
    for (const part of made) guard(part, 'onAfterDeserialize');
  }

  /** A part that waits for an `onLoad` is pointed at by the uuid that it will have. */
  private targetFor(blueprint: Blueprint): Model | string {
    const targets = (this.targets ??= new Map<Blueprint, Model | string>());
    if (!targets.has(blueprint))
      targets.set(blueprint, (this.isScene ? blueprint.uuid : undefined) ?? newUuid());
    return targets.get(blueprint)!;
  }

  private fill(part: Part, blueprint: Blueprint, ready?: ReadonlyMap<Blueprint, Part>): void {
    this.made.push(part);
    const promised = this.targets?.get(blueprint);
    const uuid = typeof promised === 'string' ? promised : this.isScene ? blueprint.uuid : undefined;
    if (uuid !== undefined) assignUuid(part, uuid);
    if (blueprint.unknowns !== undefined) unknownsOf.set(part, blueprint.unknowns);
    if (blueprint.isTarget) (this.targets ??= new Map()).set(blueprint, part);
    if (blueprint.references.length > 0) this.referrers.push([part, blueprint]);
    if (!(part instanceof GameObject)) return;

    const node = part[NODE];
    const willLoad = part.onLoad !== noHook && node.loadState <= LoadState.Loading;
    const existing = node.family.arrivals === 0 ? undefined : keyedParts(node);
    if (existing) discardRemoved(existing, blueprint);
    for (const each of blueprint.components)
      if (!(willLoad && each.isFromOnLoad)) this.place(node, each, existing, ready);
    for (const each of blueprint.children)
      if (!(willLoad && each.isFromOnLoad)) this.place(node, each, existing, ready);
    if (!willLoad) return;
    awaitingLoad.set(node, blueprint);
    afterLoad.set(node, (record) => this.finishLoad(node, blueprint, record));
  }

  /** Adds a part at the end, or moves it there. */
  private place(
    node: SceneNode,
    blueprint: Blueprint,
    existing?: Map<string, Part>,
    ready?: ReadonlyMap<Blueprint, Part>,
  ): Part {
    let part = existing && twinOf(node, blueprint, existing);
    if (part !== undefined) {
      this.restore(part, blueprint);
    } else {
      part = ready?.get(blueprint) ?? this.create(blueprint);
      if (part instanceof Component) linkComponent(node, part);
      if (blueprint.isFromOnLoad) loadRecords.get(node)?.parts.set(blueprint.key!, part);
    }
    if (part instanceof GameObject) insertChild(node, part[NODE], undefined);
    return part;
  }

  /** Discards what was added to an existing object from outside. */
  private dropStrangers(node: SceneNode, { components, children }: Blueprint): void {
    if (node.loadState === LoadState.NotBegun) return;
    const existing = keyedParts(node);
    const twins = new Set([...components, ...children].map((each) => twinOf(node, each, existing)));
    for (const part of partsOf(node)) if (!twins.has(part)) discard(part);
  }

  private finishLoad(node: SceneNode, blueprint: Blueprint, record: LoadRecord): void {
    awaitingLoad.delete(node);
    for (const [property, value] of this.isScene ? blueprint.values : []) {
      if (record.changed.has(property)) property.assign(node.owner, property.claim(node.owner, value));
    }
    const existing = new Map(record.parts);
    discardRemoved(existing, blueprint);
    for (const each of blueprint.components) if (each.isFromOnLoad) this.place(node, each, existing);
    const others = node.children.filter((child) => child.arrival < record.firstArrival);
    let othersPassed = 0;
    for (const each of blueprint.children) {
      if (each.isFromOnLoad)
        insertChild(node, (this.place(node, each, existing) as GameObject)[NODE], others[othersPassed]);
      else othersPassed++;
    }
    this.resolveReferences();
    this.runHooks();
  }
}

export function keyedParts(node: SceneNode): Map<string, Part> {
  const fromOnLoad = loadRecords.get(node)?.parts ?? new Map<string, Part>();
  const present = new Set(partsOf(node));
  const keyed = new Map([...fromOnLoad].filter(([, part]) => present.delete(part)));
  for (const part of present) keyed.set(String(arrivalOf(part)), part);
  return keyed;
}

export function twinOf(
  node: SceneNode,
  { key, type }: Blueprint,
  existing: Map<string, Part>,
): Part | undefined {
  const keyed = key === undefined ? undefined : existing.get(key);
  if (keyed !== undefined && !keyed.isDestroyed && classOf(keyed) === type) return keyed;
  return type.prototype instanceof Component ? rivalOf(node, type as unknown as ComponentClass) : undefined;
}

function discardRemoved(existing: Map<string, Part>, { removedKeys }: Blueprint): void {
  for (const key of removedKeys) {
    const part = existing.get(key);
    if (part !== undefined) discard(part);
    existing.delete(key);
  }
}
