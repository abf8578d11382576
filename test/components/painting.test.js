import { expect } from 'chai';
import { expectBox, expectNear } from '../support/engine.js';
import { byId, countFrameRequests, frames, held, host, imageOf, until } from '../support/page.js';
import { BLUE, CLEAR, inkOf, LIME, pixelAt, RED } from '../support/pixels.js';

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
