import { SHOWS_TEXT } from '../element-keys.ts';
import { flatChildNodes, isUnrendered } from '../flat-tree.ts';
import { reportOnce } from '../problems.ts';
import { findMistakes } from './mistakes.ts';

const WATCHED = { childList: true, characterData: true, subtree: true };

const waiting = new Set<Node>();
let isScheduled = false;

function audit(node: Node): void {
  waiting.delete(node);
  for (const [element, message] of findMistakes(node)) reportOnce(element, message);
  if (!(node instanceof Element) || isUnrendered(node)) return;
  for (const child of flatChildNodes(node)) audit(child);
}

function auditWaiting(): void {
  isScheduled = false;
  for (const node of waiting) {
    if (node.isConnected) audit(node);
    else waiting.delete(node);
  }
}

/** Waits for the page's scripts, which may still define a tag or move an element. */
export function auditLater(node: Node): void {
  waiting.add(node);
  if (isScheduled) return;
  isScheduled = true;
  if (document.readyState === 'complete') setTimeout(auditWaiting);
  else addEventListener('load', () => setTimeout(auditWaiting), { once: true });
}

/** Looks for markup that would silently do nothing in what is added to a host. */
export function auditChanges(host: Element, signal: AbortSignal): void {
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes } of records) {
      // A label that changes on every frame is not worth a look.
      const holder = type === 'childList' ? target : target.parentNode;
      const showsText = holder !== null && SHOWS_TEXT in holder;
      for (const node of type === 'childList' ? addedNodes : [target]) {
        if (!showsText || node instanceof Element) auditLater(node);
      }
    }
  });
  observer.observe(host, WATCHED);
  signal.addEventListener('abort', () => observer.disconnect());
}
