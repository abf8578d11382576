import { expect } from 'chai';
import fc from 'fast-check';
import * as kit from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import {
  byId,
  countFrameRequests,
  create,
  frames,
  host,
  imageOf,
  pause,
  withPixelRatio,
} from '../support/page.js';
import { callsOf, countDifferences, fullRepaint, paintingHost } from '../support/pictures.js';
import { BLUE, CLEAR, inkOf, LIME, pixelAt, pixelsOf, RED } from '../support/pixels.js';

const TILES = imageOf(
  [
    ['red', 'lime'],
    ['blue', 'yellow'],
  ],
  8,
);
const SIZE = 'width="240" height="180"';
const filled = (size, id) =>
  Array.from({ length: size }, (_, row) => Array.from({ length: size }, (_, column) => id(column, row)));

for (const renderer of ['canvas', 'webgl']) {
  describe(`<game-world>, with ${renderer}`, () => {
    it('is drawn through each camera, between the UI of negative priority and the rest, and the systems there', async () => {
      const game = await paintingHost(
        renderer,
        `<game-box width="9" height="9" background="lime"></game-box>
        <game-world><game-camera viewport="0 0 0.5 1" x="60" y="90"></game-camera><game-camera viewport="0.5 0 0.5 1" zoom="2"></game-camera>
          <game-box width="30" height="30" background="red"></game-box></game-world>
        <game-box priority="-1" width="50" height="50" background="blue"></game-box>`,
      );
      expect(
        [
          [4, 4],
          [20, 20],
          [40, 40],
          [179, 89],
          [181, 91],
          [239, 149],
        ].map((point) => pixelAt(game, ...point)),
      ).to.deep.equal([LIME, RED, BLUE, CLEAR, RED, RED]);
      const system = game.game.addSystem(
        Object.assign(new kit.System(), {
          onRender: (painter) => painter.rect(0, 0, 60, 60, { fill: 'white' }),
        }),
      );
      const showsAt = (priority) => {
        system.priority = priority;
        game.step();
        return [4, 20, 40].map((at) => pixelAt(game, at, at).join() === '255,255,255,255');
      };
      expect([50, 150, 250].map(showsAt)).to.deep.equal([
        [false, false, true],
        [false, true, true],
        [true, true, true],
      ]);
    });

    it('draws tiles with no seams at a scale of 1.37 and a pixel ratio of 1.25', () =>
      withPixelRatio(1.25, async () => {
        const game = await paintingHost(
          renderer,
          `<game-world><game-camera id="c" zoom="1.37" x="200.3" y="200.7"></game-camera><game-tilemap id="m" src="${TILES}" tile-size="8"></game-tilemap></game-world>`,
        );
        byId('m').tiles = filled(60, () => 0);
        for (const x of [200.3, 203.55, 260]) {
          byId('c').x = x;
          game.step();
          expect(inkOf(game, (...pixel) => pixel.join() !== RED.join())).to.equal(undefined);
        }
      }));
  });
}

describe('a world that is repainted by regions', () => {
  it('has the pixels of a full repaint after any moves of cameras, objects and tiles', async () => {
    const game = await paintingHost(
      'canvas',
      `<game-world><game-camera id="a"></game-camera><game-camera id="b" viewport="0.5 0.5 0.4 0.4" radius="9" background="navy" zoom="0.3"></game-camera>
      <game-tilemap id="m" src="${TILES}" tile-size="8"></game-tilemap><game-row id="r" gap="3">${'<game-box width="9" height="9" background="white"></game-box>'.repeat(12)}</game-row></game-world>`,
    );
    byId('m').tiles = filled(90, (column, row) => ((column * row) % 5) - 1);
    const write = fc.tuple(
      fc.constantFrom('a', 'b', 'm', 'r'),
      fc.oneof(
        fc.record({ x: fc.integer({ min: -300, max: 900 }).map((value) => value / 3) }),
        fc.record({ y: fc.integer({ min: -9, max: 400 }) }),
        fc.record({ hidden: fc.boolean() }),
        fc.record({ zoom: fc.constantFrom(1, 1.37) }),
        fc.record({ rotation: fc.constantFrom(0, 0, 20) }),
        fc.record({ opacity: fc.constantFrom(1, 0.5) }),
      ),
    );
    const check = (edits) => {
      for (const [[id, values], tile] of edits) {
        Object.assign(byId(id), values);
        if (tile < 4) byId('m').setTile(tile * 3, tile, (byId('m').getTile(tile * 3, tile) + 1) % 4);
        if (tile > 6) byId('r').children[tile].opacity = 1.5 - byId('r').children[tile].opacity;
        game.step();
      }
      expect(countDifferences(pixelsOf(game), fullRepaint(game))).to.equal(0);
    };
    fc.assert(fc.property(fc.array(fc.tuple(write, fc.nat(11)), { maxLength: 6 }), check), { numRuns: 60 });
  });
});

describe('<game-tilemap>', () => {
  const GRID = [
    [0, -1, 2],
    [1, 3, -1],
  ];

  it('takes its tiles from its content, and draws each in its cell', async () => {
    const game = await host(
      `<game-tilemap id="m" src="${TILES}" tile-size="8">\n 0,-1,2\n 1,3,-1\n</game-tilemap>`,
      SIZE,
    );
    expect([
      byId('m').tiles,
      byId('m').rect.width,
      [4, 12, 20].map((x) => pixelAt(game, x, 4)),
    ]).to.deep.equal([GRID, 24, [RED, CLEAR, BLUE]]);
    byId('m').setTile(1, 0, 1);
    await game.ready;
    expect([pixelAt(game, 12, 4), await frames(3).then(countFrameRequests)]).to.deep.equal([LIME, 0]);
  });

  for (const [name, text] of Object.entries({
    'a BOM and CRLF': '\ufeff0,-1,2\r\n1,3,-1\r\n\r\n',
    'semicolons and a sep line': 'sep=;\n0;-1;2\n1;3,0;-1',
    tabs: '0\t\t2\n1\t3\t',
    'spaces that line up': '\t\t0 -1  2\n\t\t1  3 -1',
    "Tiled's commas": '0,-1,2,\n1,3,-1',
    'empty cells, quotes and decimals': '"0", ,"2.0"\r1,3,',
    'a typeset minus': '0, −1, 2\n\n1, 3, –1',
    'padding and exponents': '0E+00,-1,2,,\n1,3,-1,,\n,,,,',
    JSON: '[[0, -1, 2], [1, 3, null]]',
  })) {
    it(`reads ${name}`, () => expect(new kit.Tilemap({ tiles: text }).tiles).to.deep.equal(GRID));
  }

  for (const [tiles, message] of [
    ['0,1,2\n\n0,1\n0,1,2', /line 3 has 2 cells and line 1 has 3/],
    ['Level one\n0,1', /line 1, cell 1 is "Level one"/],
    ['0,1.5', /line 1, cell 2 is "1.5"/],
    [[[0], [-2]], /row 2, cell 1 is -2/],
    [[1, 2], /row 1 is 1/],
    ['0,'.repeat(5000), /limit of 4,096 × 4,096/],
    ['0\n'.repeat(1e6), /limit of 4,096 × 4,096/],
  ]) {
    it(`refuses tiles with ${message.source}`, () =>
      expect(() => new kit.Tilemap({ tiles })).to.throw(message));
  }

  it('names a tile outside the sheet and ragged text, and goes on', async () => {
    const game = await host(
      `<game-tilemap src="${TILES}" tile-size="8">0,9</game-tilemap><game-tilemap>0,1\n2</game-tilemap>`,
      SIZE,
    );
    expect(takeMessages().sort().join('|')).to.match(
      /has tile 9 at column 1, row 0.*from 0 to 3.*\|.*line 2 has 1 cells/s,
    );
    expect(pixelAt(game, 4, 4)).to.deep.equal(RED);
  });

  it('keeps tiles in place when it is resized, and apart from its copies', () => {
    const map = new kit.Tilemap({ tiles: GRID });
    map.setTile(0, 0, 3);
    const prefab = kit.Prefab.capture(map);
    map.setTile(0, 0, 2);
    map.resize(2, 3);
    prefab.instantiate().setTile(0, 0, 1);
    expect([map.tiles, prefab.instantiate().getTile(0, 0), map.getTile(9, 9)]).to.deep.equal([
      [
        [2, -1],
        [1, 3],
        [-1, -1],
      ],
      3,
      -1,
    ]);
    expect(() => map.setTile(2, 0, 1)).to.throw(RangeError, 'which is 2 × 3');
  });

  it('draws no more of a large map than of one that just fills the view', async () => {
    const game = await paintingHost(
      'canvas',
      `<game-tilemap id="m" src="${TILES}" tile-size="8"></game-tilemap>`,
    );
    const counts = [100, 1000].map((size) => {
      byId('m').tiles = filled(size, () => size % 3);
      byId('m').x = byId('m').y = 0;
      game.step();
      return callsOf(CanvasRenderingContext2D.prototype, 'drawImage', () => {
        byId('m').x = -300;
        game.step();
      }).length;
    });
    expect(counts[1]).to.equal(counts[0]).and.be.below(2100);
  });
});

describe('markup that would show nothing', () => {
  it('is named', async () => {
    const game = await host(
      '<game-world></game-world><game-camera></game-camera><game-box><game-animation-clip></game-animation-clip></game-box>',
    );
    game.append(create('game-rigid-body'));
    await pause(60);
    expect(takeMessages()).to.deep.equal([
      '<game-world> is not drawn without a camera. Put a <game-camera> in it.',
      '<game-camera> shows nothing here. Put it in a <game-world>.',
      '<game-animation-clip> does nothing inside <game-box>. Put it in <game-sprite-animation>.',
      '<game-rigid-body> needs physics. Import game-elements/physics, or load game-elements-physics.js.',
    ]);
  });
});
