import { expect } from 'chai';
import { Align, Box, Column, Expanded, Game, GameObject, Grid, Padding, Row } from '../../../src/engine.ts';
import { box, boxOf, expectBox, inGame } from '../../support/engine.js';

describe('size', () => {
  it('shrink-wraps the content plus the padding, and gives a border no room', () => {
    expectBox(
      inGame(new Box({ padding: '1 2 3 4', borderWidth: 9 }, [box(40, 20), box(10, 30)])),
      [0, 0, 46, 34],
    );
  });

  it('puts a forced size before the own size and its bounds', () => {
    const child = box(10, 10, { minWidth: 500, maxHeight: 2 });
    inGame(new Grid({ cellSize: 50 }, [child]));
    expectBox(child, [0, 0, 50, 50]);
  });

  it('counts a percentage against the room offered, through boxes that shrink-wrap', () => {
    const child = box('50%', '25%');
    inGame(new Box({ padding: 100 }, [child]));
    expectBox(child, [100, 100, 300, 100]);
  });

  it('takes a percentage of unlimited room as unset', () => {
    const child = box('50%', 10, {}, [box(30, 10)]);
    inGame(new Row({}, [child]));
    expect(child.rect.width).to.equal(30);
  });

  it('bounds own and content sizes, and lets min win over max', () => {
    expectBox(inGame(box(500, 5, { maxWidth: 100, minHeight: 20 })), [0, 0, 100, 20]);
    expectBox(inGame(new Box({ maxWidth: 10, minHeight: '10%' }, [box(40, 40)])), [0, 0, 10, 60]);
    expectBox(inGame(box(50, 50, { minWidth: 80, maxWidth: 60 })), [0, 0, 80, 50]);
  });

  it('offers the room within its max', () => {
    const child = box('100%', 1);
    inGame(new Box({ maxWidth: 200, padding: 10 }, [child]));
    expect(child.rect.width).to.equal(180);
  });

  it('has no negative room inside a padding larger than the size', () => {
    const child = box('100%', '100%');
    const parent = inGame(box(10, 10, { padding: 20 }, [child]));
    expectBox(parent, [0, 0, 10, 10]);
    expectBox(child, [20, 20, 0, 0]);
  });

  it('never writes to what the user set', () => {
    const child = new Box({ flex: 1 });
    inGame(new Row({ width: 100 }, [child]));
    expect([child.rect.width, child.width, child.x]).to.deep.equal([100, undefined, 0]);
  });

  it('is all zeros when hidden, inactive or outside a game', () => {
    const child = box(10, 10, { x: 5 });
    const parent = new Box({}, [child]);
    expectBox(child, [0, 0, 0, 0]);
    inGame(parent);
    for (const [name, value] of [
      ['hidden', true],
      ['active', false],
    ]) {
      expectBox(child, [5, 0, 10, 10]);
      parent[name] = value;
      expectBox(child, [0, 0, 0, 0]);
      parent[name] = undefined;
    }
  });

  it('follows the size of the game', () => {
    const game = new Game({ width: 100, height: 100 }, [box('50%', '50%')]);
    game.resize(300, 40);
    expectBox(game.children[0], [0, 0, 150, 20]);
  });
});

describe('stacking', () => {
  it('puts each pivot at the content corner, and leaves offsets out of the content size', () => {
    const child = box(40, 20, { x: 100, y: 50, pivot: 'center' });
    expectBox(inGame(new Box({ padding: 5 }, [child])), [0, 0, 50, 30]);
    expectBox(child, [85, 45, 40, 20]);
  });

  for (const Parent of [Row, Column, Grid, Align]) {
    it(`does not move a child by its pivot in ${Parent.typeName}`, () => {
      const child = box(100, 100, { pivot: 'bottom-right' });
      inGame(new Parent({}, [child]));
      expectBox(child, [0, 0, 100, 100]);
    });
  }
});

describe('transforms', () => {
  it('turns clockwise about the pivot, and children follow', () => {
    const child = box(10, 10, { x: 30 });
    const parent = inGame(box(40, 20, { x: 100, y: 100, rotation: 90 }, [child]));
    expect(boxOf(parent)).to.deep.equal([80, 100, 20, 40]);
    expect(boxOf(child)).to.deep.equal([90, 130, 10, 10]);
  });

  it('gives the upright box around a turned one', () => {
    const diagonal = 10 * Math.SQRT2;
    expectBox(inGame(box(10, 10, { pivot: 'center', rotation: 45 })), [
      -diagonal / 2,
      -diagonal / 2,
      diagonal,
      diagonal,
    ]);
  });

  it('scales each axis, and mirrors', () => {
    const object = inGame(new GameObject({ width: 10, height: 10, scale: '2 -3' }));
    expectBox(object, [0, -30, 20, 30]);
    expect(object.layoutSize).to.deep.equal({ width: 10, height: 10 });
    expect(object.toLocal(10, -15)).to.deep.equal({ x: 5, y: 5 });
  });

  it('resizes nothing and moves no sibling', () => {
    const [first, second] = [box(10, 10), box(10, 10)];
    const row = inGame(new Row({}, [first, second]));
    Object.assign(first, { x: 7, y: 8, rotation: 30, scale: 3, pivot: 'center', priority: 5, opacity: 0 });
    expectBox(second, [10, 0, 10, 10]);
    expectBox(row, [0, 0, 20, 10]);
  });
});

describe('pins', () => {
  function pinned(properties) {
    const child = box(20, 10, properties);
    inGame(box(200, 100, { padding: 30 }, [child]));
    return child;
  }

  it('places against the whole box, with the pin point as the pivot', () => {
    expectBox(pinned({ pin: 'bottom-right', x: -4 }), [176, 90, 20, 10]);
    expectBox(pinned({ pin: 'center' }), [90, 45, 20, 10]);
    expectBox(pinned({ pin: '0.25 1' }), [45, 90, 20, 10]);
  });

  it('honours a pivot of its own', () => {
    expectBox(pinned({ pin: 'top-right', pivot: 'center' }), [190, -5, 20, 10]);
  });

  it('is forced to a span, and turns about its middle', () => {
    expectBox(pinned({ pin: '0.1 1 0.9 1' }), [20, 90, 160, 10]);
    expectBox(pinned({ pin: '0 0 1 1', scale: 0.5 }), [50, 25, 100, 50]);
  });

  it('is offered the final box of a parent that shrink-wraps', () => {
    const badge = box('50%', '100%', { pin: 'right' });
    inGame(new Box({ padding: 10 }, [box(60, 20), badge]));
    expectBox(badge, [40, 0, 40, 40]);
  });

  it('takes no room and no cell', () => {
    const children = () => [box(500, 500, { pin: 'center' }), box(10, 10)];
    expectBox(inGame(new Row({ gap: 5 }, children())), [0, 0, 10, 10]);
    expectBox(inGame(new Grid({ cellSize: 30 }, children())), [0, 0, 30, 30]);
  });

  it('stays on its point as its content grows', () => {
    const content = box(10, 10);
    const corner = inGame(new Box({ pin: 'bottom-right' }, [content]));
    expectBox(corner, [790, 590, 10, 10]);
    content.width = 50;
    expectBox(corner, [750, 590, 50, 10]);
  });
});

describe('Padding', () => {
  it('surrounds its child', () => {
    const padding = inGame(new Padding({ padding: '16 24' }, [box(40, 40)]));
    expectBox(padding, [0, 0, 88, 72]);
    expectBox(padding.child, [24, 16, 40, 40]);
  });

  it('is the padding alone with no child', () => {
    expectBox(inGame(new Padding({ padding: '16 24' })), [0, 0, 48, 32]);
  });

  it('inflates every child, on the definite axes only', () => {
    const padding = inGame(
      new Padding({ padding: '16 24', width: 100, height: 200, inflateChild: true }, [
        box(40, 40),
        box(1, 1),
      ]),
    );
    for (const child of padding.children) expectBox(child, [24, 16, 52, 168]);
    padding.height = undefined;
    expectBox(padding.child, [24, 16, 52, 40]);
  });

  it('inflates a column', () => {
    const padding = inGame(
      new Padding({ padding: 10, width: 100, height: 200, inflateChild: true }, [
        new Column({}, [box(5, 5)]),
      ]),
    );
    expectBox(padding.child, [10, 10, 80, 180]);
  });

  for (const Parent of [Padding, Expanded, Align]) {
    it(`replaces the child of ${Parent.typeName}`, () => {
      const [old, next] = [box(1, 1), box(2, 2)];
      const parent = new Parent({}, [old]);
      parent.child = next;
      expect([parent.children.length, parent.child === next, old.parent]).to.deep.equal([1, true, null]);
      parent.child = null;
      expect(parent.child).to.equal(null);
    });
  }
});

describe('Align', () => {
  it('fills the room and places the child by its alignment', () => {
    const align = inGame(new Align({ padding: 10 }, [box(100, 50)]));
    expectBox(align, [0, 0, 800, 600]);
    expectBox(align.child, [10, 10, 100, 50]);
    align.alignment = 'bottom-center';
    expectBox(align.child, [350, 540, 100, 50]);
  });

  it('is the child times a factor', () => {
    const align = inGame(
      new Align({ widthFactor: 3, heightFactor: 0.5, alignment: 'center' }, [box(100, 40)]),
    );
    expectBox(align, [0, 0, 300, 20]);
    expectBox(align.child, [100, -10, 100, 40]);
  });

  it("is the child's size in unlimited room", () => {
    const align = new Align({}, [box(100, 40)]);
    inGame(new Row({}, [align]));
    expectBox(align, [0, 0, 100, 600]);
  });

  it("can put the child's own pivot on the point", () => {
    const align = inGame(
      new Align({ alignment: 'center', keepChildPivot: true }, [box(100, 40, { pivot: 'bottom-left' })]),
    );
    expectBox(align.child, [400, 260, 100, 40]);
  });
});
