import type { Axis } from './axis.ts';
import type { LayoutAlgorithm, LayoutNode } from './layout-node.ts';
import { Mode, Pass } from './sizing.ts';
import type { Space } from './space.ts';
import { placeAtCorner } from './stack-layout.ts';

function fitWithinRoom(axis: Axis, content: number): number {
  if (content > axis.room) axis.isBound = true;
  return axis.fit(Math.min(content, axis.room));
}

/** Offers unlimited room along one axis, and is itself no larger than the room on offer. */
export class ScrollLayout implements LayoutAlgorithm {
  readonly placesPivots: boolean = true;
  readonly sizesItself = true;
  direction: 'vertical' | 'horizontal' = 'vertical';
  /** As it was set. The content may since have become too short for it. */
  scrollOffset = 0;
  stickToEnd = false;
  /** How far the content reaches past the box. */
  overflow = 0;
  /** How far the children in flow are moved from where layout put them. */
  readonly shift = { x: 0, y: 0 };

  protected get isAtEnd(): boolean {
    return this.scrollOffset >= this.overflow - 1;
  }

  arrange(node: LayoutNode, space: Space): void {
    const { x, y } = space;
    const isVertical = this.direction === 'vertical';
    let width = 0;
    let height = 0;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const size = isVertical
        ? space.size(child, space.pass, Mode.Offered, x.room, Mode.Unlimited, Infinity)
        : space.size(child, space.pass, Mode.Unlimited, Infinity, Mode.Offered, y.room);
      width = Math.max(width, size.sizeX);
      height = Math.max(height, size.sizeY);
      placeAtCorner(node, child);
    }
    const innerWidth = fitWithinRoom(x, width);
    const innerHeight = fitWithinRoom(y, height);
    if (space.pass !== Pass.Layout) return;
    const sticks = this.stickToEnd && this.isAtEnd;
    this.overflow = Math.max(0, isVertical ? height - innerHeight : width - innerWidth);
    if (sticks) this.scrollOffset = this.overflow;
    this.updateShift();
  }

  clamp(offset: number): number {
    return Math.min(this.overflow, Math.max(0, offset));
  }

  updateShift(): void {
    const shift = 0 - this.clamp(this.scrollOffset);
    this.shift.x = this.direction === 'vertical' ? 0 : shift;
    this.shift.y = this.direction === 'vertical' ? shift : 0;
  }
}
