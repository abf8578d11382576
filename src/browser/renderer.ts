import type { Layer } from '../paint/layer.ts';
import { CanvasRenderer } from './canvas/canvas-renderer.ts';

export type RendererChoice = 'auto' | 'canvas' | 'webgl';

export interface GpuUser {
  /** Called when the picture on the GPU's canvas is gone, or is about to be drawn over by another user. */
  gpuCanvasLost(): void;
}

/** A frame in the top left corner of the GPU's canvas. */
export interface GpuFrame {
  readonly canvas: HTMLCanvasElement;
  /** Whether others draw there too, so that it has to be copied at once. */
  readonly isShared: boolean;
}

export interface GpuRenderer {
  /** Undefined if it cannot draw this frame. */
  render(root: Layer, user: GpuUser, needsHardware: boolean): GpuFrame | undefined;
  release(user: GpuUser): void;
}

let gpu: GpuRenderer | undefined;

/** Handed in by the entry point, so that it can decide when to load it. */
export function useGpuRenderer(renderer: GpuRenderer): void {
  gpu ??= renderer;
}

/** Gets a game's frames onto the page: through WebGL where that is wanted and works, else through Canvas 2D. */
export class Renderer implements GpuUser {
  /** What drew the latest frame. */
  active: 'canvas' | 'webgl' = 'canvas';
  private choice: RendererChoice | undefined;
  /** The GPU's own canvas, while no other host uses it. Showing that one saves a copy of every frame. */
  private borrowed: HTMLCanvasElement | undefined;
  private readonly context: CanvasRenderingContext2D;
  private readonly canvasRenderer: CanvasRenderer;

  /** `restored` is called when the browser has thrown the canvas's pixels away. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly root: Layer,
    restored: () => void,
    signal: AbortSignal,
  ) {
    this.context = canvas.getContext('2d')!;
    this.canvasRenderer = new CanvasRenderer(this.context);
    const onRestored = (): void => {
      this.canvasRenderer.forget();
      restored();
    };
    canvas.addEventListener('contextrestored', onRestored, { signal });
  }

  render(choice: RendererChoice): void {
    const { root, context } = this;
    const { right: width, bottom: height } = root.list.window;
    if (width === 0 || height === 0) return this.showOwnCanvas(width, height);
    if (choice === 'canvas' && this.choice !== choice) gpu?.release(this);
    // A context and its shaders take long to make, so the first picture does not wait for them.
    const wantsGpu = choice === 'webgl' || (choice === 'auto' && this.choice !== undefined);
    this.choice = choice;
    const frame = wantsGpu ? gpu?.render(root, this, choice === 'auto') : undefined;
    this.active = frame ? 'webgl' : 'canvas';
    if (frame && !frame.isShared) return this.borrow(frame.canvas);

    this.showOwnCanvas(width, height);
    if (frame === undefined) return this.canvasRenderer.render(root);
    context.globalCompositeOperation = 'copy';
    context.drawImage(frame.canvas, 0, 0);
    context.globalCompositeOperation = 'source-over';
    return this.canvasRenderer.forget();
  }

  gpuCanvasLost(): void {
    if (this.borrowed !== undefined) this.render(this.choice!);
  }

  /** Gives back its pixels. */
  release(): void {
    this.showOwnCanvas(0, 0);
    gpu?.release(this);
  }

  private borrow(canvas: HTMLCanvasElement): void {
    if (canvas === this.borrowed) return;
    this.showOwnCanvas(0, 0);
    this.context.canvas.before((this.borrowed = canvas));
  }

  private showOwnCanvas(width: number, height: number): void {
    this.borrowed?.remove();
    this.borrowed = undefined;
    const { canvas } = this.context;
    if (canvas.width === width && canvas.height === height) return;
    canvas.width = width;
    canvas.height = height;
    this.canvasRenderer.forget();
  }
}
