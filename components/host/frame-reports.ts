import type { Matrix } from '../../src/geometry/matrix.ts';

/** What a host tells of a frame that it has drawn. */
export interface FrameReport {
  readonly host: Element;
  /** From logical pixels to the host's CSS pixels. */
  readonly toCss: Matrix;
  /** In milliseconds. */
  readonly times: Readonly<Record<'update' | 'layout' | 'paint' | 'draw', number>>;
}

export const frameListeners = new Set<(report: FrameReport) => void>();
