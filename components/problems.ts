import type { Problem } from '../src/platform/platform.ts';
import { isNews } from '../src/scene/guard.ts';

export interface GameErrorDetail {
  readonly message: string;
  /** What was thrown, if anything. */
  readonly error?: unknown;
}

/** Events for elements that were outside the document, where no one could have heard them. */
const held = new WeakMap<Element, GameErrorDetail[]>();

export function dispatchGameEvent<Detail>(element: Element, type: `game-${string}`, detail: Detail): void {
  element.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
}

/** Tells of a problem on the console and with a `game-error` event. */
export function announce(element: Element, { message, error }: Omit<Problem, 'source'>): void {
  const detail = { message: element.id === '' ? message : `${message} (#${element.id})`, error };
  console.error(detail.message, element, ...(error === undefined ? [] : [error]));
  if (element.isConnected) dispatchGameEvent(element, 'game-error', detail);
  else held.set(element, [...(held.get(element) ?? []), detail]);
}

export function reportOnce(element: Element, message: string): void {
  // A mistake in a list's template is in each of its rows.
  const source = element.closest('[data-game-row]')?.parentElement ?? element;
  if (isNews(source, message)) announce(element, { message });
}

export function releaseHeldProblems(element: Element): void {
  const details = held.get(element);
  if (details === undefined) return;
  held.delete(element);
  for (const detail of details) dispatchGameEvent(element, 'game-error', detail);
}
