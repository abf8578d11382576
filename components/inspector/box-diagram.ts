import { svg, type TemplateResult } from 'lit';
import { Matrix } from '../../src/geometry/matrix.ts';
import { clamp, type Rect } from '../../src/geometry/rect.ts';
import { locate } from '../../src/scene/placement.ts';
import type { SceneNode } from '../../src/scene/scene-node.ts';
import { fullLabel } from './labels.ts';
import { sizeReasons } from './size-reasons.ts';

const MOST_CHILDREN_SHOWN = 500;
/** In CSS pixels, of the caption's monospaced font. */
const LINE_HEIGHT = 15;
const CHARACTER_WIDTH = 6.7;

const pathOf = (rects: readonly Rect[]): string =>
  rects.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join('');

export const transformOf = ({ a, b, c, d, e, f }: Matrix): string => `matrix(${[a, b, c, d, e, f].join()})`;

function placeOf({ left, top, sizeX, sizeY }: SceneNode): Rect {
  return { x: left, y: top, width: sizeX, height: sizeY };
}

/** The room between two neighbours: beside each other, or else across the content from one line to the next. */
function gapBetween(first: Rect, second: Rect, content: Rect): Rect[] {
  const [left, right] = first.x < second.x ? [first, second] : [second, first];
  const [upper, lower] = first.y < second.y ? [first, second] : [second, first];
  const across = right.x - left.x - left.width;
  const down = lower.y - upper.y - upper.height;
  if (down >= 0) return [{ ...content, y: lower.y - down, height: down }];
  const height = Math.max(upper.height, lower.y + lower.height - upper.y);
  return across > 0 ? [{ x: right.x - across, y: upper.y, width: across, height }] : [];
}

/** Under the box if there is room, else over it, and always inside the host. */
function caption(node: SceneNode, box: Rect, host: Rect): TemplateResult {
  const lines = [fullLabel(node.owner), ...sizeReasons(node)];
  const width = Math.max(...lines.map(({ length }) => length)) * CHARACTER_WIDTH + 12;
  const height = lines.length * LINE_HEIGHT + 8;
  const below = box.y + box.height + 4;
  const x = clamp(box.x, 0, host.width - width);
  const y = clamp(below + height <= host.height ? below : box.y - height - 4, 0, host.height - height);
  return svg`<g transform="translate(${x} ${y})" font-family="monospace" font-size="11">
    <rect width=${width} height=${height} rx="4" fill="#11152beb"></rect>
    ${lines.map((line, index) => svg`<text x="6" y=${(index + 1) * LINE_HEIGHT} fill=${index === 0 ? '#ffd35c' : 'white'}>${line}</text>`)}
  </g>`;
}

/** A node's box, padding and gaps, with the reasons for its size, in its host's CSS pixels. */
export function boxDiagram(node: SceneNode, toCss: Matrix, host: Rect): TemplateResult | undefined {
  const inGame = new Matrix();
  node.stage?.layOut();
  if (node.stage === undefined || !locate(inGame, node)) return undefined;
  const matrix = new Matrix().copy(toCss).multiply(inGame);
  const { sizeX: width, sizeY: height, padding, algorithm } = node;
  const { shift } = node.extras;
  const box = { x: 0, y: 0, width, height };
  const content = {
    x: padding.left,
    y: padding.top,
    width: Math.max(0, width - padding.left - padding.right),
    height: Math.max(0, height - padding.top - padding.bottom),
  };
  const lined = algorithm.placesPivots || shift ? [] : node.children.slice(0, MOST_CHILDREN_SHOWN);
  const places = lined.filter(({ inFlow }) => inFlow).map(placeOf);
  const gaps = places.slice(1).flatMap((place, index) => gapBetween(places[index], place, content));
  return svg`<g transform=${transformOf(matrix)}>
    <path class="content" d=${pathOf([content])} fill="#58a6ff40"></path>
    <path class="padding" d=${pathOf([box, content])} fill="#6fdc8c70" fill-rule="evenodd"></path>
    <path class="gaps" d=${pathOf(gaps)} fill="#d17bff90"></path>
    <path class="box" d=${pathOf([box])} fill="none" stroke="#ffd35c" vector-effect="non-scaling-stroke"></path>
  </g>${caption(node, matrix.boundsOf(width, height), host)}`;
}
