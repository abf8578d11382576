import { FlexLayout } from '../layout/flex-layout.ts';
import { Box } from './box.ts';
import { lineRows } from './line-rows.ts';

/** Lines its children up from left to right. */
export class Row extends Box.with(lineRows) {
  static override readonly typeName: string = 'game-row';

  override createLayout(): FlexLayout {
    return new FlexLayout(true);
  }
}
