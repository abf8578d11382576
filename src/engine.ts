import { builtInTypes } from './built-in-types.ts';
import { register } from './prefabs/registry.ts';

export { Scroll } from './controls/scroll.ts';
export * from './engine-core.ts';
export { GameText } from './objects/game-text.ts';
export { Sprite } from './objects/sprite.ts';
export { Span, type TextSpan } from './objects/text/spans.ts';
export { InputAction, InputAxis } from './objects/input-bindings.ts';
export type { SceneData } from './prefabs/file-format.ts';
export { Prefab } from './prefabs/prefab.ts';
export { loadScene, saveScene } from './prefabs/scenes.ts';

for (const type of builtInTypes) register(type.typeName, type);
