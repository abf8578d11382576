import { prop } from '../properties/prop.ts';
import { TextField } from './field/text-field.ts';

/** Several lines of text that the player types. */
export class TextArea extends TextField.with({
  /** How many lines high it is, unless it is given a height. */
  rows: prop.number(3, { min: 1, max: 1000, integer: true, units: {}, dirties: 'layout' }),
}) {
  static override readonly typeName: string = 'game-text-area';

  override get visibleLines(): number {
    return this.rows;
  }
}
