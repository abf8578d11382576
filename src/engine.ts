export * from './engine-core.ts';
export { GameText } from './objects/game-text.ts';
export { Sprite } from './objects/sprite.ts';
export { Span, type TextSpan } from './objects/text/spans.ts';
export { InputAction, InputAxis } from './objects/input-bindings.ts';
export type { SceneData } from './prefabs/file-format.ts';
export { Prefab } from './prefabs/prefab.ts';
export { loadScene, saveScene } from './prefabs/scenes.ts';
