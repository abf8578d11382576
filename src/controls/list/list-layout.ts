import type { Vector } from '../../geometry/vector.ts';
import type { LayoutNode } from '../../layout/layout-node.ts';
import { ScrollLayout } from '../../layout/scroll-layout.ts';
import { Mode, Pass } from '../../layout/sizing.ts';
import type { Space } from '../../layout/space.ts';
import type { SceneNode } from '../../scene/scene-node.ts';
import { Extents } from './extents.ts';

/** What a row counts as until some have been measured. */
const FIRST_ESTIMATE = 32;

/** Places the children that stand for some of a list's items where those would be among all. */
export class ListLayout extends ScrollLayout {
  override readonly placesPivots = false;
  cellSize: Vector | undefined = undefined;
  gap = 0;
  count = 0;
  /** The items in a line across it. */
  columns = 1;
  /** The length of the view, inside its padding. */
  view = 0;
  extents = new Extents(FIRST_ESTIMATE);
  /** The item that a child, which is that many after the first, stands for. */
  indexOf: (child: LayoutNode, place: number) => number = (_, place) => place;
  /** What `extents` was measured under. */
  private measuredFor = '';
  private hasEstimate = false;
  private kept = 0;
  /** The item that the next layout must keep in its place, and how far into it the view starts. */
  private anchor: { index: number; into: number } | undefined;

  get lines(): number {
    return Math.ceil(this.count / this.columns);
  }

  /** The first item in view or, in a grid, the one of that line that was last kept in place. */
  get firstInView(): number {
    return this.anchorIn(this.extents.lineAt(this.scrollOffset));
  }

  override arrange(node: LayoutNode, space: Space): void {
    const isVertical = this.direction === 'vertical';
    const [main, cross] = isVertical ? [space.y, space.x] : [space.x, space.y];
    // Unlimited room would have it build every item.
    const game = (node as SceneNode).stage?.size ?? { width: 0, height: 0 };
    const [longest, widest] = isVertical ? [game.height, game.width] : [game.width, game.height];
    cross.isBound = main.isBound = true;
    const breadth = cross.fit(cross.room === Infinity ? widest : cross.room);
    const fitMain = (): number =>
      main.fit(Math.min(this.length, main.room === Infinity ? longest : main.room));
    if (space.pass !== Pass.Layout) return void fitMain();

    const wasAtEnd = this.isAtEnd;
    const [cellBreadth, cellLength] = !this.cellSize
      ? [breadth]
      : isVertical
        ? [this.cellSize.x, this.cellSize.y]
        : [this.cellSize.y, this.cellSize.x];
    const children = (node as SceneNode).children.filter((child) => child.inFlow);
    const indices = children.map(this.indexOf);
    const lengths = children.map((child) => {
      const [mode, length] =
        cellLength === undefined ? [Mode.Unlimited, Infinity] : [Mode.Forced, cellLength];
      return isVertical
        ? space.size(child, Pass.Layout, Mode.Forced, cellBreadth, mode, length).sizeY
        : space.size(child, Pass.Layout, mode, length, Mode.Forced, cellBreadth).sizeX;
    });
    this.keepingWhatIsSeen(() => {
      this.columns =
        cellLength === undefined
          ? 1
          : Math.max(1, Math.floor((breadth + this.gap + 0.001) / Math.max(1, cellBreadth + this.gap)));
      this.measure(`${breadth} ${this.gap} ${cellLength}`, cellLength, indices, lengths);
    });
    children.forEach((child, place) => {
      const along = this.extents.startOf(Math.floor(indices[place] / this.columns));
      const across = (indices[place] % this.columns) * (cellBreadth + this.gap);
      child.left = node.padding.left + (isVertical ? across : along);
      child.top = node.padding.top + (isVertical ? along : across);
    });
    this.view = fitMain();
    this.overflow = Math.max(0, this.length - this.view);
    if (this.stickToEnd && wasAtEnd) this.scrollOffset = this.overflow;
    return this.updateShift();
  }

  /** For when the items before the view have changed in number. What was measured is then of other items. */
  moveItems(by: number): void {
    const { extents, columns } = this;
    const line = extents.lineAt(this.scrollOffset);
    const into = this.scrollOffset - extents.startOf(line);
    const wasAtEnd = this.isAtEnd;
    const index = (this.kept = this.anchorIn(line) + by);
    this.extents = new Extents(extents.estimate);
    this.scrollOffset = Math.max(0, Math.floor(index / columns) * extents.estimate + into);
    this.anchor = { index, into };
    this.overflow = wasAtEnd ? this.scrollOffset : Infinity;
  }

  private anchorIn(line: number): number {
    return Math.floor(this.kept / this.columns) === line ? this.kept : line * this.columns;
  }

  private get length(): number {
    return Math.max(0, this.extents.startOf(this.lines) - this.gap);
  }

  /** The first line in view that has been measured stays where it is, whatever is learnt of those before it. */
  private keepingWhatIsSeen(change: () => void): void {
    const { extents, scrollOffset } = this;
    const first = extents.lineAt(scrollOffset);
    let line = first;
    while (!extents.isMeasured(line) && line < this.lines && extents.startOf(line) < scrollOffset + this.view)
      line++;
    if (!extents.isMeasured(line)) line = first;
    const { index, into } = this.anchor ?? {
      index: this.anchorIn(line),
      into: scrollOffset - extents.startOf(line),
    };
    this.anchor = undefined;
    this.kept = index;
    change();
    if (scrollOffset > 0)
      this.scrollOffset = Math.max(
        0,
        this.extents.startOf(Math.floor(Math.max(0, index) / this.columns)) + into,
      );
  }

  private measure(
    conditions: string,
    cellLength: number | undefined,
    indices: readonly number[],
    lengths: readonly number[],
  ): void {
    if (conditions !== this.measuredFor) this.hasEstimate = false;
    this.measuredFor = conditions;
    if (!this.hasEstimate && (cellLength !== undefined || lengths.length > 0)) {
      const mean = cellLength ?? lengths.reduce((sum, length) => sum + length) / lengths.length;
      this.extents = new Extents(Math.max(1, mean + this.gap));
      this.hasEstimate = true;
    }
    if (cellLength !== undefined) return;
    // A row of no height would let any number of them into view.
    indices.forEach(
      (index, place) => index >= 0 && this.extents.measure(index, Math.max(1, lengths[place] + this.gap)),
    );
  }
}
