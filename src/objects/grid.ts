import type { Vector } from '../geometry/vector.ts';
import { GridLayout, type Corner } from '../layout/grid-layout.ts';
import { rowsWith } from '../properties/declaration.ts';
import { outOfRange, wrongType, type Kind } from '../properties/kind.ts';
import { numberKind } from '../properties/number-kinds.ts';
import { compound, prop, type VectorInput } from '../properties/prop.ts';
import { namedPoint, sizePairKind } from '../properties/shape-kinds.ts';
import { keywordKind } from '../properties/word-kinds.ts';
import { layoutSetting } from '../scene/stores.ts';
import { Box } from './box.ts';

const cornerKind: Kind<Corner> = {
  ...keywordKind(['top-left', 'top-right', 'bottom-left', 'bottom-right']),
  parse(input) {
    const point = namedPoint(input);
    if (point === undefined || point.x === 0.5 || point.y === 0.5) throw wrongType();
    return `${point.y === 0 ? 'top' : 'bottom'}-${point.x === 0 ? 'left' : 'right'}`;
  },
};

const lineCountKind = numberKind({ min: 1, max: 1_000_000, integer: true, units: {} });

function unless(other: 'columns' | 'rows') {
  return (grid: Record<typeof other, number | undefined>): void => {
    if (grid[other] !== undefined) throw outOfRange(`either columns or rows, but ${other} is set too`);
  };
}

/** Equal cells in rows and columns, as Unity's GridLayoutGroup. */
export class Grid extends Box.with(
  rowsWith(layoutSetting, {
    /** The size that every child is forced to. */
    cellSize: compound<Vector, VectorInput>(sizePairKind, 100),
    /** The room between cells. */
    spacing: prop.vector(0),
    /** The corner of the first child. */
    startCorner: prop.of(cornerKind, 'top-left'),
    /** The direction that children fill first. */
    startAxis: prop.keyword(['horizontal', 'vertical']),
    /** Where the block of cells goes, when there is room to spare. */
    childAlignment: prop.point('top-left'),
    /** A fixed number of columns. It cannot be set along with `rows`. */
    columns: prop.of(lineCountKind, undefined, { check: unless('rows') }),
    /** A fixed number of rows. It cannot be set along with `columns`. */
    rows: prop.of(lineCountKind, undefined, { check: unless('columns') }),
  }),
) {
  static override readonly typeName: string = 'game-grid';

  override createLayout(): GridLayout {
    return new GridLayout();
  }
}
