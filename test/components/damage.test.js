import { expect } from 'chai';
import fc from 'fast-check';
import { Box, Sprite } from '../../src/engine.ts';
import { byId, repeated, withPixelRatio } from '../support/page.js';
import { callsOf, countDifferences, fullRepaint, paintingHost } from '../support/pictures.js';
import { pixelsOf } from '../support/pixels.js';
import { anyEdit, anyPictures, applyEdit, IMAGES } from '../support/random-edits.js';
import { build } from '../support/random-trees.js';

const onScreen = CanvasRenderingContext2D.prototype;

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
      `<game-grid cell-size="20" columns="12">${repeated(108, () => '<game-box background="red"></game-box>')}</game-grid>`,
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

  it('draws a panel and its icon with one call, where that gives the same picture', async () => {
    const element = await paintingHost('canvas');
    const anyLook = fc.record({
      background: fc.constantFrom('tomato', '#2468'),
      radius: fc.integer({ min: 0, max: 9 }),
      borderWidth: fc.integer({ min: 0, max: 3 }),
      padding: fc.integer({ min: 0, max: 4 }),
      opacity: fc.constantFrom(1, 0.5),
    });
    const pictureOf = (look, isParted) => {
      const icon = new Sprite({ src: IMAGES[0], width: '100%', height: '100%' });
      const aside = new Box({ x: 50, width: 5, height: 5, background: 'red' });
      element.game.removeAll();
      element.game.add(
        new Box(
          { ...look, width: 20, height: 20, borderColor: '#fff8' },
          isParted ? [aside, icon] : [icon, aside],
        ),
      );
      element.step();
      return pixelsOf(element);
    };
    element.background = '#fa08';
    // WebKit blends a small canvas and a large one with different rounding.
    const check = (look) =>
      void expect(countDifferences(pictureOf(look, false), pictureOf(look, true), 1)).to.equal(0);
    fc.assert(fc.property(anyLook, check), { numRuns: 100 });
    const calls = [false, true].map((isParted) => {
      pictureOf({ background: 'navy', radius: 4, padding: 3 }, isParted);
      return callsOf(onScreen, 'drawImage', () => fullRepaint(element)).length;
    });
    expect(calls).to.deep.equal([1, 2]);
  });

  it('makes only a few such pairs in a frame, however many are new', async () => {
    const slot = (index) => `<game-box background="navy" radius="2" padding="2">
      <game-sprite src="${IMAGES[0]}" source-rect="${index % 10} ${Math.floor(index / 10)} 6 6"></game-sprite></game-box>`;
    const element = await paintingHost(
      'canvas',
      `<game-grid cell-size="12">${repeated(50, slot)}</game-grid>`,
    );
    const before = pixelsOf(element);
    const stampsFor = (background) => {
      for (const box of element.firstChild.children) box.background = background;
      return callsOf(OffscreenCanvas.prototype, 'transferToImageBitmap', () => element.step()).length;
    };
    expect(stampsFor('#123457')).to.be.within(2, 10);
    stampsFor('navy');
    expect(countDifferences(before, pixelsOf(element), 1)).to.equal(0);
  });

  it('keeps what has scrolled away for the way back, until something changes', async () => {
    const element = await paintingHost(
      'canvas',
      `<game-scroll id="s"><game-column>${repeated(200, (index) => `<game-text id="t${index}">Row</game-text>`)}</game-column></game-scroll>`,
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
      `<game-scroll id="s"><game-column>${repeated(60, (index) => `<game-text id="t${index}">Row</game-text>`)}</game-column></game-scroll>`,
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
