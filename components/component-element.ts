import { VIEW } from '../src/properties/model.ts';
import {
  destroyComponent,
  detachComponent,
  holderOf,
  linkComponent,
  rivalOf,
  unlinkComponent,
} from '../src/scene/component-lifecycle.ts';
import { STATE } from '../src/scene/component-state.ts';
import type { Component, ComponentClass } from '../src/scene/component.ts';
import { NODE, type SceneNode } from '../src/scene/scene-node.ts';
import { LINKED_TO, MODEL } from './element-keys.ts';
import { itemsChanged } from './item-element.ts';
import { adoptChildren, kitParentOf, LINK, RESLOT } from './linking.ts';
import { MirrorElement } from './mirror-element.ts';
import { ObjectElement } from './object-element.ts';

/** The elements that hold a component which had to wait, as they had one of its type. */
const withSpares = new WeakSet<Element>();

/** Mirrors a `Component`. Its hooks are queued, so that an element which is only moved keeps its state. */
export class ComponentElement<Type extends Component = Component> extends MirrorElement {
  /** The component that it mirrors. */
  get component(): Type {
    return this[MODEL] as Type;
  }

  [RESLOT](): void {
    itemsChanged(this);
  }

  [LINK](parent: Element | null): boolean {
    const former = this[LINKED_TO];
    // Whatever code has done with the component since then stands.
    if (parent === former) return false;
    const { component } = this;
    const wanted = parent instanceof ObjectElement ? (parent as ObjectElement).object[NODE] : undefined;
    const isTaken = wanted !== undefined && hasRival(wanted, component, parent!);
    if (isTaken) withSpares.add(parent!);
    this[LINKED_TO] = isTaken ? null : parent;

    unlinkComponent(component);
    if (wanted === undefined || isTaken || wanted.isDestroyed) release(component);
    else give(wanted, component);
    if (former instanceof ObjectElement && withSpares.delete(former)) adoptChildren(former);
    return false;
  }
}

function hasRival(node: SceneNode, component: Component, parent: Element): boolean {
  const type = component.constructor as ComponentClass;
  const element = rivalOf(node, type)?.[VIEW] as MirrorElement | undefined;
  // `innerHTML` tells the new elements before the old ones.
  if (element && kitParentOf(element) !== parent) element[LINK](null);
  return rivalOf(node, type) !== undefined;
}

function release(component: Component): void {
  const { attachedIn, owner } = component[STATE];
  const end = (): void => void (holderOf(component) ?? destroyComponent(component));
  if (attachedIn) attachedIn.lifecycle.defer(end);
  else if (owner) queueMicrotask(end);
}

function give(node: SceneNode, component: Component): void {
  // `onDetach` must still see the old owner.
  if (node.owner !== component[STATE].owner) detachComponent(component);
  linkComponent(node, component);
  (node.stage ?? node.hookStage)?.lifecycle.attachLater(component);
}
