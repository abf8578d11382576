import type { Matrix } from '../../src/geometry/matrix.ts';

type Phase = 'update' | 'layout' | 'paint' | 'draw';

/** What a host tells of a frame that it has drawn. */
export interface FrameReport {
  readonly host: Element;
  /** From logical pixels to the host's CSS pixels. */
  readonly toCss: Matrix;
  /** In milliseconds. */
  readonly times: Readonly<Record<Phase, number>>;
}

export const frameListeners = new Set<(report: FrameReport) => void>();

/** Times the phases of one host's frames, but only while someone listens. */
export class FrameTimer {
  private readonly times = { update: 0, layout: 0, paint: 0, draw: 0 };
  private since = 0;

  start(): void {
    if (frameListeners.size > 0) this.since = performance.now();
  }

  /** Ends a phase, and starts the next. */
  lap(phase: Phase): void {
    const { since } = this;
    this.start();
    this.times[phase] = this.since - since;
  }

  report(host: Element, toCss: Matrix): void {
    for (const listener of frameListeners) listener({ host, toCss, times: { ...this.times } });
    // The next frame may be drawn with no update.
    this.times.update = 0;
  }
}
