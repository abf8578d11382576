import { NO_CLIP } from '../../paint/commands.ts';
import type { Layer } from '../../paint/layer.ts';
import type { GpuRenderer } from '../renderer.ts';
import { QuadBatch } from './quad-batch.ts';
import { QuadWriter } from './quad-writer.ts';
import { TextureCache, Undrawable } from './texture-cache.ts';

const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;
const ATTRIBUTES = { antialias: false, depth: false };

function isSoftware(gl: WebGL2RenderingContext): boolean {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  return SOFTWARE.test(String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)));
}

interface Pipeline {
  readonly batch: QuadBatch;
  readonly textures: TextureCache;
  readonly writer: QuadWriter;
}

/**
 * The page's one WebGL context: browsers allow few, and drop the oldest, which may be another engine's.
 * It draws each host's frame in turn, to be copied to that host's canvas.
 */
export class WebGlRenderer implements GpuRenderer {
  private gl: WebGL2RenderingContext | undefined;
  private pipeline: Pipeline | undefined;
  private readonly users = new Set<object>();
  /** Each is undefined until it has been tried. */
  private hasHardware: boolean | undefined;
  private hasAny: boolean | undefined;

  render(root: Layer, target: CanvasRenderingContext2D, needsHardware: boolean): boolean {
    const gl = this.context(needsHardware);
    if (gl === undefined || gl.isContextLost()) return false;
    this.users.add(target);
    const { batch, textures, writer } = (this.pipeline ??= createPipeline(gl));
    const { window } = root.list;
    const { right: width, bottom: height } = window;
    this.fit(gl, width, height);
    if (!batch.isLinked || gl.drawingBufferWidth < width || gl.drawingBufferHeight < height) return false;

    textures.beginFrame();
    batch.begin(width, height);
    try {
      writer.write(root.list, 0, 0, window, NO_CLIP);
    } catch (error) {
      if (error instanceof Undrawable) return false;
      throw error;
    }
    batch.flush();
    if (gl.isContextLost()) return false;
    target.globalCompositeOperation = 'copy';
    target.drawImage(gl.canvas, 0, 0);
    target.globalCompositeOperation = 'source-over';
    return true;
  }

  /** When its last host has gone, the context and all its textures go too. */
  release(target: CanvasRenderingContext2D): void {
    if (this.users.delete(target) && this.users.size === 0) this.dropContext();
  }

  private context(needsHardware: boolean): WebGL2RenderingContext | undefined {
    if (this.hasAny === false || (needsHardware && this.hasHardware === false)) return undefined;
    if (this.gl !== undefined) return this.gl;
    // WebKitGTK has no WebGL on an `OffscreenCanvas`.
    const canvas = document.createElement('canvas');
    const gl = canvas.getContext('webgl2', { ...ATTRIBUTES, failIfMajorPerformanceCaveat: needsHardware });
    this.hasHardware = gl !== null && !isSoftware(gl);
    if (!needsHardware) this.hasAny = gl !== null;
    this.gl = gl ?? undefined;
    if (needsHardware && !this.hasHardware) this.dropContext();
    canvas.addEventListener('webglcontextlost', (event) => {
      if (this.gl !== gl) return;
      // Asks the browser to restore it. Until then, hosts draw with Canvas 2D.
      event.preventDefault();
      this.pipeline = undefined;
    });
    return this.gl;
  }

  private dropContext(): void {
    const { gl } = this;
    this.gl = this.pipeline = undefined;
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** With several hosts it only grows, as each change of size is costly. */
  private fit({ canvas }: WebGL2RenderingContext, width: number, height: number): void {
    const isShared = this.users.size > 1;
    if (isShared ? canvas.width < width : canvas.width !== width) canvas.width = width;
    if (isShared ? canvas.height < height : canvas.height !== height) canvas.height = height;
  }
}

function createPipeline(gl: WebGL2RenderingContext): Pipeline {
  const batch = new QuadBatch(gl);
  const textures = new TextureCache(gl);
  return { batch, textures, writer: new QuadWriter(batch, textures) };
}
