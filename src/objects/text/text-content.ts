import type { Vector } from '../../geometry/vector.ts';
import type { LayoutAlgorithm, LayoutNode } from '../../layout/layout-node.ts';
import { Pass } from '../../layout/sizing.ts';
import type { Space } from '../../layout/space.ts';
import { fitOwnContent } from '../../layout/stack-layout.ts';
import type { Surface } from '../../paint/painter.ts';
import type { TextEffects } from '../../paint/shapes.ts';
import { BoundedCache } from '../../platform/bounded-cache.ts';
import type { TextStyle } from '../../platform/text-engine.ts';
import type { SceneNode } from '../../scene/scene-node.ts';
import { textEngineOf, textStyleOf } from '../../scene/text-style.ts';
import type { TextSpan } from './spans.ts';
import { LONGEST_LABEL, TextBlock, type TextLines } from './text-block.ts';
import { paintedText, type PaintedText } from './text-painter.ts';

export type TextAlign = 'start' | 'end' | 'left' | 'center' | 'right';

/** Counts and captions repeat, so short plain texts of one style share their measurements and shapes. */
const labelsByStyle = new WeakMap<TextStyle, BoundedCache<string, TextBlock>>();

export interface EffectSettings {
  readonly outlineWidth: number;
  readonly outlineColor: string;
  readonly shadowColor: string | undefined;
  readonly shadowBlur: number;
  readonly shadowOffset: unknown;
}

function effectsOf(settings: EffectSettings): TextEffects | undefined {
  const { outlineWidth, shadowColor } = settings;
  if (outlineWidth === 0 && shadowColor === undefined) return undefined;
  const outlineColor = outlineWidth > 0 ? settings.outlineColor : undefined;
  const shadowOffset = settings.shadowOffset as Vector;
  return { outlineColor, outlineWidth, shadowColor, shadowBlur: settings.shadowBlur, shadowOffset };
}

/** The part of the spare room that goes to the left of a line. */
export function alignmentOf(align: TextAlign, rightToLeft: boolean): number {
  if (align === 'center') return 0.5;
  return align === 'right' || align === (rightToLeft ? 'start' : 'end') ? 1 : 0;
}

/** A text object's values, its lines, and its part in layout. */
export class TextContent implements LayoutAlgorithm {
  readonly placesPivots: boolean = true;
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

  /** Draws the lines that were last laid out, aligned in a width. */
  paint(surface: Surface, left: number, top: number, width: number, effects?: EffectSettings): void {
    const { block, laidOut } = this;
    if (block === undefined || laidOut === undefined) return;
    const style = surface.textStyle;
    if (this.painted?.laidOut !== laidOut || this.painted.style !== style) {
      this.painted = paintedText(block, laidOut, style, effects && effectsOf(effects));
    }
    this.painted.paint(surface, left, top, width, alignmentOf(this.textAlign, block.rightToLeft));
  }

  protected measure(node: SceneNode): TextBlock {
    const style = textStyleOf(node);
    if (this.block !== undefined && style === this.style) return this.block;
    this.style = style;
    const { text, spans = [], noWrap, maxLines } = this;
    const engine = textEngineOf(node);
    const make = (): TextBlock =>
      new TextBlock(engine, text === undefined ? spans : [{ text }], style, !noWrap, maxLines);
    const label =
      text ?? (spans.length === 1 && Object.keys(spans[0]).length === 1 ? spans[0].text : undefined);
    if (label === undefined || label.length > LONGEST_LABEL || noWrap || maxLines !== undefined)
      return (this.block = make());
    let labels = labelsByStyle.get(style);
    if (labels === undefined) labelsByStyle.set(style, (labels = new BoundedCache(1024)));
    return (this.block = labels.get(label) ?? labels.set(label, make()));
  }
}
