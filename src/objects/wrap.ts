import { WrapLayout } from '../layout/wrap-layout.ts';
import { offsetKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { layoutSetting } from '../scene/stores.ts';
import { Box } from './box.ts';
import { lineRows } from './line-rows.ts';

/** A row that starts a new line when the next child would not fit. */
export class Wrap extends Box.with({
  ...lineRows,
  /** The room between lines. Unset, it is `gap`. */
  lineGap: prop.of(offsetKind, undefined, layoutSetting),
}) {
  static override readonly typeName: string = 'game-wrap';

  override createLayout(): WrapLayout {
    return new WrapLayout();
  }
}
