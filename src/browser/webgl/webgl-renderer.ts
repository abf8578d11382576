import { NO_CLIP } from '../../paint/commands.ts';
import type { Layer } from '../../paint/layer.ts';
import type { GpuFrame, GpuRenderer, GpuUser } from '../renderer.ts';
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
 * It draws each host's frame in turn.
 */
export class WebGlRenderer implements GpuRenderer {
  private gl: WebGL2RenderingContext | undefined;
  private pipeline: Pipeline | undefined;
  private readonly users = new Set<GpuUser>();
  /** Each is undefined until it has been tried. */
  private hasHardware: boolean | undefined;
  private hasAny: boolean | undefined;

  render(root: Layer, user: GpuUser, needsHardware: boolean): GpuFrame | undefined {
    const gl = this.context(needsHardware);
    if (gl === undefined || gl.isContextLost()) return undefined;
    this.admit(user);
    const { batch, textures, writer } = (this.pipeline ??= createPipeline(gl));
    const { window } = root.list;
    const { right: width, bottom: height } = window;
    this.fit(gl, width, height);
    if (!batch.isLinked || gl.drawingBufferWidth < width || gl.drawingBufferHeight < height) return undefined;

    textures.beginFrame();
    batch.begin(width, height);
    try {
      writer.write(root.list, 0, 0, window, NO_CLIP);
    } catch (error) {
      if (error instanceof Undrawable) return undefined;
      throw error;
    }
    batch.flush();
    return gl.isContextLost()
      ? undefined
      : { canvas: gl.canvas as HTMLCanvasElement, isShared: this.isShared };
  }

  /** When its last host has gone, the context and all its textures go too. */
  release(user: GpuUser): void {
    if (this.users.delete(user) && this.users.size === 0) this.dropContext();
  }

  private get isShared(): boolean {
    return this.users.size > 1;
  }

  private admit(user: GpuUser): void {
    if (this.users.has(user)) return;
    const [first] = this.users;
    this.users.add(user);
    first?.gpuCanvasLost();
  }

  private context(needsHardware: boolean): WebGL2RenderingContext | undefined {
    if (this.hasAny === false || (needsHardware && this.hasHardware === false)) return undefined;
    if (this.gl !== undefined) return this.gl;
    // WebKitGTK has no WebGL on an `OffscreenCanvas`.
    const canvas = Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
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
      for (const user of this.users) user.gpuCanvasLost();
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
    const { isShared } = this;
    if (isShared ? canvas.width < width : canvas.width !== width) canvas.width = width;
    if (isShared ? canvas.height < height : canvas.height !== height) canvas.height = height;
  }
}

function createPipeline(gl: WebGL2RenderingContext): Pipeline {
  const batch = new QuadBatch(gl);
  const textures = new TextureCache(gl);
  return { batch, textures, writer: new QuadWriter(batch, textures) };
}
