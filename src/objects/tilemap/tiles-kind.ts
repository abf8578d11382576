import { readJson } from '../../properties/json-kind.ts';
import { quote, wrongType, type Kind } from '../../properties/kind.ts';
import { checkGridSize, EMPTY, isTileId, LONGEST_SIDE_IN_TILES, TileGrid } from './tile-grid.ts';

const EXPECTED_ID = 'a whole number from 0 to 32767, or -1 for no tile';
/** A whole number as spreadsheets write it, in any quotes. */
const CELL = /^["']?\s*([+\-−–]?)\s*(\d+(?:[.,]\d*)?(?:e[+-]?\d+)?)\s*["']?$/i;
const BLANK = /^(""|'')?$/;

interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  readonly cells: () => ArrayLike<unknown>;
}

function readCell(cell: unknown): number {
  if (typeof cell !== 'string') return cell === null ? EMPTY : (cell as number);
  // Nearly every cell is plain digits.
  const plain = cell.length > 0 && cell.length < 3 ? Number(cell) : NaN;
  if (plain > 0 || plain === EMPTY || cell === '0') return plain;
  const text = cell.trim();
  const match = CELL.exec(text);
  const size = Number(match?.[2].replace(',', '.'));
  if (match) return match[1] === '' || match[1] === '+' ? size : 0 - size;
  return BLANK.test(text) ? EMPTY : NaN;
}

/** Commas, semicolons, tabs or spaces, whichever the text has. Blank lines are skipped. */
function linesOf(text: string): Line[] {
  const separator =
    [';', ',', '\t'].find((mark) => (mark === '\t' ? /\S *\t/.test(text) : text.includes(mark))) ?? /\s+/;
  const lines = text
    .split(/\r\n?|\n/, 2 * LONGEST_SIDE_IN_TILES + 8)
    .map((line, index) => ({ line, number: index + 1 }));
  const filled = lines.filter(({ line }) => !/^\s*("?sep=."?\s*)?$/i.test(line));
  // Spreadsheets pad with rows and columns of nothing, and Tiled ends each line but the last with a comma.
  while (/^[\s,;]*$/.test(filled.at(-1)?.line ?? '0')) filled.pop();
  const cellsOf = (line: string): string[] =>
    (separator === '\t' ? line : line.trim()).split(separator, 2 * LONGEST_SIDE_IN_TILES);
  const lengthOf = (cells: readonly string[]): number =>
    1 + cells.findLastIndex((cell) => !BLANK.test(cell.trim()));
  checkGridSize(0, filled.length);
  const columns = filled.reduce((most, { line }) => Math.max(most, lengthOf(cellsOf(line))), 0);
  return filled.map(({ line, number }) => ({ number, cells: () => cellsOf(line).slice(0, columns) }));
}

function gridFrom(lines: readonly Line[], noun: string): TileGrid {
  const columns = lines[0]?.cells().length ?? 0;
  checkGridSize(columns, lines.length);
  const grid = new TileGrid(columns, columns === 0 ? 0 : lines.length);
  lines.forEach(({ number, cells: read }, row) => {
    const cells = read();
    const ids = grid.row(row);
    for (let column = 0; column < Math.min(columns, cells.length); column++) {
      const id = readCell(cells[column]);
      if (!isTileId(id))
        throw wrongType(
          `${EXPECTED_ID}, but ${noun} ${number}, cell ${column + 1} is ${quote(cells[column])}`,
        );
      ids[column] = id;
    }
    if (cells.length !== columns)
      throw wrongType(
        `rows of one length, but ${noun} ${number} has ${cells.length} cells and ${noun} ${lines[0].number} has ${columns}`,
      );
  });
  return grid;
}

export const tilesKind: Kind<TileGrid> = {
  name: 'tiles',
  expected: 'tile ids as CSV text, or as an array of rows',
  parse(input) {
    if (input instanceof TileGrid) return input;
    if (typeof input === 'string' && !/^\s*\[/.test(input)) return gridFrom(linesOf(input), 'line');
    const rows = typeof input === 'string' ? readJson(input) : input;
    if (!Array.isArray(rows)) throw wrongType();
    checkGridSize(0, rows.length);
    const lines = Array.from(rows, (row: unknown, index) => {
      if (!Array.isArray(row) && !ArrayBuffer.isView(row))
        throw wrongType(`an array of rows, but row ${index + 1} is ${quote(row)}`);
      return { number: index + 1, cells: () => row as ArrayLike<unknown> };
    });
    return gridFrom(lines, 'row');
  },
  format: (grid) => grid.mapRows((row) => row.join()).join('\n'),
  equals: (a, b) =>
    a.columns === b.columns && a.rows === b.rows && a.cells.every((id, index) => id === b.cells[index]),
};
