import { expect } from 'chai';
import { Box, Grid, Row } from '../../../src/engine.ts';
import { expectBox, inGame } from '../../support/engine.js';

function grid(count, properties, size) {
  return inGame(
    new Grid(
      { cellSize: 10, ...properties },
      Array.from({ length: count }, () => new Box()),
    ),
    size,
  );
}

/** Each child's column and row, for cells of 10 with no spacing. */
function cells(parent) {
  return parent.children.map(({ rect }) => `${rect.x / 10},${rect.y / 10}`).join(' ');
}

describe('Grid', () => {
  it('has cells of 100 by default, and a size of 0 when empty', () => {
    expectBox(grid(1, { cellSize: undefined }), [0, 0, 100, 100]);
    expectBox(grid(0, { spacing: 5 }), [0, 0, 0, 0]);
  });

  it('spans fixed columns or rows, even ones that it does not fill', () => {
    expectBox(grid(7, { columns: 3, cellSize: '20 10', spacing: '2 4', padding: 1 }), [0, 0, 66, 40]);
    expectBox(grid(7, { rows: 2 }), [0, 0, 40, 20]);
    expectBox(grid(1, { columns: 4 }), [0, 0, 40, 10]);
  });

  it('refuses both columns and rows, and fewer than 1', () => {
    expect(() => new Grid({ columns: 2, rows: 2 })).to.throw(RangeError, 'either columns or rows');
    expect(() => new Grid({ columns: 0 })).to.throw(RangeError, 'columns=0');
  });

  it('is about square, or as wide as the room holds', () => {
    expectBox(grid(10), [0, 0, 40, 30]);
    expectBox(grid(10, {}, { width: 25, height: 9 }), [0, 0, 20, 50]);
    expectBox(grid(2, {}, { width: 1, height: 1 }), [0, 0, 10, 20]);
    expectBox(inGame(new Row({}, [grid(10)]), { width: 25, height: 9 }), [0, 0, 40, 30]);
  });

  it('fills the width that it ends up with', () => {
    expect(cells(grid(4, { width: 29.9995 }))).to.equal('0,0 1,0 2,0 0,1');
    expect(cells(grid(4, { width: 29.99 }))).to.equal('0,0 1,0 0,1 1,1');
    expectBox(grid(4, { minWidth: 45 }), [0, 0, 45, 10]);
  });

  it('holds any number when a cell and its spacing come to nothing', () => {
    expect(cells(grid(3, { width: 5, spacing: -10 }))).to.equal('0,0 0,0 0,0');
  });

  it('fills columns first with a vertical start, and is as wide as its height needs', () => {
    const parent = grid(5, { startAxis: 'vertical', height: 25 });
    expect(cells(parent)).to.equal('0,0 0,1 1,0 1,1 2,0');
    expectBox(parent, [0, 0, 30, 25]);
  });

  it('leaves a child for every later fixed line', () => {
    expect(cells(grid(8, { rows: 5 }))).to.equal('0,0 1,0 0,1 1,1 0,2 1,2 0,3 0,4');
    expect(cells(grid(5, { columns: 4, startAxis: 'vertical' }))).to.equal('0,0 0,1 1,0 2,0 3,0');
    expect(cells(grid(2, { rows: 5 }))).to.equal('0,0 0,1');
  });

  it('places the block in use as a whole', () => {
    expect(cells(grid(2, { width: 60, height: 50, childAlignment: 'MiddleCenter' }))).to.equal('2,2 3,2');
    expect(cells(grid(3, { width: 10, height: 10, columns: 3, childAlignment: 'LowerRight' }))).to.equal(
      '-2,0 -1,0 0,0',
    );
  });

  it('mirrors inside the block by the start corner', () => {
    expect(cells(grid(3, { width: 90, columns: 2, startCorner: 'UpperRight' }))).to.equal('1,0 0,0 1,1');
    expect(cells(grid(3, { columns: 2, startCorner: 'left bottom' }))).to.equal('0,1 1,1 0,0');
  });

  it('gives a hidden child no cell', () => {
    const parent = grid(3, { columns: 3 });
    parent.children[0].hidden = true;
    expectBox(parent.children[2], [10, 0, 10, 10]);
  });
});
