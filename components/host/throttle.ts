/** Runs a task at once after a quiet spell, and otherwise no more often than an interval. No request is lost. */
export class Throttle {
  private timer: number | undefined;
  private isWanted = false;

  constructor(
    private readonly milliseconds: number,
    private readonly task: () => void,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  request(): void {
    if (this.timer !== undefined) return this.postpone();
    this.wait();
    return this.task();
  }

  /** Asks for a run when the interval has passed. */
  postpone(): void {
    if (this.timer === undefined) this.wait();
    this.isWanted = true;
  }

  private wait(): void {
    this.isWanted = false;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.isWanted) this.request();
    }, this.milliseconds);
  }
}
