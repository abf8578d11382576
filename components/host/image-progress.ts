import { images } from '../../src/browser/image-loader.ts';
import type { Picture } from '../../src/platform/platform.ts';
import { dispatchGameEvent } from '../problems.ts';

export interface GameProgressDetail {
  /** How many images have arrived or failed since the host last had none to wait for. */
  readonly loaded: number;
  readonly total: number;
}

/** Counts the images that one host waits for, and fires `game-progress` as each is done. */
export class ImageProgress {
  private readonly waiting = new Set<Promise<Picture>>();
  private loaded = 0;

  constructor(
    private readonly host: Element,
    private readonly signal: AbortSignal,
  ) {}

  get progress(): number {
    return this.waiting.size === 0 ? 1 : this.loaded / (this.loaded + this.waiting.size);
  }

  load(url: string): Picture | Promise<Picture> {
    const picture = images.load(url);
    if (!(picture instanceof Promise) || this.waiting.has(picture)) return picture;
    if (this.waiting.size === 0) this.loaded = 0;
    this.waiting.add(picture);
    const done = (): void => {
      this.waiting.delete(picture);
      const detail: GameProgressDetail = { loaded: ++this.loaded, total: this.loaded + this.waiting.size };
      if (!this.signal.aborted) dispatchGameEvent(this.host, 'game-progress', detail);
    };
    picture.then(done, done);
    return picture;
  }
}
