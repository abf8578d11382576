import { expect } from 'chai';
import * as kit from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { byId, countFrameRequests, frames, host } from '../support/page.js';
import { callsOf, paintingHost } from '../support/pictures.js';
import { BLUE, CLEAR, LIME, pixelAt, RED } from '../support/pixels.js';
import { filled, TILES } from '../support/tiles.js';

const SIZE = 'width="240" height="180"';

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
    expect(counts[1]).to.equal(counts[0]).and.be.above(0).and.below(2100);
  });
});
