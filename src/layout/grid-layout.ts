import { ORIGIN, type Vector } from '../geometry/vector.ts';
import type { LayoutAlgorithm, LayoutNode } from './layout-node.ts';
import { Mode, Pass } from './sizing.ts';
import type { Space } from './space.ts';

export type Corner = 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

const TOLERANCE = 0.001;

function span(cells: number, cell: number, spacing: number): number {
  return cells === 0 ? 0 : cells * cell + (cells - 1) * spacing;
}

function cellsIn(length: number, cell: number, spacing: number): number {
  if (cell + spacing <= 0) return Infinity;
  return Math.max(1, Math.floor((length + spacing + TOLERANCE) / (cell + spacing)));
}

/** Equal cells, by the rules of Unity's GridLayoutGroup. */
export class GridLayout implements LayoutAlgorithm {
  readonly placesPivots = false;
  readonly sizesItself = true;
  readonly wraps = true;
  cellSize: Vector = ORIGIN;
  spacing: Vector = ORIGIN;
  startCorner: Corner = 'top-left';
  startAxis: 'horizontal' | 'vertical' = 'horizontal';
  childAlignment: Vector = ORIGIN;
  columns: number | undefined = undefined;
  rows: number | undefined = undefined;

  arrange(node: LayoutNode, space: Space): void {
    let count = 0;
    for (let child = node.first; child !== undefined; child = child.next) if (child.inFlow) count++;

    const { cellSize, spacing } = this;
    const width = space.x.fit(span(this.contentColumns(count, space), cellSize.x, spacing.x));
    const columnsHeld = cellsIn(width, cellSize.x, spacing.x);
    const contentRows = this.rows ?? Math.ceil(count / (this.columns ?? Math.min(columnsHeld, count || 1)));
    const height = space.y.fit(span(contentRows, cellSize.y, spacing.y));
    if (space.pass === Pass.Layout && count > 0) this.place(node, space, count, width, height);
  }

  private contentColumns(count: number, { x, y }: Space): number {
    const { cellSize, spacing } = this;
    if (this.columns !== undefined) return this.columns;
    if (this.rows !== undefined) return Math.ceil(count / this.rows);
    if (this.startAxis === 'vertical' && y.isDefinite) {
      return Math.ceil(count / Math.min(cellsIn(y.inner, cellSize.y, spacing.y), count || 1));
    }
    const square = Math.ceil(Math.sqrt(count));
    const held = cellsIn(x.room, cellSize.x, spacing.x);
    if (held < square) x.isBound = true;
    return Math.min(square, held);
  }

  /** A "line" runs along the start axis. */
  private place(node: LayoutNode, space: Space, count: number, width: number, height: number): void {
    const { cellSize, spacing, childAlignment } = this;
    const horizontal = this.startAxis === 'horizontal';
    const fixedPerLine = horizontal ? this.columns : this.rows;
    const fixedLines = horizontal ? this.rows : this.columns;
    const held = horizontal ? cellsIn(width, cellSize.x, spacing.x) : cellsIn(height, cellSize.y, spacing.y);
    const perLine = Math.min(count, fixedPerLine ?? (fixedLines ? Math.ceil(count / fixedLines) : held));
    const lineCount = Math.min(count, fixedLines ?? Math.ceil(count / perLine));

    const columns = horizontal ? perLine : lineCount;
    const rows = horizontal ? lineCount : perLine;
    const left = node.padding.left + childAlignment.x * (width - span(columns, cellSize.x, spacing.x));
    const top = node.padding.top + childAlignment.y * (height - span(rows, cellSize.y, spacing.y));
    const fromRight = this.startCorner.endsWith('right');
    const fromBottom = this.startCorner.startsWith('bottom');

    let line = 0;
    let inLine = 0;
    let unplaced = count;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const column = horizontal ? inLine : line;
      const row = horizontal ? line : inLine;
      space.size(child, Pass.Layout, Mode.Forced, cellSize.x, Mode.Forced, cellSize.y);
      child.left = left + (fromRight ? columns - 1 - column : column) * (cellSize.x + spacing.x);
      child.top = top + (fromBottom ? rows - 1 - row : row) * (cellSize.y + spacing.y);
      inLine++;
      unplaced--;
      // Every later line must still get a child.
      if (inLine === perLine || unplaced === lineCount - 1 - line) {
        line++;
        inLine = 0;
      }
    }
  }
}
