import { expect } from 'chai';
import fc from 'fast-check';
import { expectNear } from '../support/engine.js';
import { byId, fixture, frames, host, imageOf, until, withPixelRatio } from '../support/page.js';
import { callsOf, countDifferences, paintingHost } from '../support/pictures.js';
import { BLUE, canvasOf, inkOf, LIME, pixelAt, pixelsOf, RED } from '../support/pixels.js';
import { CONTROLS, anyPictures } from '../support/random-edits.js';
import { build } from '../support/random-trees.js';

const gl = WebGL2RenderingContext.prototype;
const SQUARE = '<game-box width="20" height="20" background="red"></game-box>';

/** The context that the kit draws a host with. */
function contextOf(element) {
  let context;
  const { clear } = gl;
  gl.clear = function (mask) {
    context = this;
    clear.call(this, mask);
  };
  element.step();
  gl.clear = clear;
  return context;
}

describe('the WebGL back end', () => {
  // Each smooths curved and turned edges a little differently, so a few pixels on them may differ.
  for (const [name, leaveOut, tolerance, mostPixels, ratio] of [
    ['upright', ['rotation', 'scale'], 64, 20, 1],
    ['upright', ['rotation', 'scale'], 64, 30, 1.25],
    ['turned and scaled', [], 100, 250, 1],
  ]) {
    it(`agrees with Canvas 2D on any ${name} picture, at a pixel ratio of ${ratio}`, () =>
      withPixelRatio(ratio, async () => {
        const hosts = [await paintingHost('canvas'), await paintingHost('webgl')];
        const check = (trees) => {
          for (const element of hosts) {
            element.game.removeAll();
            for (const tree of trees) element.game.add(build(tree));
            element.step();
          }
          const [flat, gpu] = hosts.map(pixelsOf);
          expect(countDifferences(flat, gpu, tolerance)).to.be.at.most(mostPixels);
          expect(countDifferences(flat, gpu, 4) / (flat.width * flat.height)).to.be.below(
            leaveOut.length > 0 ? 0.08 : 0.15,
          );
        };
        fc.assert(fc.property(anyPictures([...leaveOut, ...CONTROLS]), check), { numRuns: 60 });
      }));
  }

  it('draws boxes, images and text with one call', async () => {
    const slot = `<game-box background="navy" radius="4" clip><game-sprite src="${imageOf([['red']], 9)}"></game-sprite><game-text>7</game-text></game-box>`;
    const element = await paintingHost('webgl', `<game-grid cell-size="20">${slot.repeat(50)}</game-grid>`);
    expect(
      callsOf(gl, 'drawElements', () => element.step()).map((parameters) => parameters[1] / 6),
    ).to.deep.equal([150]);
  });

  it('draws more large images than it has texture units', async () => {
    const sprites = Array.from(
      { length: 12 },
      (_, index) =>
        `<game-sprite pixelated x="${index * 10}" src="${imageOf([Array(600).fill(`rgb(${index} 0 0)`)])}"></game-sprite>`,
    );
    const element = await paintingHost('webgl', sprites.join(''));
    expect(sprites.map((_, index) => pixelAt(element, index * 10 + 5, 0)[0])).to.deep.equal(
      sprites.map((_, index) => index),
    );
  });

  it('evicts text that is no longer shown, and keeps what is', async () => {
    const element = await paintingHost(
      'webgl',
      '<game-text id="t" font-size="400" x="-9" no-wrap></game-text><game-text color="red" y="150">Stays</game-text>',
    );
    const before = inkOf(element, (red) => red > 200);
    let created;
    const deleted = callsOf(gl, 'deleteTexture', () => {
      created = callsOf(gl, 'createTexture', () => {
        for (let frame = 0; frame < 120; frame++) {
          byId('t').text = `${10_000 + frame}`;
          element.step();
        }
      });
    });
    expect([created.length >= 120, created.length - deleted.length < 50]).to.deep.equal([true, true]);
    expect(inkOf(element, (red) => red > 200)).to.deep.equal(before);
  });

  it('draws 30 hosts of different sizes, and another app keeps its context', async () => {
    const other = document.createElement('canvas').getContext('webgl2');
    const hosts = Array.from(
      { length: 30 },
      (
        _,
        index,
      ) => `<game-canvas renderer="webgl" width="${30 + index}" height="${60 - index}" style="float: left">
      <game-box pin="bottom-right" width="5" height="5" background="rgb(${index} 0 0)"></game-box></game-canvas>`,
    );
    const elements = [...fixture(hosts.join('')).children];
    await Promise.all(elements.map(({ ready }) => ready));
    elements.forEach((element, index) => {
      expect([
        element.activeRenderer,
        inkOf(element),
        pixelAt(element, 29 + index, 59 - index)[0],
      ]).to.deep.equal(['webgl', [25 + index, 55 - index, 30 + index, 60 - index], index]);
    });
    expect(other.isContextLost()).to.equal(false);
  });

  it('still gives the right picture when the context is lost, and takes it up again', async () => {
    const element = await host(
      `${SQUARE}<game-text x="50">Text</game-text>`,
      'width="240" height="180" clock="manual" renderer="webgl"',
    );
    const ink = inkOf(element);
    const loss = contextOf(element).getExtension('WEBGL_lose_context');
    loss.loseContext();
    element.firstChild.background = 'blue';
    element.step();
    expect([element.activeRenderer, pixelAt(element, 5, 5)]).to.deep.equal(['canvas', BLUE]);
    await frames();
    loss.restoreContext();
    element.firstChild.background = 'lime';
    await until(() => (element.step(), element.activeRenderer === 'webgl'));
    expect(pixelAt(element, 5, 5)).to.deep.equal(LIME);
    expectNear(inkOf(element), ink, 0);
  });

  it('shows a lone host its own canvas, and keeps that picture when another host comes or the context goes', async () => {
    const first = await paintingHost('webgl', SQUARE);
    const shown = canvasOf(first);
    expect(shown).to.equal(contextOf(first).canvas);
    expect(shown.getBoundingClientRect().toJSON()).to.deep.equal(first.getBoundingClientRect().toJSON());

    const second = await paintingHost('webgl', SQUARE.replace('red', 'blue'), 'width="300" height="20"');
    expect([shown.isConnected, pixelAt(first, 5, 5), pixelAt(second, 5, 5)]).to.deep.equal([
      false,
      RED,
      BLUE,
    ]);

    second.remove();
    await frames();
    const context = contextOf(first);
    expect([canvasOf(first) === shown, pixelAt(first, 5, 5)]).to.deep.equal([true, RED]);

    context.getExtension('WEBGL_lose_context').loseContext();
    await until(() => !shown.isConnected);
    expect([first.activeRenderer, pixelAt(first, 5, 5)]).to.deep.equal(['canvas', RED]);
  });

  it('gives its context up with its last host', async () => {
    const element = await host(SQUARE, 'renderer="webgl"');
    const context = contextOf(element);
    expect([element.activeRenderer, pixelAt(element, 5, 5)]).to.deep.equal(['webgl', RED]);
    element.remove();
    await frames();
    expect(context.isContextLost()).to.equal(true);
  });
});
