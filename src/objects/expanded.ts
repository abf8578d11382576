import { shareKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { Padding } from './padding.ts';

/** Takes the free room of a row or column and hands it to its child. Empty, it is a spacer. */
export class Expanded extends Padding.with({
  /** Its share of the free room. */
  flex: prop.of(shareKind, 1),
  /** Forces the child to the room inside, on each axis where the size is definite. */
  inflateChild: prop.boolean(true),
}) {
  static override readonly typeName: string = 'game-expanded';
}
