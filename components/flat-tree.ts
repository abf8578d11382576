import { isKit } from './element-keys.ts';

/**
 * The tree as it is rendered, through slots and open shadow roots. The kit's own elements count as having no
 * shadow root: the host's only holds its canvas.
 */

function shadowRootOf(element: Element): ShadowRoot | null {
  return isKit(element) ? null : element.shadowRoot;
}

function isFilledSlot(element: Element): element is HTMLSlotElement {
  return element.localName === 'slot' && (element as HTMLSlotElement).assignedNodes().length > 0;
}

export function isUnrendered(element: Element): boolean {
  return ['script', 'style', 'template', 'noscript'].includes(element.localName);
}

/** Null at the top, and for a node that is not rendered because no slot takes it. */
export function flatParent(node: Element | Text): Element | null {
  const parent = node.parentNode;
  if (parent === null || isKit(parent)) return parent as Element | null;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element) || isFilledSlot(parent)) return null;
  return parent.shadowRoot === null ? parent : slotFor(node, parent.shadowRoot);
}

/** Reading `assignedSlot` makes the browser assign all the siblings again, so a run of appends would be quadratic. */
function slotFor(node: Element | Text, root: ShadowRoot): Element | null {
  if (root.slotAssignment === 'manual') return node.assignedSlot;
  const name = node instanceof Element ? node.slot : '';
  return root.querySelector(
    name === '' ? 'slot:not([name]), slot[name=""]' : `slot[name="${CSS.escape(name)}"]`,
  );
}

export function flatChildNodes(element: Element): Node[] {
  if (isFilledSlot(element)) return element.assignedNodes();
  const nodes: Node[] = [];
  for (let node = (shadowRootOf(element) ?? element).firstChild; node !== null; node = node.nextSibling)
    nodes.push(node);
  return nodes;
}

export function flatChildren(element: Element): Element[] {
  if (isFilledSlot(element)) return element.assignedElements();
  const children: Element[] = [];
  const root = shadowRootOf(element) ?? element;
  for (let child = root.firstElementChild; child !== null; child = child.nextElementSibling)
    children.push(child);
  return children;
}

export function flatLastChild(element: Element): Element | null {
  if (isFilledSlot(element)) return element.assignedElements().at(-1) ?? null;
  return (shadowRootOf(element) ?? element).lastElementChild;
}

/** Past this many siblings of other slots, the slot's own list is the quicker way. */
const MOST_SIBLINGS_SKIPPED = 8;

export function flatPrevious(element: Element): Element | null {
  let previous = element.previousElementSibling;
  const parent = element.parentElement;
  const root = parent && shadowRootOf(parent);
  if (!root) return previous;
  for (let skipped = 0; skipped < MOST_SIBLINGS_SKIPPED && root.slotAssignment === 'named'; skipped++) {
    if (previous === null || previous.slot === element.slot) return previous;
    previous = previous.previousElementSibling;
  }
  const assigned = element.assignedSlot?.assignedElements() ?? [];
  return assigned[assigned.indexOf(element) - 1] ?? null;
}
