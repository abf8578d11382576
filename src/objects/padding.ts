import { StackLayout } from '../layout/stack-layout.ts';
import { prop } from '../properties/prop.ts';
import { layoutSetting } from '../scene/stores.ts';
import { SingleChildBox } from './single-child-box.ts';

/** A box that exists for its padding. */
export class Padding extends SingleChildBox.with({
  /** Forces the child to the room inside, on each axis where the padding's own size is definite. */
  inflateChild: prop.boolean(false, layoutSetting),
}) {
  static override readonly typeName: string = 'game-padding';

  override createLayout(): StackLayout {
    return new StackLayout();
  }
}
