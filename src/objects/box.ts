import { boxRows } from '../scene/box-rows.ts';
import { GameObject } from '../scene/game-object.ts';

/** An object with padding, a background and a border. */
export class Box extends GameObject.with(boxRows) {
  static override readonly typeName: string = 'game-box';
}
