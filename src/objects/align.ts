import { AlignLayout } from '../layout/align-layout.ts';
import { rowsWith } from '../properties/declaration.ts';
import { shareKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { layoutSetting } from '../scene/stores.ts';
import { SingleChildBox } from './single-child-box.ts';

/** Fills the room offered, and puts its child at a point of it. */
export class Align extends SingleChildBox.with(
  rowsWith(layoutSetting, {
    /** Where the child goes. */
    alignment: prop.point('top-left'),
    /** Makes its width this many times the child's, in place of the room offered. */
    widthFactor: prop.of(shareKind, undefined),
    /** Makes its height this many times the child's, in place of the room offered. */
    heightFactor: prop.of(shareKind, undefined),
    /** Puts the child's own pivot on the alignment point. */
    keepChildPivot: prop.boolean(),
  }),
) {
  static override readonly typeName: string = 'game-align';

  override createLayout(): AlignLayout {
    return new AlignLayout();
  }
}
