import { createApp, createSSRApp } from 'vue';
import App from '#app';

export function start(target: HTMLElement, hydrates: boolean) {
  const app = (hydrates ? createSSRApp : createApp)(App);
  app.mount(target);
  return () => app.unmount();
}
