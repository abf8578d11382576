import type { CrossAlignment, LayoutAlgorithm, LayoutNode } from './layout-node.ts';
import { Line, type MainAlignment } from './line.ts';
import { Mode, Pass } from './sizing.ts';
import type { Space } from './space.ts';

/** A line is filled only once its children are sized, so these two serve every depth. */
const rowLine = new Line(true);
const columnLine = new Line(false);

/** As a cross size: not known yet, so children that stretch are only measured. */
const UNKNOWN = -1;

/** A row or a column. */
export class FlexLayout implements LayoutAlgorithm {
  readonly placesPivots = false;
  readonly sizesItself = false;
  gap = 0;
  mainAxisAlignment: MainAlignment = 'start';
  crossAxisAlignment: CrossAlignment = 'start';
  /** What the latest round of sizing came across. */
  private hasFlex = false;
  private hasStretch = false;

  constructor(readonly horizontal: boolean) {}

  arrange(node: LayoutNode, space: Space): void {
    const { horizontal, gap } = this;
    const main = horizontal ? space.x : space.y;
    const cross = horizontal ? space.y : space.x;

    this.sizeChildren(node, space, cross.isDefinite ? cross.inner : UNKNOWN);
    let line = this.collect(node, space);
    const crossSize = cross.fit(
      this.hasStretch && !horizontal ? this.cappedWidth(node, space) : line.thickness,
    );
    // A measuring pass that asks for the cross size has its answer, and stretching cannot change it.
    const needsStretching = horizontal ? space.pass === Pass.Layout : space.pass !== Pass.Width;
    if (this.hasStretch && !cross.isDefinite && needsStretching) {
      this.sizeChildren(node, space, crossSize);
      line = this.collect(node, space);
    }

    const content = line.lengthWith(gap);
    const mainSize = main.fit(content);
    if (space.pass !== Pass.Layout) return;

    const { left, top } = node.padding;
    const isAligned = main.isDefinite || mainSize > content;
    const isSpaceTaken = this.hasFlex && this.mainAxisAlignment.startsWith('space');
    const alignment = isAligned && !isSpaceTaken ? this.mainAxisAlignment : 'start';
    line.place(
      horizontal ? left : top,
      mainSize,
      horizontal ? top : left,
      crossSize,
      gap,
      alignment,
      this.crossAxisAlignment,
    );
  }

  private sizeChildren(node: LayoutNode, space: Space, crossSize: number): void {
    const main = this.horizontal ? space.x : space.y;
    const { isDefinite } = main;
    const percentBase = isDefinite ? main.inner : Infinity;
    let totalFlex = 0;
    let used = -this.gap;
    this.hasStretch = false;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      used += this.gap;
      if (isDefinite && child.flex > 0) totalFlex += child.flex;
      else used += this.sizeChild(child, space, Mode.Unlimited, percentBase, crossSize);
    }

    this.hasFlex = totalFlex > 0;
    if (!this.hasFlex) return;
    const free = Math.max(0, main.inner - used);
    for (let child = node.first; child !== undefined; child = child.next) {
      if (child.flex > 0 && child.inFlow) {
        this.sizeChild(child, space, Mode.Forced, (free * child.flex) / totalFlex, crossSize);
      }
    }
  }

  /** Returns the child's size along the main axis. */
  private sizeChild(
    child: LayoutNode,
    space: Space,
    mainMode: Mode,
    main: number,
    crossSize: number,
  ): number {
    const { horizontal } = this;
    const alignment = child.alignSelf ?? this.crossAxisAlignment;
    let pass = space.pass;
    let crossMode = Mode.Offered;
    let cross = horizontal ? space.y.room : space.x.room;
    if (alignment === 'stretch' && crossSize !== UNKNOWN) {
      crossMode = Mode.Forced;
      cross = crossSize;
    } else if (alignment === 'stretch') {
      this.hasStretch = true;
      crossMode = Mode.Unlimited;
      cross = Infinity;
      pass = horizontal && pass !== Pass.Width ? Pass.Size : Pass.Width;
    } else if (this.sitsOnBaseline(child, space)) {
      pass = Pass.Layout;
      space.heightFollowsWidth = true;
    }
    return horizontal
      ? space.size(child, pass, mainMode, main, crossMode, cross).sizeX
      : space.size(child, pass, crossMode, cross, mainMode, main).sizeY;
  }

  private sitsOnBaseline(child: LayoutNode, space: Space): boolean {
    return (
      this.horizontal &&
      space.pass !== Pass.Width &&
      (child.alignSelf ?? this.crossAxisAlignment) === 'baseline'
    );
  }

  private collect(node: LayoutNode, space: Space): Line {
    const line = this.horizontal ? rowLine : columnLine;
    line.begin(node.first);
    for (let child = node.first; child !== undefined; child = child.next) {
      if (child.inFlow) line.add(child, this.sitsOnBaseline(child, space));
    }
    return line;
  }

  /** A column's content width, where children that stretch count for no more than the room on offer. */
  private cappedWidth(node: LayoutNode, { x }: Space): number {
    let widest = 0;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const isCapped =
        child.size.sizeX > x.room && (child.alignSelf ?? this.crossAxisAlignment) === 'stretch';
      if (isCapped) x.isBound = true;
      widest = Math.max(widest, isCapped ? x.room : child.size.sizeX);
    }
    return widest;
  }
}
