import { isKit } from './element-keys.ts';
import { flatChildren, flatLastChild, flatParent, flatPrevious } from './flat-tree.ts';
import { hold } from './held-changes.ts';

/** Keeps the engine's tree in step with the elements', through whatever other elements lie between. */

/** The method that puts an element's model under its parent's. */
export const LINK = Symbol('link');
/** The method that lets go of the models whose elements left while the parent was outside the document. */
export const PRUNE = Symbol('prune');
/** The method that hears of a change in what is rendered inside an element. */
export const RESLOT = Symbol('reslot');

export interface Linkable extends Element {
  /**
   * `previous` is the sibling that its model goes after: null for the first, undefined if it has to look.
   * Returns whether its model is now among the parent's children.
   */
  [LINK](parent: Element | null, previous?: Element | null): boolean;
  [PRUNE]?(): void;
  [RESLOT]?(): void;
}

/** The tags that are defined, or about to be. */
export const kitTags = new Set<string>();
/** The hosts in the document. */
export const connectedHosts = new Set<Linkable>();
const watchedTargets = new WeakSet<EventTarget>();
const awaitedTags = new Set<string>();
/** A slot that has been removed still tells of it, but no longer knows whose it was. */
const slotHosts = new WeakMap<Element, Element>();

/** One of the kit's tags, whose turn to be upgraded is still to come. It will adopt its children then. */
function isAboutToUpgrade(element: Element): boolean {
  return kitTags.has(element.localName);
}

/** Many slots change at once, and may share a parent or a host. */
const changedParents = new Set<Linkable>();
const changedHolders = new Set<Element>();

function onSlotChange({ target }: Event): void {
  const slot = target as HTMLSlotElement;
  const root = slot.getRootNode();
  const above = kitParentOf(slot);
  if (above) changedParents.add(above);
  changedHolders.add(slot).add(root instanceof ShadowRoot ? root.host : (slotHosts.get(slot) ?? slot));
  hold(followSlots);
}

function followSlots(): void {
  const [parents, holders] = [[...changedParents], [...changedHolders]];
  changedParents.clear();
  changedHolders.clear();
  for (const holder of holders) for (const child of holder.children) unlinkIfUnrendered(child);
  parents.forEach(adoptChildren);
}

/** What no slot takes any more is not found from above. */
function unlinkIfUnrendered(element: Element): void {
  if (!isKit(element)) flatChildren(element).forEach(unlinkIfUnrendered);
  else if (kitParentOf(element) === null) (element as Linkable)[LINK](null);
}

export function watchSlots(target: EventTarget): void {
  if (watchedTargets.has(target)) return;
  watchedTargets.add(target);
  target.addEventListener('slotchange', onSlotChange);
}

function relinkEverything(element: Element): void {
  if (isKit(element)) adoptChildren(element as Linkable);
  else if (element.shadowRoot) for (const child of element.children) unlinkIfUnrendered(child);
  for (const child of flatChildren(element)) relinkEverything(child);
}

/** An element in between can rearrange what is rendered, with no call to the elements that it moves. */
export function watchWrapper(wrapper: Element): void {
  const tag = wrapper.localName;
  if (wrapper.shadowRoot) {
    watchSlots(wrapper.shadowRoot);
  } else if (tag === 'slot') {
    const root = wrapper.getRootNode();
    if (root instanceof ShadowRoot) slotHosts.set(wrapper, root.host);
    watchSlots(wrapper);
  } else if (tag.includes('-') && !awaitedTags.has(tag) && wrapper.matches(':not(:defined)')) {
    awaitedTags.add(tag);
    void customElements.whenDefined(tag).then(() => connectedHosts.forEach(relinkEverything));
  }
}

/** The nearest of the kit's elements above. Undefined while one is there but not upgraded. */
export function kitParentOf(start: Element | Text): Linkable | null | undefined {
  let node = start;
  for (;;) {
    const holder = node.parentElement;
    if (holder !== null && isKit(holder)) return holder as Element as Linkable;
    if (holder?.shadowRoot) watchWrapper(holder);
    const parent = flatParent(node);
    if (parent === null || isKit(parent)) return parent as Linkable | null;
    if (isAboutToUpgrade(parent)) return undefined;
    watchWrapper(parent);
    node = parent;
  }
}

/** Returns whether there is a parent, or will be one. */
export function link(element: Linkable): boolean {
  const parent = kitParentOf(element);
  if (parent !== undefined) element[LINK](parent);
  return parent !== null;
}

/** Links the nearest of the kit's elements below, in order. */
export function adoptChildren(parent: Linkable): void {
  parent[PRUNE]?.();
  parent[RESLOT]?.();
  if (parent.firstElementChild === null) return;
  let previous: Element | null = null;
  const visit = (element: Element): void => {
    for (const child of flatChildren(element)) {
      if (isKit(child)) {
        if ((child as Linkable)[LINK](parent, previous)) previous = child;
      } else if (!isAboutToUpgrade(child)) {
        watchWrapper(child);
        visit(child);
      }
    }
  };
  visit(parent);
}

/** The nearest of the kit's elements before this one, under the same parent, that passes a test. */
export function findPrevious(
  start: Element,
  parent: Element,
  test: (element: Element) => boolean,
): Element | null {
  let element = start;
  for (;;) {
    let previous = flatPrevious(element);
    if (previous === null) {
      const above = flatParent(element);
      if (above === null || above === parent) return null;
      element = above;
      continue;
    }
    while (!isKit(previous) && !isAboutToUpgrade(previous)) {
      const last = flatLastChild(previous);
      if (last === null) break;
      previous = last;
    }
    if (isKit(previous) && test(previous)) return previous;
    element = previous;
  }
}
