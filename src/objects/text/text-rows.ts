import { rowsWith, type Declaration } from '../../properties/declaration.ts';
import { distanceKind, numberKind } from '../../properties/number-kinds.ts';
import { compound, prop } from '../../properties/prop.ts';
import { keywordKind, stringKind } from '../../properties/word-kinds.ts';
import { NODE } from '../../scene/scene-node.ts';
import { layoutSetting, type HasNode } from '../../scene/stores.ts';
import { spansKind, type SpansInput, type TextSpan } from './spans.ts';
import type { TextContent } from './text-content.ts';

export function textContentOf(text: HasNode): TextContent {
  return text[NODE].algorithm as TextContent;
}

function wordsChanged(text: HasNode): void {
  textContentOf(text).block = undefined;
  text[NODE].contentChanged();
}

function effectsChanged(text: HasNode): void {
  textContentOf(text).painted = undefined;
}

function shownText(owner: HasNode): string {
  if (textContentOf(owner).text === undefined) owner[NODE].stage?.platform.flush();
  const { text, spans = [] } = textContentOf(owner);
  return text ?? spans.map((span) => span.text).join('');
}

const alignKind = keywordKind(['start', 'end', 'left', 'center', 'right'], { centre: 'center' });

/** The properties of what shows a text: a `GameText`, and the controls that have a label. */
export const textRows = {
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
};
