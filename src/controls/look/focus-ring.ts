import { Matrix } from '../../geometry/matrix.ts';
import type { Size } from '../../geometry/rect.ts';
import type { Surface } from '../../paint/painter.ts';
import { paintArt } from '../../scene/art.ts';
import { NODE } from '../../scene/scene-node.ts';
import type { Widget } from '../widget.ts';

const RING_HALO = '#000000a0';
const placed = new Matrix();

/** The size of a box that reaches past the surface's on each side. `placed` then leads to its corner. */
function placeAround(surface: Surface, reach: number): Size {
  placed.copy(surface.matrix).translate(-reach, -reach);
  return { width: surface.width + 2 * reach, height: surface.height + 2 * reach };
}

function paintLine(surface: Surface, radius: number, reach: number, thickness: number, color: string): void {
  const { width, height } = placeAround(surface, reach);
  surface.list.box(
    placed,
    width,
    height,
    radius > 0 ? Math.max(0, radius + reach) : 0,
    undefined,
    color,
    thickness,
  );
}

/** A dark line on each side keeps the ring visible on a light picture. */
export function paintRing(surface: Surface, widget: Widget): void {
  const { focusWidth, focusImage, radius } = widget;
  const reach = widget.focusOffset + focusWidth;
  if (focusImage !== '') {
    paintArt(
      surface.list,
      placed,
      placeAround(surface, reach),
      widget[NODE],
      focusImage,
      widget.getProperty('focusSlice'),
    );
    return;
  }
  const color = surface.color(widget.focusColor);
  if (focusWidth === 0 || color === undefined) return;
  paintLine(surface, radius, reach + 1, focusWidth + 2, RING_HALO);
  paintLine(surface, radius, reach, focusWidth, color);
}
