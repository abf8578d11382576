import { html, type TemplateResult } from 'lit';
import type { FrameReport } from '../host/frame-reports.ts';

const FRAMES_KEPT = 60;
const PHASES = ['update', 'layout', 'paint', 'draw'] as const;

/** The mean times of a host's latest frames. */
export class FrameTimings {
  private frames: { at: number; times: FrameReport['times'] }[] = [];

  add({ times }: FrameReport): void {
    this.frames = [...this.frames.slice(1 - FRAMES_KEPT), { at: performance.now(), times }];
  }

  render(): TemplateResult {
    const { frames } = this;
    const recent = frames.filter(({ at }) => performance.now() - at < 1000);
    const seconds = recent.length < FRAMES_KEPT ? 1 : (performance.now() - recent[0].at) / 1000;
    const meanOf = (phase: (typeof PHASES)[number]): string =>
      (frames.reduce((sum, { times }) => sum + times[phase], 0) / (frames.length || 1)).toFixed(2);
    return html`<span class="timings" title="Milliseconds: the mean of the last ${FRAMES_KEPT} frames drawn">
      <b>${recent.length === 0 ? 'idle' : `${Math.round(recent.length / seconds)} drawn/s`}</b>
      ${PHASES.map((phase) => html`<span>${phase} ${meanOf(phase)}</span>`)} ms
    </span>`;
  }
}
