import { expect } from 'chai';
import * as kit from '../../components/index.ts';
import { expectNear } from '../support/engine.js';
import { byId, countFrameRequests, frames, host, imageOf, until } from '../support/page.js';
import { BLUE, CLEAR, inkOf, LIME, pixelAt, RED } from '../support/pixels.js';

const MANUAL = 'width="200" height="200" clock="manual"';
const square = (attributes, inner = '') =>
  `<game-box width="40" height="40" ${attributes}>${inner}</game-box>`;

describe('painting', () => {
  it('draws a border inside the box, over the background, with round corners', async () => {
    const game = await host(square('background="red" border-color="blue" border-width="4" radius="12"'));
    expect(
      [
        [0, 0],
        [20, 3],
        [20, 4],
        [20, 40],
      ].map((point) => pixelAt(game, ...point)),
    ).to.deep.equal([CLEAR, BLUE, RED, CLEAR]);
  });

  it('takes any CSS colour, and the text colour for a border that has none', async () => {
    const game = await host(
      square(
        'background="color-mix(in srgb, hsl(0 100% 50%), oklab(62.8% 0.225 0.126))" color="lime" border-width="2"',
      ),
    );
    expectNear(pixelAt(game, 20, 20), RED, 2);
    expect(pixelAt(game, 1, 20)).to.deep.equal(LIME);
  });

  it('paints parents first, and siblings by priority', async () => {
    const game = await host(
      square('id="a" background="lime"', square('background="red"')) + square('background="blue"'),
    );
    expect(pixelAt(game, 5, 5)).to.deep.equal(BLUE);
    byId('a').priority = 1;
    game.step();
    expect(pixelAt(game, 5, 5)).to.deep.equal(RED);
  });

  it('multiplies opacity down the tree, and skips what is hidden', async () => {
    const game = await host(square('id="a" opacity="0.5"', square('opacity="0.5" background="red"')));
    expectNear([pixelAt(game, 5, 5)[3]], [64], 1);
    byId('a').hidden = true;
    game.step();
    expect(inkOf(game)).to.equal(undefined);
  });

  it('fades a turned box and its border as one', async () => {
    const game = await host(
      square('x="20" rotation="20" opacity="0.5" background="red" border-color="blue" border-width="19"'),
    );
    expectNear(pixelAt(game, 25, 10), [0, 0, 255, 128], 1);
  });

  it('follows a variable among hundreds of colours that have one', async () => {
    const cell = (index) =>
      `<game-box background="var(--${index === 0 ? 'first' : 'rest'}, rgb(${index} 0 0))"></game-box>`;
    const game = await host(
      `<game-grid cell-size="9">${Array.from({ length: 600 }, (_, index) => cell(index)).join('')}</game-grid>`,
    );
    await frames(6);
    expect(await countFrameRequests()).to.equal(0);
    game.style.setProperty('--first', 'lime');
    await until(() => pixelAt(game, 1, 1)[1] === 255);
  });

  it('clips children, through nested and turned clips', async () => {
    const large = '<game-box x="-99" y="-99" width="400" height="400" background="red"></game-box>';
    const game = await host(
      square('id="a" clip x="50" y="50"', square('clip x="10" y="10"', large)) +
        square('y="200" background="blue"'),
    );
    expect(inkOf(game, (red) => red > 0)).to.deep.equal([60, 60, 90, 90]);
    byId('a').rotation = 90;
    game.step();
    expect([inkOf(game, (red) => red > 0), pixelAt(game, 5, 205)]).to.deep.equal([[10, 60, 40, 90], BLUE]);
  });

  it('leaves no seam between neighbours of fractional size', async () => {
    const game = await host(
      `<game-row width="100">${'<game-box flex="1" height="9" background="red"></game-box>'.repeat(7)}</game-row>`,
    );
    for (let x = 0; x < 100; x++) expect(pixelAt(game, x, 4)).to.deep.equal(RED);
  });

  it('outlines boxes and marks overflow in debug', async () => {
    const game = await host(square('x="10" y="10"', '<game-box width="90" height="9"></game-box>'));
    game.debug = true;
    game.step();
    expect([pixelAt(game, 10, 40), pixelAt(game, 80, 10)]).to.deep.equal([[255, 0, 255, 255], RED]);
  });
});

describe('custom drawing', () => {
  async function drawn(onRender, properties) {
    const game = await host('', MANUAL);
    game.game.add(
      Object.assign(new kit.Box({ x: 100, y: 100, width: 40, height: 20, ...properties }), { onRender }),
    );
    game.step();
    return game;
  }

  for (const [name, draw, ink] of [
    [
      'rect',
      (painter) => painter.rect(0, 0, painter.width, -painter.height, { fill: 'red' }),
      [100, 80, 140, 100],
    ],
    ['circle', (painter) => painter.circle(0, 0, 10, { stroke: 'red' }), [90, 90, 110, 110]],
    ['line', (painter) => painter.line(0, 0, 0, 30, { stroke: 'red', strokeWidth: 4 }), [98, 100, 102, 130]],
    [
      'polygon',
      (painter) =>
        painter.polygon(
          [
            { x: 0, y: 0 },
            { x: 20, y: 0 },
            { x: 0, y: 10 },
          ],
          { fill: 'red' },
        ),
      [100, 100, 120, 110],
    ],
    ['text', (painter) => painter.text('█', 0, 0, { fontSize: 20, align: 'right' }), [88, 100, 100, 124]],
  ]) {
    it(`draws a ${name} in the object's space`, async () =>
      expectNear(inkOf(await drawn(draw)), ink, name === 'text' ? 4 : 0));
  }

  it('draws pictures, and keeps its transform and opacity to itself', async () => {
    let picture;
    const game = await drawn((painter) => {
      if (picture === undefined) return;
      painter.save();
      painter.translate(10, 0);
      painter.scale(2);
      painter.opacity = 0;
      painter.rect(0, 0, 9, 9, { fill: 'red' });
      painter.restore();
      painter.image(picture, 0, 0, 5, 5, {
        sourceRect: { x: 1, y: 0, width: 1, height: 1 },
        pixelated: true,
      });
      painter.rotate(90);
    });
    game.game.children[0].add(new kit.Box({ x: 30, width: 5, height: 5, background: 'lime' }));
    picture = await game.game.loadImage(imageOf([['red', 'blue']]));
    game.step();
    expect([pixelAt(game, 102, 102), pixelAt(game, 115, 102), pixelAt(game, 132, 102)]).to.deep.equal([
      BLUE,
      CLEAR,
      LIME,
    ]);
  });

  it('repaints on invalidate, and paints systems under or over the tree by priority', async () => {
    const game = await host('<game-box width="20" height="20" background="lime"></game-box>');
    let color = 'red';
    const system = Object.assign(new kit.System({ priority: 150 }), {
      onRender: (painter) => painter.rect(0, 0, 30, 30, { fill: color }),
    });
    game.game.addSystem(system);
    await frames();
    expect([pixelAt(game, 5, 5), pixelAt(game, 25, 25)]).to.deep.equal([LIME, RED]);
    system.priority = 300;
    await frames();
    color = 'blue';
    game.game.invalidate();
    await frames();
    expect(pixelAt(game, 5, 5)).to.deep.equal(BLUE);
  });
});
