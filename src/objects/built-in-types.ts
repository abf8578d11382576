import { GameText } from './game-text.ts';
import { InputAction, InputAxis } from './input-bindings.ts';
import { layoutTypes } from './layout-types.ts';
import { Sprite } from './sprite.ts';

/** Every object and component of the kit. A class in this list has a tag, and can be saved. */
export const builtInTypes = [...layoutTypes, GameText, Sprite, InputAction, InputAxis] as const;
