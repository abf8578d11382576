import { ORIGIN, type Vector } from '../geometry/vector.ts';
import type { Axis } from './axis.ts';
import type { LayoutAlgorithm, LayoutNode } from './layout-node.ts';
import { Pass } from './sizing.ts';
import type { Space } from './space.ts';

function fit(axis: Axis, largestChild: number, factor: number | undefined): number {
  axis.isBound = true;
  const fills = factor === undefined && axis.room !== Infinity;
  return axis.fit(fills ? axis.room : largestChild * (factor ?? 1));
}

/** Fills the room on offer, and puts each child at a point of it. */
export class AlignLayout implements LayoutAlgorithm {
  readonly sizesItself = true;
  alignment: Vector = ORIGIN;
  widthFactor: number | undefined = undefined;
  heightFactor: number | undefined = undefined;
  keepChildPivot = false;

  get placesPivots(): boolean {
    return this.keepChildPivot;
  }

  arrange(node: LayoutNode, space: Space): void {
    let widest = 0;
    let tallest = 0;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const size = space.offer(child);
      widest = Math.max(widest, size.sizeX);
      tallest = Math.max(tallest, size.sizeY);
    }
    const width = fit(space.x, widest, this.widthFactor);
    const height = fit(space.y, tallest, this.heightFactor);
    if (space.pass !== Pass.Layout) return;

    const { alignment, keepChildPivot } = this;
    for (let child = node.first; child !== undefined; child = child.next) {
      child.left = node.padding.left + alignment.x * (keepChildPivot ? width : width - child.size.sizeX);
      child.top = node.padding.top + alignment.y * (keepChildPivot ? height : height - child.size.sizeY);
    }
  }
}
