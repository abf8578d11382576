export * from './engine-core.ts';
export { GameText } from './objects/game-text.ts';
export { Sprite } from './objects/sprite.ts';
export { Span, type TextSpan } from './objects/text/spans.ts';
