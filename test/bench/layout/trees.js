import { seededRandom } from '../../support/random.js';

/**
 * Trees that mean the same in every engine. A node is `{ direction?, style, children }`; a row or column always
 * has children. Whatever is stretched or flexed has no size of its own on that axis.
 */

const whole = (random, low, high) => low + Math.floor(random() * (high - low + 1));
const leaf = (style) => ({ style, children: [] });

function row(random, length) {
  const children = Array.from({ length }, (_, index) =>
    leaf(
      index % 4 === 1
        ? { flex: whole(random, 1, 3), height: 20 }
        : { width: whole(random, 10, 40), height: whole(random, 10, 30) },
    ),
  );
  return { direction: 'row', style: { gap: 4, padding: 2 }, children };
}

/** A list: one column of rows of ten. */
function wide(count, random) {
  const children = Array.from({ length: Math.round(count / 11) }, () => row(random, 10));
  return { direction: 'column', style: { gap: 2, padding: 8, stretch: true }, children };
}

/** Panels in panels: stretching columns and flexing rows by turns, with small rows at the bottom. */
function nested(count, random, direction = 'column', flex = undefined) {
  if (direction === 'row' && count < 14) return row(random, Math.max(1, count - 1));
  const length = direction === 'row' ? 3 : Math.min(whole(random, 6, 9), Math.ceil(count / 5));
  const children = Array.from({ length }, (_, index) => {
    const share = Math.floor((count - 1 + index) / length);
    return direction === 'row'
      ? nested(share, random, 'column', whole(random, 1, 2))
      : nested(share, random, 'row');
  });
  // CSS adds a flexing box's padding to its share, so those have none.
  return { direction, style: { flex, gap: 1, padding: flex ? 0 : 1, stretch: true }, children };
}

/** Chains of stretching columns, up to 48 levels deep, with a small row at every level. */
function deep(count, random) {
  const depth = Math.min(48, Math.floor(count / 5));
  const chain = (level) => ({
    direction: 'column',
    style: { gap: 1, padding: 1, stretch: true },
    children: level === depth ? [row(random, 3)] : [row(random, 3), chain(level + 1)],
  });
  const children = Array.from({ length: Math.round(count / (5 * depth)) }, () => chain(1));
  return { direction: 'column', style: { stretch: true }, children };
}

export function makeTree(shape, count, seed) {
  return { wide, nested, deep }[shape](count, seededRandom(seed));
}

/** Parents first, each with its parent's index. */
export function flatten(node, parent = -1, all = []) {
  const index = all.push({ node, parent }) - 1;
  for (const child of node.children) flatten(child, index, all);
  return all;
}
