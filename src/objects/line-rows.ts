import { rowsWith } from '../properties/declaration.ts';
import { offsetKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { keywordKind } from '../properties/word-kinds.ts';
import { crossAlignmentKind, EDGE_ALIASES } from '../scene/object-rows.ts';
import { layoutSetting } from '../scene/stores.ts';

const mainAlignmentKind = keywordKind(
  ['start', 'end', 'center', 'space-between', 'space-around', 'space-evenly'],
  EDGE_ALIASES,
);

/** The properties of rows, columns and wraps. */
export const lineRows = rowsWith(layoutSetting, {
  /** The room between children. The `space-*` alignments ignore it. */
  gap: prop.of(offsetKind, 0),
  /** Where the children go along the line, when there is room to spare. */
  mainAxisAlignment: prop.of(mainAlignmentKind, 'start'),
  /** Where each child goes across the line. */
  crossAxisAlignment: prop.of(crossAlignmentKind, 'start'),
});
