import { classOf } from '../properties/model.ts';
import { STATE } from './component-state.ts';
import type { Component, ComponentClass } from './component.ts';
import { guard } from './guard.ts';
import { NODE, type SceneNode } from './scene-node.ts';
import { SnapshotList } from './snapshot-list.ts';

/** Gives a component to an object, and runs no hook. */
export function linkComponent(node: SceneNode, component: Component): void {
  const state = component[STATE];
  state.owner = node.owner;
  state.arrival = node.ownFamily.arrivals++;
  state.isDestroyed = false;
  (node.ownExtras.componentList ??= new SnapshotList()).add(component);
}

/** Takes a component from its owner, and runs no hook. Its hooks can still read `owner`. */
export function unlinkComponent(component: Component): void {
  component[STATE].owner?.[NODE].extras.componentList?.delete(component);
}

/** The object that a component is on. Undefined once it has been taken off. */
export function holderOf(component: Component): SceneNode | undefined {
  const node = component[STATE].owner?.[NODE];
  return node?.extras.componentList?.has(component) ? node : undefined;
}

export function createComponent(component: Component): void {
  const state = component[STATE];
  if (state.isCreated || state.isDestroyed) return;
  state.isCreated = true;
  guard(component, 'onCreate');
}

/** Runs the hooks that are due, up to `onAttach` if the owner is mounted. */
export function attachComponent(component: Component): void {
  createComponent(component);
  const state = component[STATE];
  const node = state.owner![NODE];
  if (!node.isMounted || state.attachedIn !== undefined || state.isDestroyed) return;
  const stage = (state.attachedIn = node.hookStage!);
  guard(component, 'onAttach');
  // The hook may have removed it again.
  if (state.attachedIn === stage) stage.systems.componentAttached(component);
}

export function detachComponent(component: Component): void {
  const state = component[STATE];
  const stage = state.attachedIn;
  if (stage === undefined) return;
  state.attachedIn = undefined;
  stage.systems.componentDetached(component);
  guard(component, 'onDetach');
}

export function destroyComponent(component: Component): void {
  const state = component[STATE];
  if (state.isDestroyed) return;
  state.isDestroyed = true;
  detachComponent(component);
  if (state.isCreated) guard(component, 'onDestroy');
  state.isCreated = state.isStarted = false;
}

/** The component that keeps an object from taking another of this type. */
export function rivalOf<Type extends Component>(
  node: SceneNode,
  type: ComponentClass<Type>,
): Type | undefined {
  return type.repeats
    ? undefined
    : node.components.find((other): other is Type => other.constructor === type);
}

export function addComponent<Type extends Component>(
  node: SceneNode,
  type: ComponentClass<Type>,
  properties: object | undefined,
): Type {
  if (typeof type?.repeats !== 'boolean') {
    throw new TypeError(
      `${node.owner.toString()} addComponent expected a class that extends Component or Behavior.`,
    );
  }
  const existing = rivalOf(node, type);
  if (existing !== undefined) return existing;
  const component = new type(properties as never);
  classOf(component).table.absorbFields(component);
  linkComponent(node, component);
  attachComponent(component);
  // Its owner's end has passed, and would not come again for it.
  if (node.extras.isEnded) destroyComponent(component);
  return component;
}

export function removeComponent(component: Component): void {
  unlinkComponent(component);
  destroyComponent(component);
}
