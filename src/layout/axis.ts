import type { Length } from '../properties/number-kinds.ts';
import { Holds, Mode } from './sizing.ts';

const LARGEST_SIZE = 1e15;

/** One axis of a node that is being sized. All lengths here are inside the padding. */
export class Axis {
  /** The definite size, or else the room on offer. */
  room = 0;
  isDefinite = false;
  /** The outcome, once `fit` is called or if the size is definite. */
  inner = 0;
  /** Whether more room would have given another result. An algorithm sets it when the room limits it. */
  isBound = false;
  private min = 0;
  private max = 0;
  private padding = 0;
  private outerSize = 0;
  private usesGiven = false;

  get outer(): number {
    return this.outerSize;
  }

  begin(
    mode: Mode,
    given: number,
    padding: number,
    size: Length | undefined,
    min: Length | undefined,
    max: Length | undefined,
  ): void {
    this.padding = padding;
    this.isBound = false;
    this.usesGiven = mode === Mode.Forced;
    if (mode === Mode.Forced) {
      this.define(given);
      return;
    }
    this.min = min === undefined ? 0 : this.resolve(min, given, 0);
    this.max = max === undefined ? Infinity : Math.max(this.min, this.resolve(max, given, Infinity));
    const wanted = size === undefined ? -1 : this.resolve(size, given, -1);
    if (wanted >= 0) {
      this.define(this.clamp(wanted));
      return;
    }
    this.isDefinite = false;
    const offered = mode === Mode.Offered ? given : Infinity;
    this.room = Math.max(0, Math.min(offered, this.max) - padding);
  }

  /** Takes the content's size and returns the final inner size. */
  fit(content: number): number {
    if (this.isDefinite) return this.inner;
    const wanted = Math.max(0, content) + this.padding;
    this.outerSize = this.clamp(wanted);
    this.inner =
      this.outerSize === wanted ? Math.max(0, content) : Math.max(0, this.outerSize - this.padding);
    return this.inner;
  }

  holds(mode: Mode): Holds {
    if (this.usesGiven) return Holds.Never;
    if (this.isDefinite || mode === Mode.Unlimited) return Holds.Always;
    return this.isBound ? Holds.Never : Holds.WhileItFits;
  }

  private define(size: number): void {
    this.isDefinite = true;
    this.outerSize = size;
    this.room = this.inner = Math.max(0, size - this.padding);
  }

  private clamp(size: number): number {
    return Math.min(Math.max(size, this.min), this.max, LARGEST_SIZE);
  }

  private resolve(length: Length, given: number, unset: number): number {
    if (typeof length === 'number') return length;
    this.usesGiven = true;
    return given === Infinity ? unset : (parseFloat(length) * given) / 100;
  }
}
