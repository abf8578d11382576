import { rowsWith } from '../properties/declaration.ts';
import { distanceKind, shareKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { artRow } from './art.ts';
import { decorationStore, nodeStore } from './stores.ts';
import { inheritedStyleRows } from './text-style.ts';

/** The properties of boxes, which the game has too. */
export const boxRows = {
  /** Room between its edge and its content, as the CSS shorthand. A size includes it. */
  padding: prop.insets(0, { store: nodeStore, dirties: 'layout' }),

  ...rowsWith(
    { store: decorationStore },
    {
      /** The colour behind its content. */
      background: prop.color(),
      /** An image that is stretched over its background. */
      backgroundImage: artRow({ spoken: true }),
      /** Nine-slice insets for that image: the corners keep their size. */
      backgroundSlice: prop.insets(0),
      /** How much larger than in their images the corners of its nine-slices are drawn. */
      imageScale: prop.of(shareKind, 1),
      /** `pixelated` enlarges its background image, and those of a control's parts, without smoothing. */
      imageRendering: prop.keyword(['auto', 'pixelated']),
      /** Unset, the border has the colour of text. */
      borderColor: prop.color(),
      /** The border is drawn inside the edge, and takes no room. */
      borderWidth: prop.of(distanceKind, 0),
      /** The radius of its corners. */
      radius: prop.of(distanceKind, 0),
      /** Cuts off what passes its edge, for the pointer too. */
      clip: prop.boolean(),
    },
  ),

  ...inheritedStyleRows,
};
