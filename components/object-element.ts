import type { Rect } from '../src/geometry/rect.ts';
import { VIEW, type Model } from '../src/properties/model.ts';
import type { Property } from '../src/properties/property.ts';
import type { GameObject } from '../src/scene/game-object.ts';
import { reasonOf } from '../src/scene/hooks.ts';
import { NODE, type SceneNode } from '../src/scene/scene-node.ts';
import { insertChild, removeChild } from '../src/scene/tree.ts';
import { LINKED_TO, MODEL } from './element-keys.ts';
import { findPrevious, kitParentOf, LINK, PRUNE } from './linking.ts';
import { MirrorElement } from './mirror-element.ts';
import { reportOnce } from './problems.ts';

/** The host's method that brings its game's size up to date with the page. */
export const CATCH_UP = Symbol('catch up');

const attachedInternals = new WeakMap<HTMLElement, ElementInternals>();

export function internalsOf(element: HTMLElement): ElementInternals {
  if (!attachedInternals.has(element)) attachedInternals.set(element, element.attachInternals());
  return attachedInternals.get(element)!;
}

/** The element that mirrors an object, if there is one. */
export function elementOf(object: GameObject): ObjectElement | undefined {
  return object[VIEW] as ObjectElement | undefined;
}

/** The element that stands for an object in events: its own, or its nearest ancestor's. */
export function nearestElementOf(start: GameObject): ObjectElement | undefined {
  let node: SceneNode | undefined = start[NODE];
  while (node !== undefined && node.owner[VIEW] === undefined) node = node.parent;
  return node && elementOf(node.owner);
}

/** Whether the page has made an element around it inert. A control's own `inert` is the kit's. */
export function isInInert(object: GameObject): boolean {
  return Boolean(nearestElementOf(object)?.parentElement?.closest('[inert]'));
}

/** Objects that were added in code may lie between those of two elements. */
function previousMirrored(node: SceneNode): SceneNode | undefined {
  let { previous } = node;
  while (previous !== undefined && previous.owner[VIEW] === undefined) previous = previous.previous;
  return previous;
}

/** The nearest element before one, whose object is under the same parent. */
function siblingBefore(element: Element, parent: Element): Element | null {
  const parentNode = (parent as ObjectElement).object[NODE];
  return findPrevious(
    element,
    parent,
    (other) => other instanceof ObjectElement && (other as ObjectElement).object[NODE].parent === parentNode,
  );
}

/** Elements that are moved by one call may be told out of order, so some may have followed this one to its old place. */
function bringFollowers(moved: SceneNode, first: SceneNode | undefined, parent: Element): void {
  let leader = moved;
  let node = first;
  while (node !== undefined && node !== leader.next) {
    const element = elementOf(node.owner);
    const { next } = node;
    if (element !== undefined) {
      if (siblingBefore(element, parent) !== elementOf(leader.owner)) return;
      insertChild(moved.parent!, node, leader.next);
      leader = node;
    }
    node = next;
  }
}

/** Mirrors a `GameObject`. */
export class ObjectElement<Type extends GameObject = GameObject> extends MirrorElement {
  /** The engine object that it mirrors. */
  get object(): Type {
    return this[MODEL] as Type;
  }

  /** The upright box around the object as drawn, in the host's logical pixels. */
  get rect(): Rect {
    const { object } = this;
    const { stage } = object[NODE];
    if (stage !== undefined) elementOf(stage.game)?.[CATCH_UP]?.();
    return this.isConnected ? object.rect : { x: 0, y: 0, width: 0, height: 0 };
  }

  [CATCH_UP]?(): void;

  [LINK](parent: Element | null, knownPrevious?: Element | null): boolean {
    const node = this.object[NODE];
    const parentNode = parent instanceof ObjectElement ? (parent as ObjectElement).object[NODE] : undefined;
    // Where code has taken the object since its element came here, it stays.
    if (node.isDestroyed || (parent === this[LINKED_TO] && node.parent !== parentNode)) return false;
    this[LINKED_TO] = parent;
    if (parent === null || parentNode === undefined) {
      removeChild(node);
      return false;
    }
    const previous = knownPrevious === undefined ? siblingBefore(this, parent) : knownPrevious;
    const after = (previous as ObjectElement | null)?.object[NODE];
    const isReordered = node.parent === parentNode;
    if (isReordered && previousMirrored(node) === after) return true;
    const follower = isReordered && knownPrevious === undefined ? node.next : undefined;
    try {
      insertChild(parentNode, node, after ? after.next : parentNode.first);
      bringFollowers(node, follower, parent);
      return true;
    } catch (error) {
      removeChild(node);
      this[LINKED_TO] = null;
      reportOnce(this, reasonOf(error));
      return false;
    }
  }

  [PRUNE](): void {
    const node = this.object[NODE];
    const prune = ({ [VIEW]: view }: Model): void => {
      const element = view as MirrorElement | undefined;
      if (element?.[LINKED_TO] === this && !element.isConnected && kitParentOf(element) !== this)
        element[LINK](null);
    };
    if (node.first !== undefined) for (const child of node.children) prune(child.owner);
    node.components.forEach(prune);
  }

  override modelChanged(property: Property): void {
    super.modelChanged(property);
    if (property.isSpoken) this.describe();
  }

  override modelDestroyed(): void {
    this.describe();
    super.modelDestroyed();
  }

  /** What a screen reader is to say in place of the element's content. */
  protected get spokenLabel(): string {
    return this.object.accessibleText;
  }

  private describe(): void {
    const label = this.spokenLabel;
    const isSilent = !this.object.active || this.object[NODE].isDestroyed;
    if (label === '' && !isSilent && !attachedInternals.has(this)) return;
    const internals = internalsOf(this);
    // A name on an image is read out everywhere; on plain text it is not. But an image hides its children.
    const hasChildren = this.object[NODE].first !== undefined;
    internals.role = label === '' ? null : hasChildren ? 'group' : 'img';
    internals.ariaLabel = label || null;
    internals.ariaHidden = isSilent ? 'true' : null;
  }
}
