import type { Stage } from './stage.ts';

const LONGEST_FRAME = 0.1;
/** Sixty frames of 1/60 s must make sixty fixed steps, whatever their rounding. */
const STEP_TOLERANCE = 1e-6;

/** The order of a frame. Layout and painting follow when a host draws. */
export class Frames {
  isRunning = false;
  /** Whether the next frame is the first after a pause. */
  isResuming = false;
  /** The length of the latest frame, whatever the game's `timeScale`. */
  unscaledDt = 0;
  private stepsDue = 0;
  /** Whether the last two frames each ended on a fixed step. */
  private isInLockstep = true;
  private atEnd: (() => void)[] = [];

  constructor(private readonly stage: Stage) {}

  run(seconds: number, paused: boolean): void {
    if (!(seconds >= 0)) throw new RangeError(`A frame's dt is ${seconds}: expected seconds, 0 or more.`);
    if (this.isRunning) throw new Error('A frame cannot be run from inside a hook of another.');
    const { stage } = this;
    const { game, input, lifecycle, systems, updates } = stage;
    if (!lifecycle.isOpen) return;
    this.unscaledDt = Math.min(seconds, LONGEST_FRAME);
    const dt = this.unscaledDt * game.timeScale;
    this.isRunning = true;
    this.isResuming = false;
    try {
      input.beginFrame();

      stage.platform.flush();
      if (lifecycle.work()) updates.sort();
      systems.sort();

      if (stage.root.isMounted) {
        updates.paused = paused;
        this.runFixedSteps(dt, paused);
        systems.run('onUpdate', dt, paused);
      }

      stage.destroyDoomed();
      if (this.atEnd.length > 0) this.switchScene();
    } finally {
      this.isRunning = false;
    }
  }

  /** How far the picture is to trail the latest fixed step, as a part of one. Frames that keep in step need no trail. */
  get trail(): number {
    return this.isInLockstep ? 0 : 1 - Math.max(0, this.stepsDue);
  }

  /** Runs a task at the end of the frame under way, or now if there is none. */
  afterUpdates(task: () => void): void {
    if (this.isRunning) this.atEnd.push(task);
    else task();
  }

  resume(): void {
    this.isResuming = true;
    this.stage.input.skipFixedStep();
  }

  private runFixedSteps(dt: number, paused: boolean): void {
    const { game, input, systems } = this.stage;
    const wasOnStep = Math.abs(this.stepsDue) < STEP_TOLERANCE;
    for (this.stepsDue += dt * game.fixedRate; this.stepsDue >= 1 - STEP_TOLERANCE; this.stepsDue--) {
      input.beginFixedStep();
      systems.run('onFixedUpdate', 1 / game.fixedRate, paused);
    }
    if (dt > 0) this.isInLockstep = wasOnStep && Math.abs(this.stepsDue) < STEP_TOLERANCE;
    input.endFixedSteps();
  }

  private switchScene(): void {
    for (const task of this.atEnd.splice(0)) task();
    // Mounts the new scene now, or this frame would paint nothing.
    this.stage.lifecycle.work();
  }
}
