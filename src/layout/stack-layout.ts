import type { LayoutAlgorithm, LayoutNode } from './layout-node.ts';
import { Mode, Pass } from './sizing.ts';
import type { Space } from './space.ts';

/** Children lie on top of one another at the content box's corner. */
export class StackLayout implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = false;
  /** Forces children to the room inside, on each axis that is definite. */
  inflateChild = false;

  arrange(node: LayoutNode, space: Space): void {
    const { x, y } = space;
    const modeX = this.inflateChild && x.isDefinite ? Mode.Forced : Mode.Offered;
    const modeY = this.inflateChild && y.isDefinite ? Mode.Forced : Mode.Offered;
    let width = 0;
    let height = 0;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const size = space.size(child, space.pass, modeX, x.room, modeY, y.room);
      width = Math.max(width, size.sizeX);
      height = Math.max(height, size.sizeY);
      placeAtCorner(node, child);
    }
    x.fit(width);
    y.fit(height);
  }
}

export function placeAtCorner(node: LayoutNode, child: LayoutNode): void {
  child.left = node.padding.left;
  child.top = node.padding.top;
}

/** For what has content of its own: takes that content's size, and offers the result to the children. */
export function fitOwnContent(node: LayoutNode, space: Space, width: number, height: number): void {
  const innerWidth = space.x.fit(width);
  const innerHeight = space.y.fit(height);
  if (space.pass !== Pass.Layout) return;
  for (let child = node.first; child !== undefined; child = child.next) {
    if (!child.inFlow) continue;
    space.size(child, Pass.Layout, Mode.Offered, innerWidth, Mode.Offered, innerHeight);
    placeAtCorner(node, child);
  }
}
