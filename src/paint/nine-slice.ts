import type { Insets } from '../geometry/insets.ts';
import { Matrix } from '../geometry/matrix.ts';
import type { Size } from '../geometry/rect.ts';
import type { DrawList } from './draw-list.ts';
import { imagePart, type ImagePart } from './image-part.ts';

export interface SliceStyle {
  readonly tint?: string | undefined;
  readonly pixelated: boolean;
  /** How much larger than in the image the corners are drawn. */
  readonly scale?: number;
}

const piece = new Matrix();
const slicesByPart = new WeakMap<ImagePart, { by: Insets; parts: ImagePart[] }>();

export function leavesMiddle({ top, right, bottom, left }: Insets, { width, height }: Size): boolean {
  return (left + right === 0 || left + right < width) && (top + bottom === 0 || top + bottom < height);
}

/** Whether insets cut an image into slices. */
export function isSliced(slice: Insets, part: ImagePart): boolean {
  return slice.top + slice.right + slice.bottom + slice.left > 0 && leavesMiddle(slice, part);
}

/** The four edges of three slices along one axis. */
function sliceEdges(length: number, start: number, end: number, scale: number): number[] {
  return [0, start * scale, length - end * scale, length];
}

function slicesOf(part: ImagePart, slice: Insets): ImagePart[] {
  const known = slicesByPart.get(part);
  if (known?.by === slice) return known.parts;
  const across = sliceEdges(part.width, slice.left, slice.right, 1);
  const down = sliceEdges(part.height, slice.top, slice.bottom, 1);
  const parts = [0, 1, 2].flatMap((row) =>
    [0, 1, 2].map((column) =>
      imagePart(part.picture, {
        x: part.x + across[column],
        y: part.y + down[row],
        width: across[column + 1] - across[column],
        height: down[row + 1] - down[row],
      }),
    ),
  );
  slicesByPart.set(part, { by: slice, parts });
  return parts;
}

/** Stretches an image's edges and middle over a size. Its corners shrink together when they do not fit. */
export function paintSlices(
  list: DrawList,
  matrix: Matrix,
  { width, height }: Size,
  part: ImagePart,
  slice: Insets,
  { tint, pixelated, scale = 1 }: SliceStyle,
): void {
  const { top, right, bottom, left } = slice;
  const fitted = Math.min(scale, width / (left + right), height / (top + bottom));
  const across = sliceEdges(width, left, right, fitted);
  const down = sliceEdges(height, top, bottom, fitted);
  slicesOf(part, slice).forEach((each, index) => {
    const [column, row] = [index % 3, Math.floor(index / 3)];
    if (each.width <= 0 || each.height <= 0) return;
    piece.copy(matrix).translate(across[column], down[row]);
    list.image(
      piece,
      across[column + 1] - across[column],
      down[row + 1] - down[row],
      each,
      tint,
      pixelated,
      true,
    );
  });
}
