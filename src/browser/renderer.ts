import type { Layer } from '../paint/layer.ts';
import { CanvasRenderer } from './canvas/canvas-renderer.ts';

export type RendererChoice = 'auto' | 'canvas' | 'webgl';

export interface GpuRenderer {
  /** Returns false, and leaves `target` alone, if it cannot draw this frame. */
  render(root: Layer, target: CanvasRenderingContext2D, needsHardware: boolean): boolean;
  release(target: CanvasRenderingContext2D): void;
}

let gpu: GpuRenderer | undefined;

/** Handed in by the entry point, so that it can decide when to load it. */
export function useGpuRenderer(renderer: GpuRenderer): void {
  gpu ??= renderer;
}

/** Gets a game's frames onto a canvas: through WebGL where that is wanted and works, else through Canvas 2D. */
export class Renderer {
  /** What drew the latest frame. */
  active: 'canvas' | 'webgl' = 'canvas';
  private hasDrawn = false;
  private readonly context: CanvasRenderingContext2D;
  private readonly canvasRenderer: CanvasRenderer;

  /** `restored` is called when the browser has thrown the canvas's pixels away. */
  constructor(canvas: HTMLCanvasElement, restored: () => void, signal: AbortSignal) {
    this.context = canvas.getContext('2d')!;
    this.canvasRenderer = new CanvasRenderer(this.context);
    const onRestored = (): void => {
      this.canvasRenderer.forget();
      restored();
    };
    canvas.addEventListener('contextrestored', onRestored, { signal });
  }

  render(root: Layer, choice: RendererChoice): void {
    const { right: width, bottom: height } = root.list.window;
    this.resize(width, height);
    if (width === 0 || height === 0) return;
    if (choice === 'canvas' && this.active === 'webgl') gpu?.release(this.context);
    // A context and its shaders take long to make, so the first picture does not wait for them.
    const wantsGpu = choice === 'webgl' || (choice === 'auto' && this.hasDrawn);
    this.hasDrawn = true;
    const isDrawn = wantsGpu && gpu?.render(root, this.context, choice === 'auto');
    this.active = isDrawn ? 'webgl' : 'canvas';
    if (isDrawn) this.canvasRenderer.forget();
    else this.canvasRenderer.render(root);
  }

  /** Gives back its pixels. */
  release(): void {
    this.resize(0, 0);
    gpu?.release(this.context);
  }

  private resize(width: number, height: number): void {
    const { canvas } = this.context;
    if (canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.canvasRenderer.forget();
  }
}
