import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import App from '#app';

export function start(target: HTMLElement, hydrates: boolean) {
  const root = flushSync(() => (hydrates ? hydrateRoot(target, createElement(App)) : createRoot(target)));
  if (!hydrates) flushSync(() => root.render(createElement(App)));
  return () => root.unmount();
}
