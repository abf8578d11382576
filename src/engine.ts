import { builtInTypes } from './built-in-types.ts';
import { register } from './prefabs/registry.ts';

export { Bar } from './controls/bar.ts';
export { Button } from './controls/button.ts';
export { Control, type InteractionState } from './controls/control.ts';
export { Dialog } from './controls/dialog.ts';
export { Scroll } from './controls/scroll.ts';
export { Select } from './controls/select.ts';
export { Slider } from './controls/slider.ts';
export { TextArea } from './controls/text-area.ts';
export { TextBox } from './controls/text-box.ts';
export { Toggle } from './controls/toggle.ts';

export { Draggable, type Drag } from './controls/drag/draggable.ts';
export { DropTarget } from './controls/drag/drop-target.ts';
export { List, type ListRange } from './controls/list.ts';
export { Skin } from './controls/skin.ts';
export { Tooltip } from './controls/tooltip.ts';
export * from './engine-core.ts';
export { Animator } from './animation/animator.ts';
export { SpriteAnimation } from './animation/sprite-animation.ts';
export { AudioGroup } from './audio/audio-group.ts';
export { AudioSource } from './audio/audio-source.ts';
export { Camera } from './objects/camera.ts';
export { Tilemap } from './objects/tilemap.ts';
export { World } from './objects/world.ts';

export { GameText } from './objects/game-text.ts';
export { Sprite } from './objects/sprite.ts';
export { Span, type TextSpan } from './objects/text/spans.ts';
export { InputAction, InputAxis } from './objects/input-bindings.ts';
export type { SceneData } from './prefabs/file-format.ts';
export { Prefab } from './prefabs/prefab.ts';
export { loadScene, saveScene } from './prefabs/scenes.ts';

for (const type of builtInTypes) register(type.typeName, type);
