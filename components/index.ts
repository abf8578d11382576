import type { AnimationClip } from '../src/animation/animation-clip.ts';
import type {
  AnimatorParameter,
  AnimatorState,
  AnimatorTransition,
} from '../src/animation/animator-items.ts';
import type { Animator } from '../src/animation/animator.ts';
import type { SpriteAnimation } from '../src/animation/sprite-animation.ts';
import type { AudioGroup } from '../src/audio/audio-group.ts';
import type { AudioSource } from '../src/audio/audio-source.ts';
import { FontWatcher } from '../src/browser/font-watcher.ts';
import { useGpuRenderer } from '../src/browser/renderer.ts';
import { webAudio } from '../src/browser/web-audio.ts';
import { WebGlRenderer } from '../src/browser/webgl/webgl-renderer.ts';
import { builtInTypes, itemTypes } from '../src/built-in-types.ts';
import type { Bar } from '../src/controls/bar.ts';
import type { Button } from '../src/controls/button.ts';
import { Control } from '../src/controls/control.ts';
import { Dialog } from '../src/controls/dialog.ts';
import type { Draggable } from '../src/controls/drag/draggable.ts';
import type { DropTarget } from '../src/controls/drag/drop-target.ts';
import { TextField } from '../src/controls/field/text-field.ts';
import { List } from '../src/controls/list.ts';
import { Select } from '../src/controls/select.ts';
import { Skin } from '../src/controls/skin.ts';
import type { Slider } from '../src/controls/slider.ts';
import type { TextArea } from '../src/controls/text-area.ts';
import type { TextBox } from '../src/controls/text-box.ts';
import type { Toggle } from '../src/controls/toggle.ts';
import type { Tooltip } from '../src/controls/tooltip.ts';
import { Widget } from '../src/controls/widget.ts';
import { GameText, Span, type InputAction, type InputAxis, type Scroll, type Sprite } from '../src/engine.ts';
import type { Camera } from '../src/objects/camera.ts';
import { Tilemap } from '../src/objects/tilemap.ts';
import type { World } from '../src/objects/world.ts';
import { Item } from '../src/properties/records-kind.ts';
import { ControlElement } from './controls/control-element.ts';
import { DialogElement } from './controls/dialog-element.ts';
import { FieldElement } from './controls/field-element.ts';
import { HostControls } from './controls/host-controls.ts';
import { ListElement } from './controls/list-element.ts';
import { SelectElement } from './controls/select-element.ts';
import { SkinElement } from './controls/skin-element.ts';
import { WidgetElement } from './controls/widget-element.ts';
import { defineKit } from './define-kit.ts';
import { mirrorWith, type ElementOf, type FieldsOfModel } from './define.ts';
import { useControls } from './host/control-support.ts';
import { useAudio, useTextEngine } from './host/host-platform.ts';
import { ItemElement } from './item-element.ts';
import { SpanElement } from './span-element.ts';
import { TextElement } from './text-element.ts';
import { TilemapElement } from './tilemap-element.ts';

export * from '../src/engine.ts';
export { define, type ElementOf } from './define.ts';
export type { GameCanvasElement } from './element-types.ts';
export { useAudioContext } from '../src/browser/web-audio.ts';
export { prefabFromTemplate } from './template-prefab.ts';

declare global {
  interface HTMLElementTagNameMap {
    'game-text': ElementOf<GameText>;
    'game-span': SpanElement & FieldsOfModel<Span>;
    'game-action': ElementOf<InputAction>;
    'game-axis': ElementOf<InputAxis>;
    'game-scroll': ElementOf<Scroll>;
    'game-list': ElementOf<List>;
    'game-tooltip': ElementOf<Tooltip>;
    'game-skin': ElementOf<Skin>;
    'game-draggable': ElementOf<Draggable>;
    'game-drop-target': ElementOf<DropTarget>;
    'game-world': ElementOf<World>;
    'game-camera': ElementOf<Camera>;
    'game-tilemap': ElementOf<Tilemap>;
    'game-sprite-animation': ElementOf<SpriteAnimation>;
    'game-animation-clip': ElementOf<AnimationClip>;
    'game-animator': ElementOf<Animator>;
    'game-animator-parameter': ElementOf<AnimatorParameter>;
    'game-animator-state': ElementOf<AnimatorState>;
    'game-animator-transition': ElementOf<AnimatorTransition>;
    'game-audio-source': ElementOf<AudioSource>;
    'game-audio-group': ElementOf<AudioGroup>;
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
useAudio(webAudio);
useControls(HostControls);
mirrorWith(GameText, TextElement);
mirrorWith(Widget, WidgetElement);
mirrorWith(Control, ControlElement);
mirrorWith(TextField, FieldElement);
mirrorWith(Select, SelectElement);
mirrorWith(Dialog, DialogElement);
mirrorWith(Tilemap, TilemapElement);
mirrorWith(Item, ItemElement);
mirrorWith(List, ListElement);
mirrorWith(Skin, SkinElement);
mirrorWith(Span, SpanElement);
defineKit([...builtInTypes, ...itemTypes, Span]);
