import { classOf, type Model, type ModelClass } from '../properties/model.ts';
import { STATE } from '../scene/component-state.ts';
import { Component } from '../scene/component.ts';
import { GameObject } from '../scene/game-object.ts';
import { Game } from '../scene/game.ts';
import { reasonOf } from '../scene/hooks.ts';
import { existingUuidOf, renewUuid, uuidOf } from '../scene/identity.ts';
import { arrivalsWhenMade, isLoadKey, loadRecords, type Part } from '../scene/load-record.ts';
import { REFERENCE_KIND, type Reference } from '../scene/reference.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import { checkDepth } from '../scene/tree.ts';
import { awaitingLoad, Blueprint, linkParts, UnknownObject, unknownsOf } from './blueprint.ts';

export type FindById = (id: string) => unknown;

/** The objects that a control makes for a while, such as an open menu. They are not saved. */
export const transients = new WeakSet<GameObject>();

const samples = new WeakMap<ModelClass, Model>();

/** An instance as the constructor leaves it, to tell what a copy will start with. A game is never constructed. */
function sampleOf(model: Model): Model | undefined {
  const type = classOf(model);
  if (model instanceof Game || samples.has(type)) return samples.get(type);
  try {
    const sample = new type();
    type.table.absorbFields(sample);
    samples.set(type, sample);
    return sample;
  } catch (error) {
    const advice = 'its constructor must work with no arguments';
    throw new TypeError(`${model.toString()} cannot be copied: ${advice}, but threw "${reasonOf(error)}".`, {
      cause: error,
    });
  }
}

export function arrivalOf(part: Part): number {
  return part instanceof Component ? part[STATE].arrival : part[NODE].arrival;
}

export function partsOf(node: SceneNode): Part[] {
  return [...node.components, ...node.children.map(({ owner }) => owner)];
}

class Capture {
  readonly blueprints = new Map<unknown, Blueprint>();
  private readonly uuids = new Set<string>();

  constructor(
    private readonly root: SceneNode,
    private readonly findById: FindById | undefined,
  ) {}

  /** `sample` is what the constructor of an ancestor makes in its place. */
  part(model: Part, sample = sampleOf(model)): Blueprint {
    const blueprint = new Blueprint(classOf(model));
    blueprint.type.table.absorbFields(model);
    this.blueprints.set(model, blueprint);
    blueprint.unknowns = unknownsOf.get(model);
    // One file that was loaded into two places has left each of its uuids there twice.
    blueprint.uuid = this.uuids.has(uuidOf(model)) ? renewUuid(model) : uuidOf(model);
    this.uuids.add(blueprint.uuid);
    if (!(model instanceof UnknownObject)) this.values(model, blueprint, sample);
    if (model instanceof GameObject)
      this.contents(model[NODE], blueprint, (sample as GameObject | undefined)?.[NODE]);
    return blueprint;
  }

  /** A default is recorded too where the class's own code would put something else. */
  private values(model: Part, blueprint: Blueprint, sample: Model | undefined): void {
    const setByOnLoad = model instanceof GameObject ? loadRecords.get(model[NODE])?.changed : undefined;

    for (const property of blueprint.type.table.all) {
      const { saved = true } = property.declaration;
      if (!(typeof saved === 'function' ? saved(model as never) : saved) || property.isLent(model)) continue;
      if (property.isUnset(model) && property.isUnset(sample ?? model) && !setByOnLoad?.has(property))
        continue;
      if (property.kind.name !== REFERENCE_KIND) blueprint.values.push([property, property.read(model)]);
      else blueprint.references.push([property, this.link(property.get(model) as Reference<Part>)]);
    }
  }

  private contents(node: SceneNode, blueprint: Blueprint, sample: SceneNode | undefined): void {
    const prebuilt = arrivalsWhenMade.get(node) ?? sample?.family.arrivals ?? 0;
    const sampleParts = new Map(sample && partsOf(sample).map((part) => [arrivalOf(part), part]));
    const loadKeys = new Map([...(loadRecords.get(node)?.parts ?? [])].map(([key, part]) => [part, key]));
    const missing = new Set([
      ...Array.from({ length: prebuilt }, (_, arrival) => String(arrival)),
      ...loadKeys.values(),
    ]);

    for (const part of partsOf(node)) {
      if (part instanceof GameObject && (part[NODE].isDestroyed || transients.has(part))) continue;
      const arrival = arrivalOf(part);
      const twin = sampleParts.get(arrival);
      const captured = this.part(part, twin?.constructor === part.constructor ? twin : undefined);
      captured.key = loadKeys.get(part) ?? (arrival < prebuilt ? String(arrival) : undefined);
      missing.delete(String(arrival));
      missing.delete(captured.key!);
      (part instanceof Component ? blueprint.components : blueprint.children).push(captured);
    }
    for (const key of missing) blueprint.removedKeys.push(key);

    // It is itself a copy, which has not loaded yet.
    const awaited = awaitingLoad.get(node);
    if (awaited === undefined) return;
    for (const list of ['components', 'children'] as const) {
      for (const [index, part] of awaited[list].entries()) {
        if (part.isFromOnLoad) blueprint[list].splice(index, 0, part);
      }
    }
    blueprint.removedKeys.push(...awaited.removedKeys.filter(isLoadKey));
  }

  private link(reference: Reference<Part>): unknown {
    const { link } = reference;
    const target = (this.findById && reference.linked(this.findById)) ?? reference.get() ?? link;
    if (typeof target !== 'object') return target;
    // Holding on to a destroyed object would keep its whole subtree alive.
    if (target.isDestroyed) return existingUuidOf(target);
    // An element outside the subtree has another uuid on the next visit to the page, but the same id.
    const isInside = this.root.contains((target instanceof Component ? target.owner : target)[NODE]);
    return !isInside && typeof link === 'string' ? link : target;
  }
}

/** Records a subtree as it is now, without what is marked for destruction. `findById` is asked before the page. */
export function capture(root: GameObject, findById?: FindById): Blueprint {
  checkDepth(root[NODE], 0);
  root[NODE].stage?.platform.flush();
  const run = new Capture(root[NODE], findById);
  const blueprint = run.part(root);
  const { blueprints } = run;
  linkParts(blueprints.values(), (link) => blueprints.get(link));
  return blueprint;
}
