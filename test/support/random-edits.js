import fc from 'fast-check';
import * as engine from '../../src/engine.ts';
import { imageOf } from './page.js';
import { descendantsOf, fraction, sometimes } from './random-trees.js';

const SHEET = imageOf(
  [
    ['red', 'lime', '#00f8', 'gold'],
    ['cyan', 'transparent', 'white', 'navy'],
  ],
  6,
);
export const IMAGES = [SHEET, '/test/fixtures/blue.svg'];

const color = fc.constantFrom('tomato', '#2468', 'rgb(0 200 90)', '#fff', 'navy');

const LOOKS = {
  x: fraction(-20, 120),
  y: fraction(-20, 90),
  width: fraction(0, 200),
  height: fraction(0, 150),
  background: color,
  borderColor: color,
  borderWidth: fraction(0, 5),
  radius: fraction(0, 30),
  padding: fraction(0, 8),
};
const RARE = {
  opacity: fraction(0, 1),
  rotation: fc.constantFrom(90, 7, -33.3),
  scale: fc.constantFrom(1.37, 0.5, '2 0.7', '-1 1'),
  clip: fc.boolean(),
  hidden: fc.boolean(),
  priority: fc.integer({ min: -1, max: 1 }),
  pin: fc.constantFrom('center', 'bottom-right'),
  color,
};
const OWN = {
  Box: {},
  Row: { gap: fraction(-5, 9) },
  Button: { text: fc.constantFrom('Go', 'A fjord of gold'), disabled: fc.boolean() },
  Toggle: { checked: fc.boolean() },
  Slider: { value: fraction(0, 100) },
  Bar: { shape: fc.constant('radial'), max: fraction(0, 100), value: fraction(0, 100) },
  Dialog: { open: fc.boolean() },
  Scroll: { scrollOffset: fraction(0, 400), direction: fc.constantFrom('vertical', 'horizontal') },
  Column: { minHeight: fc.constant(700), mainAxisAlignment: fc.constant('space-between') },
  GameText: {
    text: fc.constantFrom('Wj', 'A fjord of gold', '12', 'Ǻ̂ปี้ 剣'),
    fontSize: fraction(8, 30),
    fontStyle: fc.constant('italic'),
    outlineWidth: fraction(0, 2),
    shadowColor: color,
  },
  Sprite: {
    src: fc.constantFrom(...IMAGES),
    tint: color,
    flipX: fc.boolean(),
    pixelated: fc.boolean(),
    slice: fc.constant(3),
    fit: fc.constantFrom('cover', 'contain'),
  },
};

export const CONTROLS = ['Button', 'Toggle', 'Slider', 'Bar', 'Dialog'];

function picture(depth, leaveOut) {
  const without = (arbitraries) =>
    Object.fromEntries(Object.entries(arbitraries).filter(([name]) => !leaveOut.includes(name)));
  const children = depth === 0 ? fc.constant([]) : fc.array(picture(depth - 1, leaveOut), { maxLength: 3 });
  const properties = (own) =>
    fc.tuple(sometimes(without(LOOKS), 55), sometimes(without(RARE), 12), sometimes(without(own), 70));
  return fc.oneof(
    ...Object.entries(without(OWN)).map(([type, own]) =>
      fc.record({
        type: fc.constant(type),
        properties: properties(own).map((parts) => Object.assign({}, ...parts)),
        children,
      }),
    ),
  );
}

/** Descriptions of a few trees that use everything that paints. */
export const anyPictures = (leaveOut = []) => fc.array(picture(2, leaveOut), { minLength: 2, maxLength: 4 });

const write = fc.oneof(
  ...Object.entries(Object.assign({}, LOOKS, RARE, ...Object.values(OWN))).map(([name, value]) =>
    fc.tuple(fc.constant(name), fc.option(value, { nil: undefined })),
  ),
);

export const anyEdit = fc.tuple(
  fc.nat(),
  fc.oneof(
    { weight: 5, arbitrary: fc.record({ write }) },
    { weight: 2, arbitrary: fc.record({ scrollBy: fraction(-300, 300) }) },
    fc.record({ add: picture(1, []) }),
    fc.record({ moveTo: fc.nat() }),
    fc.record({ remove: fc.constant(true) }),
  ),
);

export function applyEdit(game, build, [pick, { write, scrollBy, add, moveTo, remove }]) {
  const all = descendantsOf(game).filter(
    (object) => scrollBy === undefined || object instanceof engine.Scroll,
  );
  const target = all[pick % all.length];
  if (target === undefined) return;
  const destination = moveTo % 2 ? target.parent : all[moveTo % all.length];
  const isBarsWay = write?.[0] === 'direction' && target instanceof engine.Bar;
  if (write && write[0] in target && !isBarsWay) target[write[0]] = write[1];
  if (scrollBy) target.scrollOffset += scrollBy;
  if (add) target.add(build(add));
  if (destination && destination !== target && !descendantsOf(target).includes(destination))
    destination.add(target, destination.children[0]);
  if (remove) target.removeFromParent();
}
