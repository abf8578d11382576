import type { Rect } from '../../geometry/rect.ts';
import type { Vector } from '../../geometry/vector.ts';

/** Equal frames in a region of an image, numbered from 0, row by row. */
export class Sheet {
  private readonly columns: number;
  readonly count: number;

  constructor(
    private readonly region: Readonly<Rect>,
    private readonly size: Vector,
    private readonly margin: Vector,
    private readonly spacing: Vector,
  ) {
    // Many sheets have no margin on their far sides.
    const fitting = (length: number, axis: 'x' | 'y'): number =>
      Math.max(0, Math.floor((length - margin[axis] + spacing[axis]) / (size[axis] + spacing[axis])));
    this.columns = fitting(region.width, 'x');
    this.count = this.columns * fitting(region.height, 'y');
  }

  frame(index: number): Rect {
    const { region, size, margin, spacing, columns } = this;
    return {
      x: region.x + margin.x + (index % columns) * (size.x + spacing.x),
      y: region.y + margin.y + Math.floor(index / columns) * (size.y + spacing.y),
      width: size.x,
      height: size.y,
    };
  }
}
