import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import type { Surface } from '../paint/painter.ts';
import type { TextEffects } from '../paint/shapes.ts';
import { rowsWith, type Declaration } from '../properties/declaration.ts';
import { distanceKind, numberKind } from '../properties/number-kinds.ts';
import { compound, prop } from '../properties/prop.ts';
import { keywordKind, stringKind } from '../properties/word-kinds.ts';
import { NODE } from '../scene/scene-node.ts';
import { layoutSetting, type HasNode } from '../scene/stores.ts';
import { Box } from './box.ts';
import { spansKind, type SpansInput, type TextSpan } from './text/spans.ts';
import { TextContent, type TextAlign } from './text/text-content.ts';
import { paintedText } from './text/text-painter.ts';

function contentOf(text: HasNode): TextContent {
  return text[NODE].algorithm as TextContent;
}

function wordsChanged(text: HasNode): void {
  contentOf(text).block = undefined;
  text[NODE].contentChanged();
}

function effectsChanged(text: HasNode): void {
  contentOf(text).painted = undefined;
}

function shownText(owner: HasNode): string {
  if (contentOf(owner).text === undefined) owner[NODE].stage?.platform.flush();
  const { text, spans = [] } = contentOf(owner);
  return text ?? spans.map((span) => span.text).join('');
}

const alignKind = keywordKind(['start', 'end', 'left', 'center', 'right'], { centre: 'center' });

function alignmentOf(align: TextAlign, rightToLeft: boolean): number {
  if (align === 'center') return 0.5;
  return align === 'right' || align === (rightToLeft ? 'start' : 'end') ? 1 : 0;
}

/** Text that wraps at its width, or at the room offered. */
export class GameText extends Box.with({
  ...rowsWith(
    { ...layoutSetting, dirties: 'paint', changed: wordsChanged },
    {
      /** Shown as it is, never parsed; `\n` breaks a line. Unset, the element's content is shown. */
      text: prop.of(stringKind, undefined, {
        show: shownText,
        spoken: true,
      }) as Declaration as Declaration<string, number, string>,
      /** Runs in different colours and fonts, shown when `text` is unset. An element's content sets it. */
      spans: compound<readonly TextSpan[] | undefined, SpansInput | string>(spansKind, undefined, {
        spoken: true,
      }),
      /** Breaks lines only at line breaks. */
      noWrap: prop.boolean(),
      /** Ends the text with an ellipsis after this many lines. With `no-wrap`, long lines get one too. */
      maxLines: prop.of(numberKind({ min: 1, integer: true, units: {} }), undefined),
      /** `start` and `end` follow the direction of the text's first letter. */
      textAlign: prop.of(alignKind, 'start', { changed: undefined }),
    },
  ),
  ...rowsWith(
    { changed: effectsChanged },
    {
      /** How far the outline reaches outside the letters. */
      outlineWidth: prop.of(distanceKind, 0),
      /** The colour of the outline. */
      outlineColor: prop.color('black'),
      /** Unset, there is no shadow. */
      shadowColor: prop.color(),
      /** Where the shadow falls. */
      shadowOffset: prop.vector(1),
      /** How far the shadow is blurred. */
      shadowBlur: prop.number(0, { min: 0, max: 100 }),
    },
  ),
}) {
  static override readonly typeName: string = 'game-text';

  override get accessibleText(): string {
    return this.text;
  }

  override createLayout(): LayoutAlgorithm {
    return new TextContent();
  }

  override paintContent(surface: Surface): void {
    const content = contentOf(this);
    const { block, laidOut } = content;
    if (block === undefined || laidOut === undefined) return;
    const style = surface.textStyle;
    if (content.painted?.laidOut !== laidOut || content.painted.style !== style) {
      content.painted = paintedText(block, laidOut, style, effectsOf(this));
    }
    const { left, top, right } = this[NODE].padding;
    const alignment = alignmentOf(content.textAlign, block.rightToLeft);
    content.painted.paint(surface, left, top, surface.width - left - right, alignment);
  }
}

function effectsOf(text: GameText): TextEffects | undefined {
  const { outlineWidth, shadowColor, shadowBlur } = text;
  if (outlineWidth === 0 && shadowColor === undefined) return undefined;
  const outlineColor = outlineWidth > 0 ? text.outlineColor : undefined;
  return {
    outlineColor,
    outlineWidth,
    shadowColor,
    shadowBlur,
    shadowOffset: text.getProperty('shadowOffset'),
  };
}
