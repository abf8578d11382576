import { classOf, type Model } from '../properties/model.ts';
import { createComponent, linkComponent, unlinkComponent } from '../scene/component-lifecycle.ts';
import type { Component } from '../scene/component.ts';
import type { GameObject } from '../scene/game-object.ts';
import { guard } from '../scene/guard.ts';
import { assignUuid } from '../scene/identity.ts';
import { addedByOnLoad, onLoadListeners } from '../scene/own-children.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import { insertChild, removeChild } from '../scene/tree.ts';
import { Blueprint, unknownsOf } from './blueprint.ts';
import { capture } from './capture.ts';

/** Hands out, in order, the models of a class that a constructor has already made. */
function stockOf<Made extends Model>(models: readonly Made[]): (blueprint: Blueprint) => Made | undefined {
  const byClass = new Map<unknown, Made[]>();
  for (const model of models.toReversed()) {
    const kin = byClass.get(model.constructor);
    if (kin === undefined) byClass.set(model.constructor, [model]);
    else kin.push(model);
  }
  return ({ type }) => byClass.get(type)?.pop();
}

/** Makes one tree of live objects from blueprints. */
export class Builder {
  private readonly made: (GameObject | Component)[] = [];
  private readonly components: Component[] = [];
  private targets: Map<Blueprint, Model> | undefined;
  private referrers: [Model, Blueprint][] | undefined;

  constructor(private readonly keepsUuids: boolean) {}

  /** With `existing`, fills an object that its class's own code has just made. */
  object(blueprint: Blueprint, existing?: GameObject): GameObject {
    const object = this.fill(existing ?? (new blueprint.type() as GameObject), blueprint);
    const node = object[NODE];
    if (node.components.length > 0 || node.first !== undefined) {
      this.fillPrebuilt(node, blueprint);
    } else {
      for (const component of blueprint.components) linkComponent(node, this.component(component));
      for (const child of blueprint.children) this.addChild(node, child, undefined);
    }
    return object;
  }

  component(blueprint: Blueprint, existing?: Component): Component {
    const component = this.fill(existing ?? (new blueprint.type() as Component), blueprint);
    this.components.push(component);
    return component;
  }

  /** Records what is not a property value. */
  identify(model: GameObject | Component, blueprint: Blueprint): void {
    this.made.push(model);
    if (this.keepsUuids && blueprint.uuid !== undefined) assignUuid(model, blueprint.uuid);
    if (blueprint.unknowns !== undefined) unknownsOf.set(model, blueprint.unknowns);
    if (blueprint.isTarget) (this.targets ??= new Map()).set(blueprint, model);
    if (blueprint.references.length > 0) (this.referrers ??= []).push([model, blueprint]);
  }

  /** To be called once the whole tree is made. */
  resolveReferences(): void {
    if (this.referrers === undefined) return;
    for (const [model, { references }] of this.referrers) {
      for (const [property, link] of references) {
        property.write(model, link instanceof Blueprint ? this.targets?.get(link) : link);
      }
    }
  }

  /** To be called once the tree is in its place. */
  runHooks(): void {
    for (const component of this.components) createComponent(component);
    for (const model of this.made) guard(model, 'onAfterDeserialize');
  }

  private fill<Made extends GameObject | Component>(model: Made, blueprint: Blueprint): Made {
    blueprint.type.table.absorbFields(model);
    for (const [property, value] of blueprint.values) property.write(model, value);
    this.identify(model, blueprint);
    return model;
  }

  /** What a constructor added is filled, not added twice; what the blueprint lacks had been removed. */
  private fillPrebuilt(node: SceneNode, blueprint: Blueprint): void {
    const takeComponent = stockOf(node.components);
    const takeChild = stockOf(node.children.map(({ owner }) => owner));
    for (const component of node.components) unlinkComponent(component);
    for (const child of node.children) removeChild(child);
    for (const part of blueprint.components) linkComponent(node, this.component(part, takeComponent(part)));
    for (const part of blueprint.children) this.addChild(node, part, takeChild(part));
  }

  private addChild(parent: SceneNode, blueprint: Blueprint, existing: GameObject | undefined): void {
    const child = this.object(blueprint, existing)[NODE];
    insertChild(parent, child, undefined);
    if (blueprint.isAddedByOnLoad) expectTwin(parent, child);
  }
}

const awaitingTwins = new WeakMap<SceneNode, SceneNode[]>();

/** The parent's `onLoad` will add this child again. The new one then takes over its state and its place. */
function expectTwin(parent: SceneNode, restored: SceneNode): void {
  addedByOnLoad.add(restored);
  const waiting = awaitingTwins.get(parent) ?? [];
  waiting.push(restored);
  awaitingTwins.set(parent, waiting);
  onLoadListeners.set(parent, (fresh) => {
    const index = waiting.findIndex(({ owner }) => classOf(owner) === classOf(fresh.owner));
    const [twin] = index < 0 ? [] : waiting.splice(index, 1);
    if (twin?.parent !== parent) return;
    const builder = new Builder(true);
    removeChild(fresh);
    builder.object(capture(twin.owner, { withUuids: true }), fresh.owner);
    builder.resolveReferences();
    const listener = onLoadListeners.get(parent)!;
    onLoadListeners.delete(parent);
    insertChild(parent, fresh, twin);
    onLoadListeners.set(parent, listener);
    removeChild(twin);
    twin.owner.destroy();
    builder.runHooks();
  });
}
