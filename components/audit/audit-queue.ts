import { isKit, SHOWS_TEXT } from '../element-keys.ts';
import { flatChildNodes, isUnrendered } from '../flat-tree.ts';
import { kitParentOf } from '../linking.ts';
import { reportOnce } from '../problems.ts';
import { findMistakes } from './mistakes.ts';

const WATCHED = { childList: true, characterData: true, subtree: true };

/** In nodes. */
const FIRST_SLICE = 400;
const LATER_SLICE = 2000;
const MILLISECONDS_BETWEEN_SLICES = 30;

const waiting = new Set<Node>();
let isScheduled = false;
let observer: MutationObserver | undefined;

function audit(node: Node, stack: Node[]): void {
  waiting.delete(node);
  for (const [element, message] of findMistakes(node)) reportOnce(element, message);
  if (!(node instanceof Element) || isUnrendered(node)) return;
  const source = sourceOf(node);
  if (source) (observer ??= new MutationObserver(noteChanges)).observe(source, WATCHED);
  for (const child of flatChildNodes(node).reverse()) stack.push(child);
}

/** Works in slices, so that a large scene's first frames do not wait for it. */
function auditWaiting(stack: Node[] = [], budget = FIRST_SLICE): void {
  for (let left = budget; left > 0; left--) {
    if (stack.length === 0) {
      const [node] = waiting;
      isScheduled = node !== undefined;
      if (!isScheduled) return;
      waiting.delete(node);
      if (isKit(node) || kitParentOf(node as Element)) stack.push(node);
    }
    const node = stack.pop();
    if (node?.isConnected) audit(node, stack);
  }
  setTimeout(auditWaiting, MILLISECONDS_BETWEEN_SLICES, stack, LATER_SLICE);
}

/** Looks for markup that would silently do nothing. It waits for the page's scripts, which may still define a tag or move an element. */
export function auditLater(node: Node): void {
  waiting.add(node);
  if (isScheduled) return;
  isScheduled = true;
  if (document.readyState === 'complete') setTimeout(auditWaiting);
  else addEventListener('load', () => setTimeout(auditWaiting), { once: true });
}

function noteChanges(records: MutationRecord[]): void {
  for (const { type, target, addedNodes } of records) {
    // A label that changes on every frame is not worth a look.
    const holder = type === 'childList' ? target : target.parentNode;
    const showsText = holder !== null && SHOWS_TEXT in holder;
    for (const node of type === 'childList' ? addedNodes : [target])
      if (!showsText || node instanceof Element) auditLater(node);
  }
}

/** Whatever can bring more markup into a game: its host, a shadow root, and the holder of a slot's content. */
function sourceOf(element: Element): Node | undefined {
  if (isKit(element)) return element.shadowRoot ? element : undefined;
  const root = element.localName === 'slot' ? element.getRootNode() : undefined;
  return root instanceof ShadowRoot ? root.host : (element.shadowRoot ?? undefined);
}
