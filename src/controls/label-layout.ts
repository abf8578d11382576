import type { Size } from '../geometry/rect.ts';
import type { LayoutNode } from '../layout/layout-node.ts';
import { Mode, Pass } from '../layout/sizing.ts';
import type { Space } from '../layout/space.ts';
import { alignmentOf, TextContent, type EffectSettings } from '../objects/text/text-content.ts';
import { textRows } from '../objects/text/text-rows.ts';
import type { Surface } from '../paint/painter.ts';
import { offsetKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import { layoutSetting, type HasNode } from '../scene/stores.ts';

const NOTHING: Size = { width: 0, height: 0 };

/** A control's content in one line: room for a mark, then its children, then its text. All are centred across. */
export class LabelLayout extends TextContent {
  override readonly placesPivots = false;
  gap = 8;
  /** Where layout put the text, from the control's corner. */
  textLeft = 0;
  textTop = 0;
  private paddingTop = 0;

  override arrange(node: LayoutNode, space: Space): void {
    const { x, y } = space;
    const { gap } = this;
    const block = this.measure(node as SceneNode);
    const mark = this.markOf(node as SceneNode);
    let used = mark.width > 0 ? mark.width + gap : 0;
    let tallest = mark.height;
    const lead = used;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const size = space.size(
        child,
        space.pass,
        Mode.Offered,
        Math.max(0, x.room - used),
        Mode.Offered,
        y.room,
      );
      used += size.sizeX + gap;
      tallest = Math.max(tallest, size.sizeY);
    }
    const room = Math.max(0, x.room - used);
    const lines = block.linesFor(room);
    if (block.isLimitedBy(room)) x.isBound = true;
    const total = lines.width > 0 ? used + lines.width : Math.max(0, used - gap);
    const least = this.leastSize(node as SceneNode);
    const width = x.fit(Math.max(total, least.width));
    const height = y.fit(Math.max(tallest, lines.height, least.height));
    if (space.pass !== Pass.Layout) return;

    const { padding } = node;
    let left =
      padding.left + lead + alignmentOf(this.textAlign, block.rightToLeft && lead === 0) * (width - total);
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      child.left = left;
      child.top = padding.top + (height - child.size.sizeY) / 2;
      left += child.size.sizeX + gap;
    }
    this.laidOut = lines;
    this.textLeft = left;
    this.paddingTop = padding.top;
    this.textTop = padding.top + (height - lines.height) / 2;
  }

  override baseline(): number | undefined {
    const own = super.baseline();
    return own === undefined ? undefined : own + this.textTop - this.paddingTop;
  }

  paintLabel(surface: Surface, effects: EffectSettings): void {
    this.paint(surface, this.textLeft, this.textTop, this.laidOut?.width ?? 0, effects);
  }

  protected leastSize(_node: SceneNode): Size {
    return NOTHING;
  }

  /** The room that it keeps at the start. */
  protected markOf(_node: SceneNode): Size {
    return NOTHING;
  }
}

/** The properties of a widget that has a label. */
export const labelRows = {
  ...textRows,
  /** Where its content goes, when there is room to spare. */
  textAlign: { ...textRows.textAlign, dirties: 'layout' as const },
  /** The room between its children and its text. */
  gap: prop.of(offsetKind, 8, layoutSetting),
};

export function labelOf({ [NODE]: node }: HasNode): LabelLayout {
  return node.algorithm as LabelLayout;
}
