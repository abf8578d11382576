import {
  holderOf,
  destroyComponent,
  detachComponent,
  linkComponent,
  rivalOf,
  unlinkComponent,
} from '../src/scene/component-lifecycle.ts';
import { STATE } from '../src/scene/component-state.ts';
import type { Component, ComponentClass } from '../src/scene/component.ts';
import { NODE } from '../src/scene/scene-node.ts';
import { LINK } from './linking.ts';
import { MODEL } from './element-keys.ts';
import { MirrorElement } from './mirror-element.ts';
import { ObjectElement } from './object-element.ts';
import { reportOnce } from './problems.ts';

/** Mirrors a `Component`. Its hooks are queued, so that an element which is only moved keeps its state. */
export class ComponentElement<Type extends Component = Component> extends MirrorElement {
  get component(): Type {
    return this[MODEL] as Type;
  }

  [LINK](parent: Element | null): boolean {
    const { component } = this;
    const state = component[STATE];
    const holder = holderOf(component);
    let wanted = parent instanceof ObjectElement ? (parent as ObjectElement).object[NODE] : undefined;
    if (wanted === holder || wanted?.isDestroyed) return false;
    if (wanted && rivalOf(wanted, component.constructor as ComponentClass)) {
      reportOnce(
        this,
        `${component.toString()} is ignored: ${wanted.owner.toString()} has one already. Remove one of them.`,
      );
      wanted = undefined;
    }

    unlinkComponent(component);
    if (wanted === undefined) {
      const end = (): void => void (holderOf(component) ?? destroyComponent(component));
      if (state.attachedIn) state.attachedIn.lifecycle.defer(end);
      else queueMicrotask(end);
      return false;
    }
    // `onDetach` must still see the old owner.
    if (wanted.owner !== state.owner) detachComponent(component);
    linkComponent(wanted, component);
    const stage = wanted.stage ?? wanted.hookStage;
    stage?.lifecycle.attachLater(component);
    return false;
  }
}
