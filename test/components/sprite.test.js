import { expect } from 'chai';
import fc from 'fast-check';
import { GameObject, Sprite } from '../../src/engine.ts';
import { takeMessages } from '../support/console.js';
import { expectBox, expectNear } from '../support/engine.js';
import {
  byId,
  countFrameRequests,
  fixture,
  frames,
  held,
  host,
  imageOf,
  until,
  withPixelRatio,
} from '../support/page.js';
import { countDifferences, paintingHost } from '../support/pictures.js';
import { BLUE, CLEAR, inkOf, LIME, pixelAt, pixelsOf, RED } from '../support/pixels.js';
import { IMAGES } from '../support/random-edits.js';
import { fraction } from '../support/random-trees.js';

const QUARTERS = imageOf(
  [
    ['red', 'lime'],
    ['blue', 'white'],
  ],
  10,
);
const WHITE = [255, 255, 255, 255];

describe('<game-sprite>', () => {
  it('is the size of its image, or draws it at its own, and offers that to its children', async () => {
    const game = await host(
      `<game-sprite id="s" pixelated padding="2" src="${imageOf([['red', 'blue']], 5)}"><game-box id="b" width="50%" height="100%"></game-box></game-sprite>`,
    );
    expectBox(byId('s'), [0, 0, 14, 9]);
    expectBox(byId('b'), [2, 2, 5, 5]);
    byId('s').width = 104;
    game.step();
    expect([inkOf(game), pixelAt(game, 51, 4), pixelAt(game, 52, 4)]).to.deep.equal([
      [2, 2, 102, 7],
      RED,
      BLUE,
    ]);
  });

  it('shows the last src, whichever image arrives last', async () => {
    const game = await host('<game-sprite id="s"></game-sprite>');
    const slow = held('/test/fixtures/blue.svg');
    byId('s').src = slow.url;
    byId('s').src = imageOf([['lime']], 3);
    await until(() => inkOf(game));
    await slow.release();
    await game.ready;
    expect([pixelAt(game, 1, 1), byId('s').rect.width]).to.deep.equal([LIME, 3]);
  });
});

for (const renderer of ['canvas', 'webgl']) {
  const sprite = (attributes, src = QUARTERS) =>
    paintingHost(renderer, `<game-sprite id="s" src="${src}" ${attributes}></game-sprite>`);
  const after = (element, properties) => {
    Object.assign(byId('s'), properties);
    element.step();
    return element;
  };

  describe(`<game-sprite>, with ${renderer}`, () => {
    it('shows a source-rect, and takes in none of its neighbours when enlarged', async () => {
      const element = await sprite('source-rect="10 0 10 10"');
      expectBox(byId('s'), [0, 0, 10, 10]);
      after(element, { scale: 7.3 });
      expect(inkOf(element, (red, green, blue, alpha) => alpha > 0 && red + blue > 0)).to.equal(undefined);
      expect(inkOf(element)).to.deep.equal([0, 0, 73, 73]);
    });

    it('cuts frames from a sheet with a margin and spacing, row by row', async () => {
      const rows = [
        [0, 0, 0, 0, 0],
        [0, 'red', 0, 'lime', 0],
        [0, 0, 0, 0, 0],
        [0, 'blue', 0, 'white', 0],
      ];
      const sheet = imageOf(
        rows.map((row) => row.map((color) => color || 'black')),
        4,
      );
      const element = await sprite('frame-size="4" frame-margin="4" frame-spacing="4"', sheet);
      expect([0, 1, 2, 3].map((frame) => pixelAt(after(element, { frame }), 3, 3))).to.deep.equal([
        RED,
        LIME,
        BLUE,
        WHITE,
      ]);
      expectBox(byId('s'), [0, 0, 4, 4]);
    });

    it('draws nothing of an empty rectangle or a closed bitmap, and goes on', async () => {
      const element = await sprite('width="50" height="50"');
      expect(inkOf(after(element, { sourceRect: [0, 0, 0, 9] }))).to.equal(undefined);
      const bitmap = await createImageBitmap(new ImageData(4, 4));
      after(element, { sourceRect: null, source: bitmap });
      bitmap.close();
      expect(inkOf(after(element, { width: 2 }))).to.equal(undefined);
      expect(inkOf(after(element, { source: null }))).to.deep.equal([0, 0, 2, 50]);
    });

    it('meets its neighbours with no seam after a quarter turn', async () => {
      const tile = `<game-sprite src="${imageOf([['red']], 10)}"></game-sprite>`;
      const element = await paintingHost(
        renderer,
        `<game-grid x="100.3" cell-size="10" scale="1.37" rotation="90">${tile.repeat(25)}</game-grid>`,
      );
      expect([inkOf(element), inkOf(element, (red, green, blue, alpha) => alpha % 255 > 0)]).to.deep.equal([
        [32, 0, 100, 69],
        undefined,
      ]);
    });

    it('flips its image', async () => {
      const element = await sprite('');
      const corner = (flipX, flipY) => pixelAt(after(element, { flipX, flipY }), 0, 0);
      expect([corner(true, false), corner(false, true), corner(true, true)]).to.deep.equal([
        LIME,
        BLUE,
        WHITE,
      ]);
    });

    it('multiplies by a tint, also where it is see-through', async () => {
      const element = await sprite(
        'tint="rgb(128 255 0)"',
        imageOf([['white', 'rgb(100 0 200 / 0.5)', 'transparent']], 4),
      );
      expectNear(
        [1, 5, 9].flatMap((x) => pixelAt(element, x, 1)),
        [128, 255, 0, 255, 50, 0, 0, 128, ...CLEAR],
        3,
      );
    });

    for (const [fit, width, ink] of [
      ['fill', 80, [0, 0, 80, 40]],
      ['contain', 80, [20, 0, 60, 40]],
      ['cover', 80, [0, 0, 80, 40]],
      ['none', 10, [0, 10, 10, 30]],
      ['scale-down', 80, [30, 10, 50, 30]],
      ['scale-down', 10, [0, 15, 10, 25]],
    ]) {
      it(`fits by ${fit} in ${width} × 40`, async () => {
        const element = await sprite(`fit="${fit}" width="${width}" height="40"`);
        expect(inkOf(element)).to.deep.equal(ink);
      });
    }

    it('keeps the corners of a nine-slice, and stretches the rest', async () => {
      const frame = imageOf(
        [
          ['red', 'lime', 'red'],
          ['lime', 'blue', 'lime'],
          ['red', 'lime', 'red'],
        ],
        4,
      );
      const element = await sprite('slice="4" width="100" height="50"', frame);
      expect(
        [
          [3, 3],
          [4, 3],
          [96, 46],
          [95, 45],
          [50, 46],
        ].map((point) => pixelAt(element, ...point)),
      ).to.deep.equal([RED, LIME, RED, BLUE, LIME]);
    });

    for (const rotation of [0, 20]) {
      it(`has no seams at a scale of 1.37 and a pixel ratio of 1.25, turned by ${rotation}°`, () =>
        withPixelRatio(1.25, async () => {
          const element = await sprite(
            `slice="13 11" x="50.3" y="9.7" width="97.1" height="61.3" scale="1.37" rotation="${rotation}"`,
            imageOf([['red']], 30),
          );
          const { data, width } = pixelsOf(element);
          for (let at = 0; at < data.length / 4; at++) {
            const { x, y } = byId('s').object.toLocal(
              ((at % width) + 0.5) / 1.25,
              (Math.floor(at / width) + 0.5) / 1.25,
            );
            if (x > 1 && y > 1 && x < 96 && y < 60 && data[4 * at + 3] < 250)
              expect.fail(`A seam at ${x}, ${y}.`);
          }
        }));
    }

    it('shrinks a fine pattern to its mean, and enlarges a vector image sharply', async () => {
      const stripes = imageOf(
        Array(64).fill(Array.from({ length: 64 }, (_, x) => (x % 4 ? 'black' : 'white'))),
      );
      const element = await sprite('width="8" height="8"', stripes);
      expectNear([pixelAt(element, 4, 4)[0]], [64], 8);
      const src = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"><rect width="1" height="2"/></svg>')}`;
      await after(element, { src, width: 100 }).ready;
      expect(inkOf(element)).to.deep.equal([0, 0, 50, 8]);
    });

    it('follows a live canvas, and its size, and then rests', async () => {
      const context = fixture('<canvas id="live" width="8" height="8"></canvas>').firstChild.getContext('2d');
      const element = await host(
        '<game-sprite id="s" source="#live"></game-sprite>',
        `width="50" height="50" renderer="${renderer}"`,
      );
      for (const [color, size] of [
        [RED, 8],
        [BLUE, 8],
        [LIME, 30],
      ]) {
        context.canvas.width = size;
        context.fillStyle = `rgb(${color.slice(0, 3)})`;
        context.fillRect(0, 0, size, 8);
        await until(() => String(pixelAt(element, size - 1, 1)) === String(color));
        expect(element.activeRenderer).to.equal(renderer);
      }
      byId('s').source = null;
      await frames(3);
      expect([inkOf(element), await countFrameRequests()]).to.deep.equal([undefined, 0]);
    });
  });
}

describe('a sprite’s settings that do not fit its image', () => {
  for (const [attributes, words, size] of [
    ['frame-size="10" frame="4"', 'frame=4: expected a frame of the sheet, from 0 to 3', 10],
    ['frame-size="30"', 'frame-size="30 30"', 20],
    ['frame="1"', 'frame-size too', 20],
    ['source-rect="15 0 10 10"', 'inside the image, which is 20 × 20', 20],
    ['slice="10"', 'leave a middle', 20],
    ['source="#nothing"', 'source="#nothing"', 0],
  ]) {
    it(`are reported: ${attributes}`, async () => {
      await host(`<game-sprite id="s" src="${QUARTERS}" ${attributes}></game-sprite>`);
      expect(takeMessages())
        .to.have.length(1)
        .and.satisfy(([message]) => message.includes(words));
      expect(byId('s').rect.width).to.equal(size);
    });
  }

  it('are not reported when another write puts them right', async () => {
    const element = await host(`<game-sprite id="s" src="${QUARTERS}"></game-sprite>`);
    Object.assign(byId('s'), { frame: 3, frameSize: 10 });
    element.step();
    expect(pixelAt(element, 1, 1)).to.deep.equal(WHITE);
  });
});

describe('a plain sprite', () => {
  it('is drawn just as one with a render hook, which goes the general way', async () => {
    const element = await paintingHost('canvas');
    const anySprite = fc.record({
      src: fc.constantFrom(...IMAGES),
      x: fraction(-30, 240),
      y: fraction(-30, 180),
      width: fraction(0, 60),
      height: fraction(0, 60),
      opacity: fraction(0, 1),
      pixelated: fc.boolean(),
    });
    const pictureOf = (type, sprites, scale) => {
      element.game.removeAll();
      element.game.add(
        new GameObject(
          { scale, x: 0.3 },
          sprites.map((properties) => new type(properties)),
        ),
      );
      element.step();
      return pixelsOf(element);
    };
    class Hooked extends Sprite {
      onRender() {}
    }
    const check = (...scene) =>
      void expect(countDifferences(pictureOf(Sprite, ...scene), pictureOf(Hooked, ...scene))).to.equal(0);
    fc.assert(
      fc.property(fc.array(anySprite, { maxLength: 6 }), fc.constantFrom(1, 1.37, '0.5 2', '-1 1'), check),
      { numRuns: 60 },
    );
  });

  it('still has all that a subclass paints', async () => {
    const element = await paintingHost('canvas');
    class Marked extends Sprite {
      paintContent(surface) {
        super.paintContent(surface);
        surface.list.box(surface.matrix, 2, 2, 0, 'blue');
      }
    }
    element.game.add(new Marked({ src: IMAGES[0] }));
    element.step();
    expect([pixelAt(element, 1, 1), pixelAt(element, 3, 3)]).to.deep.equal([BLUE, RED]);
  });
});

describe('loading', () => {
  it('fetches each image once, and tells of its progress', async () => {
    performance.clearResourceTimings();
    const images = [held('/test/fixtures/blue.svg'), held('/test/fixtures/blue.svg')];
    const sprites = images.map(
      ({ url }) =>
        `<game-sprite src="${url}"></game-sprite><game-sprite src="${location.origin}${url}"></game-sprite>`,
    );
    const element = fixture(`<game-canvas>${sprites.join('')}</game-canvas>`).firstChild;
    const seen = [];
    element.addEventListener('game-progress', ({ detail }) =>
      seen.push([detail.loaded, detail.total, element.progress]),
    );
    await frames();
    expect(element.progress).to.equal(0);
    await images[0].release();
    await until(() => seen.length === 1);
    await images[1].release();
    await element.ready;
    expect(seen).to.deep.equal([
      [1, 2, 0.5],
      [2, 2, 1],
    ]);
    expect(performance.getEntriesByName(location.origin + images[0].url)).to.have.length(1);
  });
});
