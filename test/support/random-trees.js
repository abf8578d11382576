import fc from 'fast-check';
import * as engine from '../../src/engine.ts';

/** Any number of whole tenths in a range. */
export const fraction = (min, max) =>
  fc.integer({ min: min * 10, max: max * 10 }).map((tenths) => tenths / 10);

const size = fc.integer({ min: 0, max: 200 });
const length = fc.oneof(
  size,
  size,
  fc.integer({ min: 0, max: 120 }).map((percent) => `${percent}%`),
);
const small = fc.integer({ min: 0, max: 12 });
const crossAlignment = fc.constantFrom('stretch', 'start', 'end', 'center', 'baseline', 'stretch');
const point = fc.constantFrom('top-left', 'center', 'bottom-right', 'top');
const words = fc
  .array(fc.constantFrom('a', 'sword', 'of', 'thunder', '\n'), { maxLength: 8 })
  .map((list) => list.join(' '));

const COMMON = {
  width: length,
  height: length,
  minWidth: length,
  maxWidth: length,
  minHeight: length,
  maxHeight: length,
  padding: fc.tuple(small, small),
  flex: fc.integer({ min: 0, max: 3 }),
  alignSelf: crossAlignment,
  fontSize: fc.integer({ min: 8, max: 30 }),
  x: small,
  pivot: point,
};
const RARE = {
  hidden: fc.boolean(),
  active: fc.boolean(),
  pin: fc.oneof(point, fc.constant('0 0 1 0.5')),
  rotation: size,
};
const LINE = {
  gap: fc.integer({ min: -4, max: 12 }),
  mainAxisAlignment: fc.constantFrom(
    'start',
    'end',
    'center',
    'space-between',
    'space-around',
    'space-evenly',
  ),
  crossAxisAlignment: crossAlignment,
};
const OWN = {
  Box: {},
  Row: LINE,
  Column: LINE,
  Wrap: { ...LINE, lineGap: small },
  Padding: { inflateChild: fc.boolean() },
  Expanded: {},
  Align: {
    alignment: point,
    widthFactor: fc.constantFrom(0.5, 2),
    heightFactor: fc.constant(1),
    keepChildPivot: fc.boolean(),
  },
  Grid: {
    cellSize: fc.integer({ min: 5, max: 60 }),
    spacing: small,
    startAxis: fc.constantFrom('vertical', 'horizontal'),
    rows: fc.integer({ min: 1, max: 3 }),
  },
  GameText: { text: words, noWrap: fc.boolean(), maxLines: fc.integer({ min: 1, max: 3 }) },
};

/** A record in which each value is there with the given chance. */
export function sometimes(arbitraries, percent) {
  const entries = Object.entries(arbitraries).map(([name, arbitrary]) =>
    fc.oneof(
      { weight: 100 - percent, arbitrary: fc.constant([]) },
      { weight: percent, arbitrary: arbitrary.map((value) => [[name, value]]) },
    ),
  );
  return fc.tuple(...entries).map((all) => Object.fromEntries(all.flat()));
}

function properties(type) {
  return fc
    .tuple(sometimes(COMMON, 14), sometimes(RARE, 5), sometimes(OWN[type], type === 'GameText' ? 75 : 60))
    .map((parts) => Object.assign({}, ...parts));
}

const TYPES = ['Row', 'Column', 'GameText', 'Row', 'Column', 'GameText', ...Object.keys(OWN)];

/** Descriptions of trees that use every kind of layout. */
export function anyTree(depth) {
  const children = depth === 0 ? fc.constant([]) : fc.array(anyTree(depth - 1), { maxLength: 3 });
  return fc.oneof(
    ...TYPES.map((type) => fc.record({ type: fc.constant(type), properties: properties(type), children })),
  );
}

/** A property of any layout class, with a value or undefined. */
export const anyWrite = fc.oneof(
  ...Object.entries(Object.assign({}, COMMON, RARE, ...Object.values(OWN))).map(([name, value]) =>
    fc.tuple(fc.constant(name), fc.option(value, { nil: undefined, freq: 3 })),
  ),
);

export function build({ type, properties, children }) {
  return new engine[type](properties, children.map(build));
}

export function descendantsOf(object) {
  return object.children.flatMap((child) => [child, ...descendantsOf(child)]);
}

/** A new tree with the same values, which has never been laid out. */
export function copyOf(object) {
  const values = object.constructor.table.all.map((property) => [property.name, property.read(object)]);
  return new object.constructor(Object.fromEntries(values), object.children.map(copyOf));
}
