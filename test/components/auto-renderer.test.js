import { expect } from 'chai';
import { WebGlRenderer } from '../../src/browser/webgl/webgl-renderer.ts';
import { Layer } from '../../src/paint/layer.ts';
import { frames, host } from '../support/page.js';
import { pixelAt, RED } from '../support/pixels.js';

const HARDWARE = 'ANGLE (NVIDIA GeForce RTX 3060)';
const SOFTWARE = ['ANGLE (Google, Vulkan (SwiftShader Device))', 'llvmpipe (LLVM 15)'];

const gl = WebGL2RenderingContext.prototype;
const { getParameter } = gl;
const { getContext } = HTMLCanvasElement.prototype;

/** Makes the GPU seem to be the named one, whatever this machine has and this browser admits to. */
function pretendGpu(name) {
  gl.getParameter = function (parameter) {
    const info = this.getExtension('WEBGL_debug_renderer_info');
    const isName = parameter === this.RENDERER || parameter === info?.UNMASKED_RENDERER_WEBGL;
    return isName ? name : getParameter.call(this, parameter);
  };
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
  };
}

afterEach(() => {
  gl.getParameter = getParameter;
  HTMLCanvasElement.prototype.getContext = getContext;
});

describe('the choice of a renderer', () => {
  it('tells a software GPU from a hardware one by its name', () => {
    const layer = new Layer();
    layer.begin(0, 0, 1, 1);
    const user = { gpuCanvasLost() {} };
    const isHardware = (name) => {
      pretendGpu(name);
      const renderer = new WebGlRenderer();
      const frame = renderer.render(layer, user, true);
      renderer.release(user);
      return frame !== undefined;
    };
    expect([...SOFTWARE, HARDWARE].map(isHardware)).to.deep.equal([false, false, true]);
  });

  // A page remembers a software GPU, so that one comes last, and no other host may come before this test.
  it('gives an `auto` host WebGL on a hardware GPU, and Canvas 2D on a software one', async () => {
    for (const [name, renderer] of [
      [HARDWARE, 'webgl'],
      [SOFTWARE[0], 'canvas'],
    ]) {
      pretendGpu(name);
      const element = await host(
        '<game-box width="20" height="20" background="red"></game-box>',
        'width="40" height="40" clock="manual" renderer="auto"',
      );
      // The first picture never waits for the GPU.
      element.step();
      expect([element.activeRenderer, pixelAt(element, 5, 5)], name).to.deep.equal([renderer, RED]);
      element.remove();
      await frames();
    }
  });
});
