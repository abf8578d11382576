import { expect } from 'chai';
import { Align, Box, GameObject, GameText, Grid, prop, Row } from '../../../src/engine.ts';
import '../../support/engine.js';

describe('values as people type them', () => {
  for (const [Type, name, expected, ...spellings] of [
    [Row, 'mainAxisAlignment', 'space-between', 'spaceBetween', ' Space  Between ', 'SPACE_BETWEEN'],
    [Row, 'crossAxisAlignment', 'end', 'flex-end', 'End'],
    [Row, 'gap', 8, '8', ' 8PX ', '8 px', '+8.0', '.8e1', '\u00a08\t'],
    [Box, 'width', '50%', '50%', ' 50 % ', '50.0%'],
    [Box, 'width', undefined, 'auto', '', ' ', null],
    [Box, 'rotation', 90, '90deg', '0.25turn', '90 DEG'],
    [Box, 'opacity', 0.5, '50%', '.5'],
    [Box, 'opacity', 0, -0.01],
    [
      Box,
      'padding',
      { top: 1, right: 2, bottom: 1, left: 2 },
      '1 2',
      '1,2',
      '1px , 2 px',
      '1 2 1',
      [1, 2, 1, 2],
    ],
    [Box, 'padding', { top: 0, right: 0, bottom: 0, left: 4 }, { left: 4 }],
    [Grid, 'cellSize', { x: 48, y: 48 }, 48, '48', '48, 48', { x: 48, y: 48 }],
    [
      Align,
      'alignment',
      { x: 1, y: 0 },
      'top-right',
      'right top',
      'topRight',
      'UpperRight',
      '1 0',
      '100% 0%',
    ],
    [Align, 'alignment', { x: 0, y: 0.5 }, 'left', 'center-left', 'MiddleLeft'],
    [Box, 'pin', { minX: 0.5, minY: 0.5, maxX: 0.5, maxY: 0.5 }, 'Center', 0.5, { x: 0.5, y: 0.5 }],
    [Box, 'clip', true, '', 'true', ' TRUE '],
    [Box, 'active', false, 'false', 'False'],
    [Box, 'background', 'var(--Accent)', ' var(--Accent) '],
    [Box, 'fontFamily', '"Press Start 2P", serif', 'Press Start 2P,serif'],
    [Box, 'fontWeight', 700, 'Bold', '700'],
    [Box, 'lineHeight', 1.5, '1.5', '150%'],
    [Box, 'lineHeight', '24px', '24 PX'],
    [GameText, 'text', '12', 12],
  ]) {
    it(`${name}: ${JSON.stringify(spellings)}`, () => {
      for (const spelling of spellings) expect(new Type({ [name]: spelling })[name]).to.deep.equal(expected);
    });
  }
});

describe('bad values', () => {
  for (const [name, ErrorType, ...inputs] of [
    ['gap', TypeError, 'wide', '1,5', '8em', '0x10', '8 8', NaN, {}, true, '8constructor'],
    ['gap', RangeError, Infinity, '1e999', 1e12],
    ['width', RangeError, -1, '-5%'],
    ['width', TypeError, '50px%', '%'],
    ['padding', TypeError, '1 2 3 4 5', '1 two', [], { middle: 1 }],
    ['mainAxisAlignment', TypeError, 'between', 3, 'constructor'],
    ['pivot', TypeError, 'left right', 'middle-ish'],
    ['pin', TypeError, '0 0 1'],
    ['pin', RangeError, '1 0 0 1'],
    ['clip', TypeError, 'maybe'],
    ['background', TypeError, 'blurple', '#12345', 'ff0000', 0xff0000],
  ]) {
    it(`${name} throws a ${ErrorType.name} and keeps its value`, () => {
      const row = new Row();
      const before = row[name];
      for (const input of inputs) expect(() => (row[name] = input), String(input)).to.throw(ErrorType);
      expect(row[name]).to.equal(before);
    });
  }

  it('names the object, the attribute, the value and what would be right', () => {
    expect(() => new Row({ crossAxisAlignment: 'middle' })).to.throw(
      '<game-row> cross-axis-alignment="middle": expected start, end, center, stretch or baseline.',
    );
    expect(() => new Row({ gpa: 1 })).to.throw(
      TypeError,
      '<game-row> has no property "gpa". Did you mean gap?',
    );
  });

  it('refuses text past its limit, by name', () => {
    expect(() => new GameText({ text: 'x'.repeat(1_000_001) })).to.throw(RangeError, '1,000,000 characters');
  });

  it('refuses a write to part of a value, which would otherwise be lost', () => {
    expect(() => (new Box({ scale: 2 }).scale.x = 3)).to.throw(TypeError);
  });
});

describe('Base.with', () => {
  class Card extends Box.with({
    cost: prop.number(3, { min: 0 }),
    radius: prop.number(8),
    suit: prop.keyword(['cups', 'coins']),
  }) {}

  it('adds rows and changes defaults, for the subclass alone', () => {
    const card = new Card({ cost: '5', padding: 2 });
    expect([card.cost, card.suit, card.radius, card.padding.top]).to.deep.equal([5, 'cups', 8, 2]);
    expect([new Card().cost, new Box().radius, 'cost' in new Box()]).to.deep.equal([3, 0, false]);
    card.cost = card.radius = undefined;
    expect([card.cost, card.radius]).to.deep.equal([3, 8]);
  });

  it("names a user's class in errors", () => {
    expect(() => new Card({ cost: -1 })).to.throw(
      RangeError,
      'Card cost=-1: expected a number of at least 0.',
    );
  });

  it('refuses a row that would hide a member', () => {
    expect(() => GameObject.with({ parent: prop.string() })).to.throw(TypeError, '"parent"');
  });
});
