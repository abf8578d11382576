import { FontWatcher } from '../src/browser/font-watcher.ts';
import { useGpuRenderer } from '../src/browser/renderer.ts';
import { WebGlRenderer } from '../src/browser/webgl/webgl-renderer.ts';
import { GameText, Span, type InputAction, type InputAxis, type Scroll, type Sprite } from '../src/engine.ts';
import { builtInTypes } from '../src/built-in-types.ts';
import { defineKit } from './define-kit.ts';
import { mirrorWith, type ElementOf, type FieldsOfModel } from './define.ts';
import { useTextEngine } from './host/host-platform.ts';
import { SpanElement } from './span-element.ts';
import { TextElement } from './text-element.ts';

export * from '../src/engine.ts';
export { define, type ElementOf } from './define.ts';
export type { GameCanvasElement } from './element-types.ts';
export { prefabFromTemplate } from './template-prefab.ts';

declare global {
  interface HTMLElementTagNameMap {
    'game-text': ElementOf<GameText>;
    'game-span': SpanElement & FieldsOfModel<Span>;
    'game-action': ElementOf<InputAction>;
    'game-axis': ElementOf<InputAxis>;
    'game-scroll': ElementOf<Scroll>;
    'game-sprite': ElementOf<Sprite>;
  }
}

useTextEngine(FontWatcher);
useGpuRenderer(new WebGlRenderer());
mirrorWith(GameText, TextElement);
mirrorWith(Span, SpanElement);
defineKit([...builtInTypes, Span]);
