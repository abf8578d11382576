import { Matrix } from '../../geometry/matrix.ts';
import { clamp, type Rect } from '../../geometry/rect.ts';
import type { Vector } from '../../geometry/vector.ts';
import { NODE } from '../../scene/scene-node.ts';
import { locateInSpace, spaceOf, type View } from '../../scene/views.ts';
import type { Camera } from '../camera.ts';

/** Where it is in its world's box, and how large it draws the world. */
function opticsOf(camera: Camera): { frame: Rect; opening: Rect; scale: number } {
  const { sizeX, sizeY } = spaceOf(camera[NODE]);
  const { x, y, width, height } = camera.getProperty('viewport');
  const frame = {
    x: x * sizeX,
    y: y * sizeY,
    width: Math.max(0, width * sizeX),
    height: Math.max(0, height * sizeY),
  };
  const size = camera.getProperty('worldSize');
  if (size === undefined) return { frame, opening: frame, scale: camera.zoom };
  const fit = Math.min(frame.width / size.x, frame.height / size.y);
  const [barX, barY] = [(frame.width - fit * size.x) / 2, (frame.height - fit * size.y) / 2];
  return {
    frame,
    opening: { x: frame.x + barX, y: frame.y + barY, width: fit * size.x, height: fit * size.y },
    scale: fit * camera.zoom,
  };
}

/** The nearest middle at which it sees nothing outside its bounds. Bounds smaller than the view are centred. */
export function withinBounds(camera: Camera, middle: Vector): Vector {
  const bounds = camera.getProperty('bounds');
  if (bounds === undefined) return middle;
  const { opening, scale } = opticsOf(camera);
  const seen = new Matrix()
    .rotate(camera.rotation)
    .boundsOf(opening.width / scale || 0, opening.height / scale || 0);
  const keep = (value: number, start: number, length: number, view: number): number =>
    view > length ? start + length / 2 : clamp(value, start + view / 2, start + length - view / 2);
  return {
    x: keep(middle.x, bounds.x, bounds.width, seen.width),
    y: keep(middle.y, bounds.y, bounds.height, seen.height),
  };
}

export function viewOf(camera: Camera): View {
  const { frame, opening, scale } = opticsOf(camera);
  const { x, y } = withinBounds(camera, locateInSpace(new Matrix(), camera[NODE]).project(0, 0));
  const matrix = new Matrix()
    .translate(frame.x + frame.width / 2, frame.y + frame.height / 2)
    .rotate(-camera.rotation)
    .scale(scale, scale);
  return { node: camera[NODE], frame, opening, matrix: matrix.translate(-x, -y) };
}
