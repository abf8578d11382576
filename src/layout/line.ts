import { baselineOf } from './baseline.ts';
import type { CrossAlignment, LayoutNode } from './layout-node.ts';

export type MainAlignment = 'start' | 'end' | 'center' | 'space-between' | 'space-around' | 'space-evenly';

/** A run of siblings along one axis: a whole row or column, or one line of a wrap. */
export class Line {
  first: LayoutNode | undefined = undefined;
  /** The sibling after the last. */
  end: LayoutNode | undefined = undefined;
  count = 0;
  /** The sum of the children along the main axis, without gaps. */
  length = 0;
  /** The room that the children need across. */
  thickness = 0;
  private ascent = 0;
  private descent = 0;

  constructor(private readonly horizontal: boolean) {}

  begin(first: LayoutNode | undefined): void {
    this.first = first;
    this.end = undefined;
    this.count = this.length = this.thickness = this.ascent = this.descent = 0;
  }

  /** Counts in a child that has been sized; one that sits on the baseline must have been laid out. */
  add(child: LayoutNode, onBaseline: boolean): void {
    const { sizeX: width, sizeY: height } = child.size;
    this.count++;
    this.length += this.horizontal ? width : height;
    this.thickness = Math.max(this.thickness, this.horizontal ? height : width);
    if (onBaseline) this.addBaseline(baselineOf(child), height);
  }

  private addBaseline(baseline: number, height: number): void {
    if (Number.isNaN(baseline)) return;
    this.ascent = Math.max(this.ascent, baseline);
    this.descent = Math.max(this.descent, height - baseline);
    this.thickness = Math.max(this.thickness, this.ascent + this.descent);
  }

  lengthWith(gap: number): number {
    return this.count === 0 ? 0 : this.length + gap * (this.count - 1);
  }

  /** Places the children in a box that starts at `mainStart`, `crossStart`. */
  place(
    mainStart: number,
    mainSize: number,
    crossStart: number,
    crossSize: number,
    gap: number,
    mainAlignment: MainAlignment,
    crossAlignment: CrossAlignment,
  ): void {
    const { horizontal, count } = this;
    const spare = Math.max(0, mainSize - this.length);
    let position = mainStart;
    let step = gap;
    switch (mainAlignment) {
      case 'start':
        break;
      case 'center':
        position += (mainSize - this.lengthWith(gap)) / 2;
        break;
      case 'end':
        position += mainSize - this.lengthWith(gap);
        break;
      case 'space-between':
        step = count > 1 ? spare / (count - 1) : 0;
        break;
      case 'space-around':
        step = spare / count;
        position += step / 2;
        break;
      case 'space-evenly':
        step = spare / (count + 1);
        position += step;
    }

    for (let child = this.first; child !== this.end && child !== undefined; child = child.next) {
      if (!child.inFlow) continue;
      const alignment = child.alignSelf ?? crossAlignment;
      const isAtStart = alignment === 'start' || alignment === 'stretch';
      const across = isAtStart ? crossStart : crossStart + this.crossOffset(child, alignment, crossSize);
      child.left = horizontal ? position : across;
      child.top = horizontal ? across : position;
      position += (horizontal ? child.size.sizeX : child.size.sizeY) + step;
    }
  }

  private crossOffset(child: LayoutNode, alignment: CrossAlignment, crossSize: number): number {
    if (alignment === 'baseline') return this.horizontal ? this.ascent - baselineOf(child) || 0 : 0;
    const spare = crossSize - (this.horizontal ? child.size.sizeY : child.size.sizeX);
    return alignment === 'center' ? spare / 2 : spare;
  }
}
