import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import type { Surface } from '../paint/painter.ts';
import { NODE } from '../scene/scene-node.ts';
import { Box } from './box.ts';
import { TextContent } from './text/text-content.ts';
import { textContentOf, textRows } from './text/text-rows.ts';

/** Text that wraps at its width, or at the room offered. */
export class GameText extends Box.with(textRows) {
  static override readonly typeName: string = 'game-text';

  override get accessibleText(): string {
    return this.text;
  }

  override createLayout(): LayoutAlgorithm {
    return new TextContent();
  }

  override paintContent(surface: Surface): void {
    const { left, top, right } = this[NODE].padding;
    textContentOf(this).paint(surface, left, top, surface.width - left - right, this);
  }
}
