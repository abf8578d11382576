import { classOf, type Model, type ModelClass } from '../properties/model.ts';
import type { Property } from '../properties/property.ts';
import { Component } from '../scene/component.ts';
import type { GameObject } from '../scene/game-object.ts';
import { Game } from '../scene/game.ts';
import { reasonOf } from '../scene/hooks.ts';
import { existingUuidOf, uuidOf } from '../scene/identity.ts';
import { addedByOnLoad } from '../scene/own-children.ts';
import { REFERENCE_KIND, type Reference } from '../scene/reference.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import { checkDepth } from '../scene/tree.ts';
import { Blueprint, linkParts, UnknownObject, unknownsOf } from './blueprint.ts';

export interface CaptureOptions {
  /** Records each part's uuid. */
  withUuids?: boolean;
  /** Looks up an `#id` ahead of the page. */
  findById?: (id: string) => unknown;
}

const presetsByClass = new WeakMap<ModelClass, ReadonlySet<Property>>();

/** The properties that a class's constructor sets. For those, even the default has to be recorded. */
function presetsOf(model: Model): ReadonlySet<Property> {
  const type = classOf(model);
  let presets = presetsByClass.get(type);
  if (presets !== undefined) return presets;
  try {
    const fresh = model instanceof Game ? undefined : new type();
    if (fresh) type.table.absorbFields(fresh);
    presets = new Set(
      fresh && type.table.all.filter((property) => !property.holds(fresh, property.defaultValue)),
    );
  } catch (error) {
    const advice = 'its constructor must work with no arguments';
    throw new TypeError(`${model.toString()} cannot be copied: ${advice}, but threw "${reasonOf(error)}".`, {
      cause: error,
    });
  }
  presetsByClass.set(type, presets);
  return presets;
}

/** Records a subtree as it is now, without what is marked for destruction. */
export function capture(root: GameObject, { withUuids = false, findById }: CaptureOptions = {}): Blueprint {
  const parts = new Map<unknown, Blueprint>();

  function captureLink(reference: Reference<GameObject | Component>): unknown {
    const { link } = reference;
    const target = (findById && reference.linked(findById)) ?? reference.get() ?? link;
    if (typeof target !== 'object') return target;
    // Holding on to a destroyed object would keep its whole subtree alive.
    if (target.isDestroyed) return existingUuidOf(target);
    // An element outside the subtree has another uuid on the next visit to the page, but the same id.
    const isPart = root[NODE].contains((target instanceof Component ? target.owner : target)[NODE]);
    return !isPart && typeof link === 'string' ? link : target;
  }

  function captureModel(model: Model): Blueprint {
    const blueprint = new Blueprint(classOf(model));
    blueprint.type.table.absorbFields(model);
    parts.set(model, blueprint);
    blueprint.unknowns = unknownsOf.get(model);
    if (withUuids) blueprint.uuid = uuidOf(model);
    if (model instanceof UnknownObject) return blueprint;
    const presets = presetsOf(model);
    for (const property of blueprint.type.table.all) {
      const isDefault = property.holds(model, property.defaultValue);
      if (property.declaration.saved === false || (isDefault && !presets.has(property))) continue;
      if (property.kind.name !== REFERENCE_KIND) blueprint.values.push([property, property.read(model)]);
      else blueprint.references.push([property, captureLink(property.get(model) as Reference)]);
    }
    return blueprint;
  }

  function captureNode(node: SceneNode): Blueprint {
    const blueprint = captureModel(node.owner);
    for (const component of node.components) blueprint.components.push(captureModel(component));
    for (const child of node.children) {
      if (child.isDestroyed) continue;
      const captured = captureNode(child);
      captured.isAddedByOnLoad = addedByOnLoad.has(child) && node !== node.stage?.root;
      blueprint.children.push(captured);
    }
    return blueprint;
  }

  checkDepth(root[NODE], 0);
  const blueprint = captureNode(root[NODE]);
  linkParts(parts.values(), (link) => parts.get(link));
  return blueprint;
}
