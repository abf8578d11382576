import { expect } from 'chai';
import fc from 'fast-check';
import { Box, Column, Game, GameText, Padding, Row, Wrap } from '../../../src/engine.ts';
import { box, boxOf, expectNear, inGame } from '../../support/engine.js';
import { anyTree, anyWrite, build, copyOf, descendantsOf } from '../../support/random-trees.js';

let arrangements = 0;

function counting(Base) {
  return class extends Base {
    createLayout() {
      const layout = super.createLayout();
      const { arrange } = layout;
      layout.arrange = (...parameters) => {
        arrangements++;
        arrange.apply(layout, parameters);
      };
      return layout;
    }
  };
}

const [CountedRow, CountedColumn, CountedWrap, CountedPadding] = [Row, Column, Wrap, Padding].map(counting);

function workOf(game, change = () => {}) {
  arrangements = 0;
  change();
  boxOf(game);
  return arrangements;
}

describe('incremental layout', () => {
  it('grows a shrink-wrapped row with a child that was added late', () => {
    const row = inGame(new Row());
    expect(row.rect.width).to.equal(0);
    const child = row.add(box(20, 20));
    expect(row.rect.width).to.equal(20);
    child.width = 50;
    expect(row.rect.width).to.equal(50);
  });

  it('stops at a boundary, and does nothing for a transform or a second read', () => {
    const leaf = box(5, 5);
    const panel = new CountedRow({ width: 100, height: 100 }, [new CountedColumn({}, [leaf])]);
    const { game } = inGame(new CountedColumn({}, [panel, new CountedRow({}, [box(1, 1)])]));
    expect(workOf(game)).to.equal(4);
    expect(workOf(game)).to.equal(0);
    expect(workOf(game, () => Object.assign(leaf, { width: 6, height: 7 }))).to.equal(2);
    const moves = {
      x: 1,
      y: 2,
      rotation: 3,
      scale: 4,
      pivot: 'center',
      priority: 1,
      opacity: 0.5,
      color: 'red',
    };
    expect(workOf(game, () => Object.assign(leaf, moves))).to.equal(0);
  });

  it('comes to rest with a column that a padding inflates', () => {
    const column = new CountedColumn({}, [box(5, 5)]);
    const { game } = inGame(
      new CountedPadding({ padding: 10, width: 100, height: 200, inflateChild: true }, [column]),
    );
    expect(workOf(game)).to.be.above(0);
    expect(workOf(game, () => game.step())).to.equal(0);
  });

  it('leaves alone, on a resize, what the room did not limit', () => {
    const { game } = inGame(
      new CountedColumn({}, [new CountedRow({}, [box(10, 10)]), new GameText({ text: 'a b' })]),
    );
    workOf(game);
    expect(workOf(game, () => game.resize(500, 500))).to.equal(0);
  });

  const stretch = { crossAxisAlignment: 'stretch', padding: 1 };
  for (const [name, wrap] of Object.entries({
    columns: (inner, level) => new CountedColumn(stretch, [box(3 * level, 1), inner]),
    rows: (inner, level) => new CountedRow(stretch, [box(1, 3 * level), inner]),
    wraps: (inner, level) => new CountedWrap(stretch, [box(1, 3 * level), inner]),
    'rows and columns': (inner, level) =>
      new (level % 2 ? CountedRow : CountedColumn)(stretch, [box(level, level), inner]),
    'columns in boxes': (inner, level) =>
      new Box({ maxWidth: 700 + level }, [new CountedColumn(stretch, [inner])]),
    'rows in boxes': (inner, level) => new Box({}, [new CountedRow(stretch, [box(1, 3 * level), inner])]),
  })) {
    it(`arranges each of 60 nested stretching ${name} at most three times`, () => {
      let tree = new GameText({ text: 'deep down here' });
      for (let level = 0; level < 60; level++) tree = wrap(tree, level);
      expect(workOf(inGame(tree).game)).to.be.within(60, 180);
    });
  }

  it('equals a fresh layout after any edits', () => {
    const edit = fc.oneof(
      { weight: 6, arbitrary: fc.record({ write: anyWrite }) },
      fc.record({ add: anyTree(1) }),
      fc.record({ moveTo: fc.nat() }),
      fc.record({ remove: fc.constant(true) }),
      fc.record({ resize: fc.tuple(fc.nat(500), fc.nat(500)) }),
    );
    const steps = fc.array(fc.tuple(fc.nat(), edit, fc.boolean()), { minLength: 15, maxLength: 30 });
    const check = (trees, edits) => {
      const game = new Game({ width: 300, height: 200 }, trees.map(build));
      const removed = [];
      for (const [pick, { write, add, moveTo, remove, resize }, isRead] of edits) {
        const all = [...descendantsOf(game), ...removed.flatMap((root) => [root, ...descendantsOf(root)])];
        const target = all[pick % all.length];
        const destination = all[moveTo % all.length];
        if (write && write[0] in target) target[write[0]] = write[1];
        if (add) target.add(build(add), target.children[0]);
        if (destination && destination !== target && !descendantsOf(target).includes(destination))
          destination.add(target);
        if (remove) removed.push(target);
        if (remove) target.removeFromParent();
        if (resize) game.resize(...resize);
        if (!isRead) continue;
        const boxes = descendantsOf(game).flatMap(boxOf);
        expect(boxes.every(Number.isFinite)).to.equal(true);
        expectNear(boxes, descendantsOf(copyOf(game)).flatMap(boxOf));
      }
    };
    fc.assert(fc.property(fc.array(anyTree(3), { minLength: 1, maxLength: 2 }), steps, check), {
      numRuns: 400,
    });
  });

  it('restores the layout when a change is undone', () => {
    const check = (tree, pick, [name, value]) => {
      const all = descendantsOf(inGame(build(tree)).game);
      const target = all[pick % all.length];
      const property = target.constructor.table.byName.get(name);
      fc.pre(property !== undefined);
      const [before, old] = [all.flatMap(boxOf), property.read(target)];
      target[name] = value;
      boxOf(target);
      target[name] = old;
      expect(all.flatMap(boxOf)).to.deep.equal(before);
    };
    fc.assert(fc.property(anyTree(3), fc.nat(), anyWrite, check), { numRuns: 300 });
  });
});
