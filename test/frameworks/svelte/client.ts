import { flushSync, hydrate, mount, unmount } from 'svelte';
import App from '#app';

export function start(target: HTMLElement, hydrates: boolean) {
  const app = (hydrates ? hydrate : mount)(App, { target });
  flushSync();
  return () => unmount(app);
}
