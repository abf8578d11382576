import { FontWatcher } from '../src/browser/font-watcher.ts';
import { GameText, Span, type InputAction, type InputAxis, type Sprite } from '../src/engine.ts';
import { builtInTypes } from '../src/objects/built-in-types.ts';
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
    'game-sprite': ElementOf<Sprite>;
  }
}

useTextEngine(FontWatcher);
mirrorWith(GameText, TextElement);
mirrorWith(Span, SpanElement);
defineKit([...builtInTypes, Span]);
