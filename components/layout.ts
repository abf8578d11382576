import { useGpuRenderer, type GpuRenderer } from '../src/browser/renderer.ts';
import { layoutTypes } from '../src/objects/layout-types.ts';
import { defineKit } from './define-kit.ts';

export * from '../src/engine-core.ts';
export { define, type ElementOf } from './define.ts';
export type { GameCanvasElement } from './element-types.ts';

let webGl: GpuRenderer | undefined;
let loading: Promise<unknown> | undefined;

// The WebGL back end is fetched when a host first wants it. Until then, Canvas 2D draws.
useGpuRenderer({
  render(...parameters) {
    loading ??= import('../src/browser/webgl/webgl-renderer.ts').then(
      (module) => (webGl = new module.WebGlRenderer()),
    );
    return webGl?.render(...parameters);
  },
  release: (user) => webGl?.release(user),
});
defineKit(layoutTypes);
