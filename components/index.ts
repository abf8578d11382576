import { FontWatcher } from '../src/browser/font-watcher.ts';
import { useGpuRenderer } from '../src/browser/renderer.ts';
import { WebGlRenderer } from '../src/browser/webgl/webgl-renderer.ts';
import { builtInTypes } from '../src/built-in-types.ts';
import type { Bar } from '../src/controls/bar.ts';
import type { Button } from '../src/controls/button.ts';
import { Control } from '../src/controls/control.ts';
import { Dialog } from '../src/controls/dialog.ts';
import { TextField } from '../src/controls/field/text-field.ts';
import { Select } from '../src/controls/select.ts';
import type { Slider } from '../src/controls/slider.ts';
import type { TextArea } from '../src/controls/text-area.ts';
import type { TextBox } from '../src/controls/text-box.ts';
import type { Toggle } from '../src/controls/toggle.ts';
import { Widget } from '../src/controls/widget.ts';
import { GameText, Span, type InputAction, type InputAxis, type Scroll, type Sprite } from '../src/engine.ts';
import { ControlElement } from './controls/control-element.ts';
import { DialogElement } from './controls/dialog-element.ts';
import { FieldElement } from './controls/field-element.ts';
import { HostControls } from './controls/host-controls.ts';
import { SelectElement } from './controls/select-element.ts';
import { WidgetElement } from './controls/widget-element.ts';
import { defineKit } from './define-kit.ts';
import { mirrorWith, type ElementOf, type FieldsOfModel } from './define.ts';
import { useControls } from './host/control-support.ts';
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
    'game-button': ElementOf<Button>;
    'game-toggle': ElementOf<Toggle>;
    'game-slider': ElementOf<Slider>;
    'game-select': ElementOf<Select>;
    'game-bar': ElementOf<Bar>;
    'game-dialog': ElementOf<Dialog>;
    'game-text-box': ElementOf<TextBox>;
    'game-text-area': ElementOf<TextArea>;
    'game-sprite': ElementOf<Sprite>;
  }
}

useTextEngine(FontWatcher);
useGpuRenderer(new WebGlRenderer());
useControls(HostControls);
mirrorWith(GameText, TextElement);
mirrorWith(Widget, WidgetElement);
mirrorWith(Control, ControlElement);
mirrorWith(TextField, FieldElement);
mirrorWith(Select, SelectElement);
mirrorWith(Dialog, DialogElement);
mirrorWith(Span, SpanElement);
defineKit([...builtInTypes, Span]);
