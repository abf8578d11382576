import { Scroll } from './controls/scroll.ts';
import { GameText } from './objects/game-text.ts';
import { InputAction, InputAxis } from './objects/input-bindings.ts';
import { layoutTypes } from './objects/layout-types.ts';
import { Sprite } from './objects/sprite.ts';

/** Every object and component of the kit. A class in this list has a tag, and can be saved. */
export const builtInTypes = [...layoutTypes, GameText, Sprite, Scroll, InputAction, InputAxis] as const;
