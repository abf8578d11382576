import { expect } from 'chai';
import fc from 'fast-check';
import { Box, Grid, Sprite } from '../../src/engine.ts';
import { byId, pixelsOf, withPixelRatio } from '../support/page.js';
import { callsOf, countDifferences, fullRepaint, paintingHost } from '../support/pictures.js';
import { anyEdit, anyPictures, applyEdit, IMAGES } from '../support/random-edits.js';
import { build } from '../support/random-trees.js';

const onScreen = CanvasRenderingContext2D.prototype;
const cells = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

describe('repainting by regions', () => {
  for (const ratio of [1, 1.25, 1.5]) {
    it(`gives the pixels of a full repaint after any edits, at a pixel ratio of ${ratio}`, () =>
      withPixelRatio(ratio, async () => {
        const element = await paintingHost('canvas');
        const check = (trees, frames) => {
          element.game.removeAll();
          for (const tree of trees) element.game.add(build(tree));
          element.step();
          for (const edits of frames) {
            for (const edit of edits) applyEdit(element.game, build, edit);
            element.step();
          }
          expect(countDifferences(pixelsOf(element), fullRepaint(element))).to.equal(0);
        };
        const frames = fc.array(fc.array(anyEdit, { minLength: 1, maxLength: 3 }), {
          minLength: 1,
          maxLength: 10,
        });
        fc.assert(fc.property(anyPictures(), frames, check), { numRuns: 150, seed: ratio * 100 });
      }));
  }

  it('keeps scattered changes apart, and does nothing when nothing looks different', async () => {
    const element = await paintingHost(
      'canvas',
      `<game-grid cell-size="20" columns="12">${cells(108, () => '<game-box background="red"></game-box>')}</game-grid>`,
    );
    const { children } = element.firstChild;
    children[0].background = children[107].background = 'blue';
    expect(callsOf(onScreen, 'rect', () => element.step())).to.deep.equal([
      [0, 0, 20, 20],
      [220, 160, 20, 20],
    ]);
    children[5].name = 'other';
    children[6].priority = 0.5;
    children[107].priority = 1;
    children[6].priority = 0;
    expect(callsOf(onScreen, 'fillRect', () => element.step())).to.deep.equal([]);
  });

  it('draws a common panel and its icon with one call, and gives the same pixels', async () => {
    const element = await paintingHost('canvas');
    const anyLook = fc.record({
      background: fc.constantFrom('tomato', '#2468'),
      radius: fc.integer({ min: 0, max: 9 }),
      borderWidth: fc.integer({ min: 0, max: 3 }),
      padding: fc.integer({ min: 0, max: 4 }),
      opacity: fc.constantFrom(1, 0.5),
    });
    const show = (look) => {
      const icon = () => new Sprite({ src: IMAGES[0], width: '100%', height: '100%' });
      const slots = Array.from({ length: 120 }, () => new Box({ ...look, borderColor: '#fff8' }, [icon()]));
      element.game.removeAll();
      element.game.add(new Grid({ cellSize: 20, columns: 12 }, slots));
      element.step();
    };
    const pixelsOfSlot = (x, y) => {
      const { data, width } = pixelsOf(element);
      return cells(20, (row) => data.slice(4 * ((y + row) * width + x), 4 * ((y + row) * width + x + 20)));
    };
    element.background = '#fa08';
    // The first slots are drawn before the two are known to be common.
    const check = (look) => (
      show(look),
      void expect(pixelsOfSlot(220, 160)).to.deep.equal(pixelsOfSlot(0, 0))
    );
    fc.assert(fc.property(anyLook, check), { numRuns: 25 });
    show({ background: 'navy', radius: 4, padding: 3 });
    expect(callsOf(onScreen, 'drawImage', () => fullRepaint(element))).to.have.length(108);
  });

  it('keeps what has scrolled away for the way back, until something changes', async () => {
    const element = await paintingHost(
      'canvas',
      `<game-scroll id="s"><game-column>${cells(200, (index) => `<game-text id="t${index}">Row</game-text>`)}</game-column></game-scroll>`,
    );
    const scrollTo = (offset) =>
      callsOf(onScreen, 'fillText', () => ((byId('s').scrollOffset = offset), element.step()));
    expect(scrollTo(2000)).to.not.have.length(0);
    expect(scrollTo(0)).to.have.length(0);
    for (const waits of [true, false]) {
      scrollTo(2000);
      byId('t1').text = waits ? 'Changed' : '';
      if (waits) element.step();
      scrollTo(0);
      expect(countDifferences(pixelsOf(element), fullRepaint(element))).to.equal(0);
    }
  });

  it('skips what is clipped or off screen', async () => {
    const square = (attributes) =>
      `<game-box width="9" height="9" background="red" ${attributes}></game-box>`;
    const element = await paintingHost(
      'canvas',
      `${square('')}${square('x="999"')}<game-box clip width="5" height="5">${square('x="20"')}</game-box>`,
    );
    expect(callsOf(onScreen, 'fillRect', () => fullRepaint(element))).to.have.length(1);
  });

  it('moves the content of a scroll, and repaints only what changes in it', async () => {
    const element = await paintingHost(
      'canvas',
      `<game-scroll id="s"><game-column>${cells(60, (index) => `<game-text id="t${index}">Row</game-text>`)}</game-column></game-scroll>`,
    );
    const textsDrawn = (change) =>
      callsOf(onScreen, 'fillText', () => (change(), element.step())).map(([text]) => text);
    const before = pixelsOf(element);
    expect(textsDrawn(() => (byId('s').scrollOffset = 30.4))).to.deep.equal([]);
    expect(countDifferences(before, pixelsOf(element))).to.be.above(100);
    expect(textsDrawn(() => (byId('t4').text = 'New')))
      .to.include('New')
      .and.have.length.below(4);
  });
});
