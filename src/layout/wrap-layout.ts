import type { CrossAlignment, LayoutAlgorithm, LayoutNode } from './layout-node.ts';
import { Line, type MainAlignment } from './line.ts';
import { Mode, Pass } from './sizing.ts';
import type { Space } from './space.ts';

/** Keeps three thirds on one line, whatever their rounding. */
const TOLERANCE = 0.001;

/** A row that starts a new line when the next child would pass the room inside. */
export class WrapLayout implements LayoutAlgorithm {
  readonly placesPivots = false;
  readonly sizesItself = false;
  readonly wraps = true;
  gap = 0;
  lineGap: number | undefined = undefined;
  mainAxisAlignment: MainAlignment = 'start';
  crossAxisAlignment: CrossAlignment = 'start';

  arrange(node: LayoutNode, space: Space): void {
    const { gap, lineGap = gap } = this;
    const lines = this.breakLines(node, space);
    if (lines.length > 1 || gap < 0) space.x.isBound = true;

    let widest = 0;
    let height = -lineGap;
    for (const line of lines) {
      if (space.pass === Pass.Layout) this.stretch(line, space);
      widest = Math.max(widest, line.lengthWith(gap));
      height += line.thickness + lineGap;
    }
    const width = space.x.fit(widest);
    space.y.fit(lines.length === 0 ? 0 : height);
    if (space.pass !== Pass.Layout) return;

    const isAligned = space.x.isDefinite || lines.length > 1 || width > widest;
    let top = node.padding.top;
    for (const line of lines) {
      const alignment = isAligned ? this.mainAxisAlignment : 'start';
      line.place(node.padding.left, width, top, line.thickness, gap, alignment, this.crossAxisAlignment);
      top += line.thickness + lineGap;
    }
  }

  private breakLines(node: LayoutNode, space: Space): Line[] {
    const { x, y } = space;
    const lines: Line[] = [];
    let line: Line | undefined;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const alignment = space.pass === Pass.Width ? 'start' : (child.alignSelf ?? this.crossAxisAlignment);
      const onBaseline = alignment === 'baseline';
      const { sizeX: width } =
        alignment === 'stretch'
          ? space.size(child, Pass.Size, Mode.Offered, x.room, Mode.Unlimited, Infinity)
          : space.size(
              child,
              onBaseline ? Pass.Layout : space.pass,
              Mode.Offered,
              x.room,
              Mode.Offered,
              y.room,
            );
      if (line === undefined || line.lengthWith(this.gap) + this.gap + width > x.room + TOLERANCE) {
        if (line !== undefined) line.end = child;
        line = new Line(true);
        line.begin(child);
        lines.push(line);
      }
      line.add(child, onBaseline);
    }
    return lines;
  }

  private stretch(line: Line, space: Space): void {
    for (let child = line.first; child !== line.end && child !== undefined; child = child.next) {
      if (!child.inFlow || (child.alignSelf ?? this.crossAxisAlignment) !== 'stretch') continue;
      const measured = child.size.sizeX;
      const { sizeX: width } = space.size(
        child,
        Pass.Layout,
        Mode.Offered,
        space.x.room,
        Mode.Forced,
        line.thickness,
      );
      if (width !== measured) {
        line.length += width - measured;
        space.x.isBound = true;
      }
    }
  }
}
