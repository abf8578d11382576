import type { LayoutAlgorithm, LayoutNode } from '../../layout/layout-node.ts';
import { Pass } from '../../layout/sizing.ts';
import type { Space } from '../../layout/space.ts';
import { fitOwnContent } from '../../layout/stack-layout.ts';
import { BoundedCache } from '../../platform/bounded-cache.ts';
import { estimatedText } from '../../platform/estimated-text.ts';
import type { TextStyle } from '../../platform/text-engine.ts';
import type { SceneNode } from '../../scene/scene-node.ts';
import { textStyleOf } from '../../scene/text-style.ts';
import type { TextSpan } from './spans.ts';
import { TextBlock, type TextLines } from './text-block.ts';
import type { PaintedText } from './text-painter.ts';

export type TextAlign = 'start' | 'end' | 'left' | 'center' | 'right';

/** Counts and captions repeat, so short plain texts of one style share their measurements and shapes. */
const labelsByStyle = new WeakMap<TextStyle, BoundedCache<string, TextBlock>>();
const LONGEST_SHARED = 24;

/** A text object's values, its lines, and its part in layout. */
export class TextContent implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = true;
  readonly wraps = true;

  text: string | undefined = undefined;
  spans: readonly TextSpan[] | undefined = undefined;
  noWrap = false;
  maxLines: number | undefined = undefined;
  textAlign: TextAlign = 'start';

  /** Undefined after a change to the values above, until the next layout. */
  block: TextBlock | undefined = undefined;
  laidOut: TextLines | undefined = undefined;
  painted: PaintedText | undefined = undefined;
  private style: TextStyle | undefined = undefined;

  arrange(node: LayoutNode, space: Space): void {
    const block = this.measure(node as SceneNode);
    const lines = block.linesFor(space.x.room);
    if (block.isLimitedBy(space.x.room)) space.x.isBound = true;
    if (space.pass === Pass.Layout) this.laidOut = lines;
    fitOwnContent(node, space, lines.width, lines.height);
  }

  baseline(): number | undefined {
    return this.laidOut?.lines[0]?.baseline;
  }

  private measure(node: SceneNode): TextBlock {
    const style = textStyleOf(node);
    if (this.block !== undefined && style === this.style) return this.block;
    this.style = style;
    const { text, spans = [], noWrap, maxLines } = this;
    const engine = node.stage?.platform.text ?? estimatedText;
    const make = (): TextBlock =>
      new TextBlock(engine, text === undefined ? spans : [{ text }], style, !noWrap, maxLines);
    const label =
      text ?? (spans.length === 1 && Object.keys(spans[0]).length === 1 ? spans[0].text : undefined);
    if (label === undefined || label.length > LONGEST_SHARED || noWrap || maxLines !== undefined)
      return (this.block = make());
    let labels = labelsByStyle.get(style);
    if (labels === undefined) labelsByStyle.set(style, (labels = new BoundedCache(1024)));
    return (this.block = labels.get(label) ?? labels.set(label, make()));
  }
}
