import { expect } from 'chai';
import { Box, Column, Expanded, GameText, Row, Wrap } from '../../../src/engine.ts';
import { box, boxOf, childParts, expectBox, expectNear, inGame } from '../../support/engine.js';

for (const [Line, main, cross, start, crossStart] of [
  [Row, 'width', 'height', 'x', 'y'],
  [Column, 'height', 'width', 'y', 'x'],
]) {
  const item = (length, thickness = 10, properties = {}) =>
    new Box({ [main]: length, [cross]: thickness, ...properties });
  const line = (properties, ...children) => inGame(new Line(properties, children));

  describe(Line.typeName, () => {
    it('is the sum of its children and gaps along, and the largest across', () => {
      const { rect } = line({ gap: 5 }, item(10, 30), item(20), item(99, 99, { hidden: true }));
      expect([rect[main], rect[cross]]).to.deep.equal([35, 30]);
    });

    for (const [alignment, starts] of Object.entries({
      start: [0, 26, 52],
      end: [48, 74, 100],
      center: [24, 50, 76],
      'space-between': [0, 50, 100],
      'space-around': [10, 50, 90],
      'space-evenly': [15, 50, 85],
    })) {
      it(`aligns to ${alignment}`, () => {
        const parent = line(
          { [main]: 120, gap: 6, mainAxisAlignment: alignment },
          item(20),
          item(20),
          item(20),
        );
        expectNear(childParts(parent, start), starts);
      });
    }

    it('puts one child at the start under space-between, and in the middle under the others', () => {
      const starts = ['space-between', 'space-around', 'space-evenly'].map(
        (mainAxisAlignment) => line({ [main]: 100, mainAxisAlignment }, item(20)).children[0].rect[start],
      );
      expect(starts).to.deep.equal([0, 40, 40]);
    });

    it('never shrinks children, and overflows by the alignment', () => {
      const startsOf = (mainAxisAlignment) =>
        childParts(line({ [main]: 50, gap: 10, mainAxisAlignment }, item(40), item(40)), start);
      expect(['center', 'end', 'space-evenly'].map(startsOf)).to.deep.equal([
        [-20, 30],
        [-40, 10],
        [0, 40],
      ]);
    });

    it('shares out what is left by flex, with the gap and no space-*', () => {
      const parent = line(
        { [main]: 200, gap: 10, mainAxisAlignment: 'space-around' },
        item(500, 10, { flex: 1 }),
        item(60),
        item(undefined, 10, { flex: 3 }),
      );
      expect(childParts(parent, main)).to.deep.equal([30, 60, 90]);
      expect(childParts(parent, start)).to.deep.equal([0, 40, 110]);
    });

    it('gives a flexing child at least 0', () => {
      expect(childParts(line({ [main]: 50 }, item(80), item(9, 9, { flex: 1 })), main)).to.deep.equal([
        80, 0,
      ]);
    });

    it('neither flexes nor aligns without a definite size', () => {
      const parent = line(
        { gap: 4, mainAxisAlignment: 'space-between' },
        item(10, 10, { flex: 1 }),
        item(10),
      );
      expect(childParts(parent, start)).to.deep.equal([0, 14]);
      Object.assign(parent, { mainAxisAlignment: 'end', [main === 'width' ? 'maxWidth' : 'maxHeight']: 12 });
      expect(childParts(parent, start)).to.deep.equal([0, 14]);
    });

    it('aligns the room that a min size adds', () => {
      const parent = line(
        { [main === 'width' ? 'minWidth' : 'minHeight']: 100, gap: 4, mainAxisAlignment: 'end' },
        item(10),
        item(10),
      );
      expect(childParts(parent, start)).to.deep.equal([76, 90]);
    });

    it('counts percentages against its inner size', () => {
      expect(childParts(line({ [main]: 220, padding: 10 }, item('25%')), main)).to.deep.equal([50]);
    });

    it('aligns across, and lets a child choose for itself', () => {
      const children = [
        item(5),
        item(5, 10, { alignSelf: 'end' }),
        item(5, 10, { alignSelf: 'start' }),
        item(5, 70),
      ];
      expect(
        childParts(line({ [cross]: 50, crossAxisAlignment: 'center' }, ...children), crossStart),
      ).to.deep.equal([20, 40, 0, -10]);
    });

    it('stretches every child, sized or not', () => {
      const parent = line({ [cross]: 50, padding: 5, crossAxisAlignment: 'stretch' }, item(5, 99), new Box());
      expect(childParts(parent, cross)).to.deep.equal([40, 40]);
      parent[cross] = undefined;
      expect(childParts(parent, cross)).to.deep.equal([99, 99]);
    });

    it('takes an empty Expanded as a spacer, and inflates the child of a full one', () => {
      const inner = item(1, 1);
      const parent = line({ [main]: 100 }, item(10), new Expanded(), new Expanded({ flex: 2 }, [inner]));
      expect([inner.rect[start], inner.rect[main]]).to.deep.equal([40, 60]);
      expect(childParts(parent, main)).to.deep.equal([10, 30, 60]);
    });

    it('keeps its order whatever the priorities', () => {
      expect(childParts(line({}, item(10, 10, { priority: 9 }), item(10)), start)).to.deep.equal([0, 10]);
    });
  });
}

// With no host, each character is half an em wide, and a line is 1.2 em high with its baseline at 0.9 em.
describe('text in rows and columns', () => {
  const text = (properties) => new GameText({ text: 'aaaa bbbb cccc dddd', fontSize: 20, ...properties });

  it('wraps in a row only with flex', () => {
    const row = inGame(new Row({ width: 100 }, [text()]));
    expectBox(row.children[0], [0, 0, 190, 24]);
    row.children[0].flex = 1;
    expectBox(row.children[0], [0, 0, 100, 48]);
  });

  it('caps a stretched width at the room offered', () => {
    const column = inGame(new Column({ crossAxisAlignment: 'stretch' }, [text(), box(5, 5)]), {
      width: 120,
      height: 600,
    });
    expect(childParts(column, 'width')).to.deep.equal([120, 120]);
    column.game.resize(500, 600);
    expect(childParts(column, 'width')).to.deep.equal([190, 190]);
  });

  it('stretches a row to the height of wrapped text', () => {
    const row = inGame(
      new Row({ width: 110, crossAxisAlignment: 'stretch' }, [box(10, 1), text({ flex: 1 })]),
    );
    expect(childParts(row, 'height')).to.deep.equal([48, 48]);
  });

  it('rewraps a stretching column, then returns exactly', () => {
    const column = inGame(new Column({ width: 300, crossAxisAlignment: 'stretch' }, [text(), text()]));
    const before = column.children.map(boxOf);
    column.width = 150;
    expectBox(column.children[1], [0, 48, 150, 48]);
    column.width = 300;
    expect(column.children.map(boxOf)).to.deep.equal(before);
  });

  it('lines up first baselines, with what has no text at the top', () => {
    const nested = new Column({ width: 200, height: 40, padding: 3 }, [box(5, 7), text({ fontSize: 10 })]);
    const row = inGame(
      new Row({ crossAxisAlignment: 'baseline' }, [text({ fontSize: 40 }), nested, box(5, 5)]),
    );
    expectNear(childParts(row, 'y'), [0, 17, 0]);
    expectNear([row.rect.height], [57]);
    nested.children[0].height = 17;
    expectNear(childParts(row, 'y'), [0, 7, 0]);
  });

  it('takes baseline as start in a column', () => {
    const column = inGame(new Column({ crossAxisAlignment: 'baseline' }, [text(), text({ fontSize: 9 })]));
    expect(childParts(column, 'x')).to.deep.equal([0, 0]);
  });
});

describe('Wrap', () => {
  const wrap = (properties, ...sizes) =>
    inGame(
      new Wrap(
        properties,
        sizes.map(([width, height]) => box(width, height)),
      ),
    );

  it('starts a line when the next child would pass the room, and is as wide as its widest line', () => {
    const parent = wrap({ maxWidth: 100, gap: 10 }, [45, 10], [45, 20], [30, 5], [70, 5], [150, 1]);
    expect(parent.children.map((child) => boxOf(child).slice(0, 2))).to.deep.equal([
      [0, 0],
      [55, 0],
      [0, 30],
      [0, 45],
      [0, 60],
    ]);
    expectBox(wrap({ maxWidth: 100, gap: 10, lineGap: 2 }, [40, 10], [40, 10], [40, 10]), [0, 0, 90, 22]);
  });

  it('aligns each line as a row', () => {
    const parent = wrap(
      { width: 100, mainAxisAlignment: 'end', crossAxisAlignment: 'center' },
      [40, 10],
      [40, 30],
      [40, 10],
    );
    expect(parent.children.map((child) => boxOf(child).slice(0, 2))).to.deep.equal([
      [20, 10],
      [60, 0],
      [60, 30],
    ]);
    parent.crossAxisAlignment = 'stretch';
    expect(childParts(parent, 'height')).to.deep.equal([30, 30, 10]);
  });

  it('keeps thirds on one line', () => {
    expect(childParts(wrap({ width: 100 }, [100 / 3, 1], ['33.3334%', 1], [100 / 3, 1]), 'y')).to.deep.equal([
      0, 0, 0,
    ]);
  });
});
