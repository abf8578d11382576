import type { Rect } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import type { ScrollLayout } from '../layout/scroll-layout.ts';
import type { SceneNode } from '../scene/scene-node.ts';

const MARGIN = 2;
const SHORTEST_THUMB = 24;
/** It can be grabbed this far beside where it is drawn. */
const SLACK = 4;

/** Where a scroll's bar is, in the scroll's box. It lies over the content, and takes no room. */
export class Scrollbar {
  readonly travel: number;
  readonly thumbLength: number;
  /** From the start of the box. */
  readonly thumbStart: number;
  private readonly inset: number;
  private readonly edge: number;

  constructor(
    { sizeX, sizeY, decoration }: SceneNode,
    private readonly layout: ScrollLayout,
    private readonly thickness: number,
  ) {
    const [length, breadth] = layout.direction === 'vertical' ? [sizeY, sizeX] : [sizeX, sizeY];
    this.inset = Math.max(MARGIN, decoration.radius / 2);
    this.edge = breadth - MARGIN - thickness;
    const track = Math.max(0, length - 2 * this.inset);
    this.thumbLength = Math.min(
      track,
      Math.max(SHORTEST_THUMB, (track * length) / (length + layout.overflow)),
    );
    this.travel = track - this.thumbLength;
    this.thumbStart = this.inset + (this.travel * layout.clamp(layout.scrollOffset)) / layout.overflow;
  }

  get track(): Rect {
    return this.partAt(this.inset, this.travel + this.thumbLength);
  }

  get thumb(): Rect {
    return this.partAt(this.thumbStart, this.thumbLength);
  }

  covers({ x, y }: Vector): boolean {
    const across = this.layout.direction === 'vertical' ? x : y;
    return across >= this.edge - SLACK && across <= this.edge + this.thickness + MARGIN;
  }

  /** The offset that puts the thumb's start at a place. */
  offsetFor(thumbStart: number): number {
    return this.travel > 0 ? ((thumbStart - this.inset) / this.travel) * this.layout.overflow : 0;
  }

  private partAt(start: number, length: number): Rect {
    const { edge, thickness } = this;
    return this.layout.direction === 'vertical'
      ? { x: edge, y: start, width: thickness, height: length }
      : { x: start, y: edge, width: length, height: thickness };
  }
}
