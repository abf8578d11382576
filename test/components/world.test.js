import { expect } from 'chai';
import fc from 'fast-check';
import * as kit from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { byId, create, eventually, host, withPixelRatio } from '../support/page.js';
import { countDifferences, fullRepaint, paintingHost } from '../support/pictures.js';
import { BLUE, CLEAR, inkOf, LIME, pixelAt, pixelsOf, RED } from '../support/pixels.js';
import { filled, TILES } from '../support/tiles.js';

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

describe('markup that would show nothing', () => {
  it('is named', async () => {
    const game = await host(
      '<game-world></game-world><game-camera></game-camera><game-box><game-animation-clip></game-animation-clip></game-box>',
    );
    game.append(create('game-rigid-body'));
    const messages = [];
    await eventually(() => {
      messages.push(...takeMessages());
      expect(messages).to.have.length.of.at.least(4);
    });
    expect(messages).to.deep.equal([
      '<game-world> is not drawn without a camera. Put a <game-camera> in it.',
      '<game-camera> shows nothing here. Put it in a <game-world>.',
      '<game-animation-clip> does nothing inside <game-box>. Put it in <game-sprite-animation>.',
      '<game-rigid-body> needs physics. Import game-elements/physics, or load game-elements-physics.js.',
    ]);
  });
});
