import fc from 'fast-check';
import { boxOf, expectNear, inGame } from '../../support/engine.js';
import { fixture } from '../../support/page.js';
import { build, descendantsOf, sometimes } from '../../support/random-trees.js';

/** Chromium rounds each box to 1/64 px, and the errors add up along a line. */
const TOLERANCE = 0.2;

const size = fc.integer({ min: 20, max: 300 });
const common = sometimes(
  {
    width: size,
    height: size,
    padding: fc.nat(6),
    flex: fc.integer({ min: 1, max: 3 }),
    minWidth: size,
    maxHeight: size,
  },
  40,
);
const alignSelf = sometimes({ alignSelf: fc.constantFrom('start', 'end', 'center', 'stretch') }, 15);
const line = fc.record({
  gap: fc.nat(10),
  mainAxisAlignment: fc.constantFrom(
    'start',
    'end',
    'center',
    'space-between',
    'space-around',
    'space-evenly',
  ),
  crossAxisAlignment: fc.constantFrom('start', 'end', 'center', 'stretch'),
});
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

function tree(depth) {
  const leaf = fc.record({
    type: fc.constant('Box'),
    properties: merged(common, alignSelf),
    children: fc.constant([]),
  });
  if (depth === 0) return leaf;
  const children = fc.array(fc.oneof(leaf, tree(depth - 1), tree(depth - 1)), { minLength: 1, maxLength: 4 });
  return fc.record({
    type: fc.constantFrom('Row', 'Column'),
    properties: merged(common, alignSelf, line),
    children,
  });
}

/** Drops what the two models treat differently. `forced` names the axes that the parent sets. */
function agreeable({ type, properties, children }, forced = []) {
  const own = { ...properties };
  const bounds = { width: 'minWidth', height: 'maxHeight' };
  // CSS lets a child's own size and bounds beat stretch and flex, and never shrinks it below its padding.
  for (const axis of forced) own[axis] = own[bounds[axis]] = undefined;
  if (forced.length > 0) own.padding = own.flex ? 0 : own.padding;
  const [main, cross] = type === 'Row' ? ['width', 'height'] : ['height', 'width'];
  const isDefinite = own[main] !== undefined || forced.includes(main);
  // CSS aligns the overflow that a max size causes, and adds the gap to the space that it shares out.
  if (!isDefinite) own.maxHeight = undefined;
  if (own.mainAxisAlignment?.startsWith('space')) own.gap = 0;
  const agreed = children.map((child) => {
    const flex = isDefinite ? child.properties.flex : undefined;
    const stretches = (child.properties.alignSelf ?? own.crossAxisAlignment) === 'stretch';
    const padding = stretches ? 0 : child.properties.padding;
    const axes = [...(flex ? [main] : []), ...(stretches ? [cross] : [])];
    return agreeable({ ...child, properties: { ...child.properties, flex, padding } }, axes);
  });
  return { type, properties: own, children: agreed };
}

function toFlexbox({ type, properties, children }, isStretchedWidth = false) {
  const pixels = (value) => (value === undefined ? '' : `${value}px`);
  const keyword = (word = '') => word.replace(/^(start|end)$/, 'flex-$1');
  const element = document.createElement('div');
  Object.assign(element.style, {
    display: 'flex',
    boxSizing: 'border-box',
    flexDirection: type === 'Column' ? 'column' : 'row',
    flexWrap: type === 'Wrap' ? 'wrap' : '',
    alignContent: 'flex-start',
    flex: properties.flex ? `${properties.flex} 0 0%` : 'none',
    // Unlike CSS's `auto`, shrink-wrapping ignores the room when nothing can wrap.
    width: pixels(properties.width) || (isStretchedWidth ? '' : 'max-content'),
    height: pixels(properties.height),
    minWidth: pixels(properties.minWidth ?? 0),
    minHeight: 0,
    maxHeight: pixels(properties.maxHeight),
    padding: pixels(properties.padding),
    gap: pixels(properties.gap),
    justifyContent: keyword(properties.mainAxisAlignment),
    alignItems: keyword(properties.crossAxisAlignment),
    alignSelf: keyword(properties.alignSelf),
  });
  const stretches = (child) =>
    type === 'Column' && (child.properties.alignSelf ?? properties.crossAxisAlignment) === 'stretch';
  element.append(...children.map((child) => toFlexbox(child, stretches(child))));
  return element;
}

function compare(description) {
  const container = fixture();
  container.append(toFlexbox(description));
  const theirs = [...container.querySelectorAll('div')].flatMap((element) =>
    boxOf({ rect: element.getBoundingClientRect() }),
  );
  container.remove();
  const { game } = inGame(build(description), { width: 1e6, height: 1e6 });
  expectNear(descendantsOf(game).flatMap(boxOf), theirs, TOLERANCE);
}

/** A column caps a stretched width at the room offered, where `max-content` does not. */
function capsWidth({ type, properties, children }, isLimited = false) {
  const stretches = (child) => (child.properties.alignSelf ?? properties.crossAxisAlignment) === 'stretch';
  if (type === 'Column' && isLimited && properties.width === undefined && children.some(stretches))
    return true;
  return children.some((child) => capsWidth(child, type === 'Column' && !stretches(child)));
}

describe("beside Chromium's flexbox", () => {
  it('gives the same boxes for rows and columns', () => {
    const trees = tree(3)
      .map((description) => agreeable(description))
      .filter((description) => !capsWidth(description));
    fc.assert(fc.property(trees, compare), { numRuns: 500 });
  });

  it('gives the same boxes for wraps', () => {
    const children = fc.array(fc.record({ width: size, height: size }), { minLength: 1, maxLength: 12 });
    const check = (properties, width, sizes) => {
      const gap = properties.mainAxisAlignment.startsWith('space') ? 0 : properties.gap;
      const isStretch = properties.crossAxisAlignment === 'stretch';
      const leaf = (own) => ({ type: 'Box', properties: own, children: [] });
      // Only an item with no size of its own can stretch.
      const inRow = (own) => ({
        type: 'Row',
        properties: { crossAxisAlignment: 'start' },
        children: [leaf(own)],
      });
      const items = sizes.map(isStretch ? inRow : leaf);
      compare({ type: 'Wrap', properties: { ...properties, gap, width }, children: items });
    };
    fc.assert(fc.property(line, fc.integer({ min: 50, max: 700 }), children, check), { numRuns: 200 });
  });
});
