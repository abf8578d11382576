import '@lit-labs/ssr-client/lit-element-hydrate-support.js';
import type { LitElement } from 'lit';

export async function start(target: HTMLElement, hydrates: boolean) {
  await import('#app');
  if (!hydrates) target.append(document.createElement('my-app'));
  await (target.firstElementChild as LitElement).updateComplete;
  return () => target.replaceChildren();
}
