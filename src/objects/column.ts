import { FlexLayout } from '../layout/flex-layout.ts';
import { Box } from './box.ts';
import { lineRows } from './line-rows.ts';

/** Lines its children up from top to bottom. */
export class Column extends Box.with(lineRows) {
  static override readonly typeName: string = 'game-column';

  override createLayout(): FlexLayout {
    return new FlexLayout(false);
  }
}
