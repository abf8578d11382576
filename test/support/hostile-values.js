import fc from 'fast-check';

const WORDS =
  `0 -0 1 -1 0.5 7 48 300 1e9 -1e9 1e-9 1e-320 1e308 1e999 NaN Infinity 4096 2147483648 0x10 1_0 ١٢ % px s ms deg turn 50% 1e9% 0-3 9-0
  auto none true false any all center top-left stretch baseline vertical radial dynamic revolute red #f00 #12 var(--x) rgb( ) ( [ ] { } " ' \\ , ; : . .. -
  #a #b __proto__ constructor toString null undefined [] {} [[0,1],[2,3]] [null] [{}] [{"text":1}] {"a":1} opacity width x ease-in cubic-bezier(0,9,1,-9)
  Space GamepadA > == ! speed game-box hover \u0000 \u202e \ud800 😀 あ שלום`.split(/\s+/);

/** Text near to what attributes take. */
export const hostileText = fc
  .tuple(
    fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4, size: 'xsmall' }),
    fc.constantFrom(' ', ' ', ',', '', '\n', '\t'),
  )
  .map(([words, separator]) => words.join(separator));

const hostileNumber = fc.constantFrom(0, -0, 1, -1, 0.5, 64, 1e9, -1e9, 1e-9, 5e-324, 1e308, NaN, Infinity);

export const hostileData = fc.oneof(
  hostileText,
  hostileNumber,
  fc.array(hostileNumber, { maxLength: 4 }),
  fc.jsonValue({ maxDepth: 2 }),
  fc.dictionary(
    fc.constantFrom(
      'x',
      'y',
      'width',
      'top',
      'minX',
      'text',
      'name',
      'value',
      'frames',
      'anchor',
      'property',
      'base',
    ),
    fc.oneof(hostileNumber, hostileText, fc.constant(null)),
  ),
);

const cycle = [];
cycle.push(cycle);

/** Anything that a script might assign. */
export const hostileValue = fc.oneof(
  { weight: 4, arbitrary: hostileData },
  fc.constantFrom(
    undefined,
    null,
    true,
    1n,
    Symbol('s'),
    () => 1,
    new Map(),
    new Date(0),
    Object.create(null),
    cycle,
    [undefined],
    [[]],
    new Array(2),
  ),
);
