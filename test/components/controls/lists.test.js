import { expect } from 'chai';
import fc from 'fast-check';
import * as kit from '../../../components/index.ts';
import { takeMessages } from '../../support/console.js';
import { press } from '../../support/controls.js';
import { expectBox, expectNear } from '../../support/engine.js';
import { byId, create, frames, host, until } from '../../support/page.js';

const MANUAL = 'width="400" height="300" clock="manual"';
const heightOf = (item) => 20 + (item % 7) * 9;
const numbers = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
const rowsOf = (list) => [...list.children].filter((child) => child.object);
/** Each item in view, with where its top is. */
const inView = (list) =>
  rowsOf(list)
    .filter(({ rect }) => rect.y + rect.height > 0 && rect.y < 300)
    .map((row) => [Number(row.name), row.rect.y]);

async function listOf(items, attributes = '', row = '<game-box></game-box>', size = MANUAL) {
  const game = await host(`<game-list id="l" ${attributes}><template>${row}</template></game-list>`, size);
  const list = Object.assign(byId('l'), {
    items,
    bind: (element, item) => Object.assign(element, { name: item, height: heightOf(item) }),
  });
  await game.ready;
  return { game, list };
}

describe('<game-list>', () => {
  it('fills its view with the right items, end to end, after any scrolling, and builds few', async () => {
    const { game, list } = await listOf(numbers(100_000), 'gap="3"');
    const move = fc.oneof(
      fc.record({ by: fc.integer({ min: -280, max: 280 }) }),
      fc.record({ to: fc.nat(6_000_000) }),
      fc.record({ index: fc.nat(99_999) }),
    );
    const check = ({ by, to, index }) => {
      const before = new Map(inView(list));
      const offset = list.scrollOffset;
      if (index === undefined) list.scrollOffset = to ?? offset + by;
      else list.scrollToIndex(index, 'center');
      const moved = list.scrollOffset - offset;
      game.step();
      const seen = inView(list);
      const [last, lastTop] = seen.at(-1);
      expect([seen[0][1] <= 3, lastTop + heightOf(last) >= 297, rowsOf(list).length < 25]).to.deep.equal([
        true,
        true,
        true,
      ]);
      seen
        .slice(1)
        .forEach(([item, top], at) =>
          expectNear([item, top], [seen[at][0] + 1, seen[at][1] + heightOf(item - 1) + 3]),
        );
      const isAtEnd = [0, list.object.maxScrollOffset].includes(list.scrollOffset);
      if (by !== undefined && !isAtEnd)
        for (const [item, top] of seen) expectNear([top], [(before.get(item) ?? top + moved) - moved]);
      if (index !== undefined && !isAtEnd)
        expectNear([new Map(seen).get(index) + heightOf(index) / 2], [150]);
    };
    fc.assert(fc.property(move, check), { numRuns: 200 });
  });

  it('keeps what is seen in place when items are put in front or taken from there, but not through a sort', async () => {
    const { game, list } = await listOf(numbers(500, 1000));
    const after = (items) => ((list.items = items), game.step(), inView(list));
    list.scrollOffset = 4321;
    game.step();
    const seen = inView(list);
    for (const items of [numbers(800, 700), numbers(470, 1030), numbers(2000)])
      expectNear(after(items).flat(), seen.flat());
    const { start } = list.range;
    after(numbers(2000).reverse());
    expect(Math.abs(list.range.start - start)).to.be.below(4);
  });

  it('with stick-to-end starts at its end and follows it, unless it was scrolled away', async () => {
    const { game, list } = await listOf(numbers(300), 'stick-to-end');
    const bottomAfter = (count) => {
      list.items = numbers(count);
      game.step();
      const [item, top] = inView(list).at(-1);
      return [item, Math.round(top + heightOf(item))];
    };
    expect([300, 301, 340].map(bottomAfter)).to.deep.equal([
      [299, 300],
      [300, 300],
      [339, 300],
    ]);
    list.scrollOffset -= 500;
    expect(bottomAfter(340)).to.deep.equal(bottomAfter(400));
  });

  it('as a grid has as many across as fit, either way', async () => {
    const { game, list } = await listOf(numbers(1000), 'cell-size="90 50" gap="10" padding="5"');
    const placeOf = (item) => (game.step(), rowsOf(list).find(({ name }) => name === String(item)));
    expectBox(placeOf(6), [205, 65, 90, 50]);
    expect(list.object.maxScrollOffset).to.equal(250 * 60 - 10 - 290);
    list.direction = 'horizontal';
    expectBox(placeOf(6), [105, 65, 90, 50]);
  });

  it('is walked by arrows and Tab past what was built, and keeps a focused row for its item', async () => {
    const { list } = await listOf(
      numbers(1000),
      '',
      '<game-button></game-button>',
      'width="400" height="300"',
    );
    await press(...Array(16).fill('ArrowDown'));
    for (let tab = 0; tab < 10; tab++) await press('Tab').then(() => frames());
    expect(document.activeElement.name).to.equal('25');
    list.scrollOffset = 20_000;
    await frames();
    expect([document.activeElement.name, list.indexOf(document.activeElement)]).to.deep.equal(['25', 25]);
  });

  it('keeps focus with its item, and the view with what is left of it, through mixed changes', async () => {
    const { game, list } = await listOf(
      numbers(200, 10),
      '',
      '<game-button transition="height 9s"></game-button>',
    );
    const after = (items) => {
      list.items = items;
      game.step();
      return [inView(list)[0]?.[0], document.activeElement.name];
    };
    rowsOf(list)[2].focus();
    expect(after(numbers(201, 9))).to.deep.equal([9, '12']);
    list.scrollToIndex(50, 'start');
    game.step();
    expect(after(numbers(210).filter((item) => item !== 60))).to.deep.equal([59, '12']);
    for (const row of rowsOf(list).slice(1)) expect(row.rect.height).to.equal(heightOf(Number(row.name)));
    after([]);
    expect(after(numbers(200))[0]).to.equal(0);
  });

  it('as a grid keeps the same item in view through resizes and single additions', async () => {
    const { game, list } = await listOf(numbers(500, 100), 'cell-size="60" width="260"');
    list.scrollToIndex(40, 'start');
    for (let change = 0; change < 12; change++) {
      game.step();
      Object.assign(list, { width: [400, 330, 200][change % 3], items: numbers(501 + change, 99 - change) });
    }
    game.step();
    expect(new Map(inView(list)).get(140)).to.equal(0);
  });

  it('reaches an index when a framework renders later, and rows of other heights', async () => {
    const game = await host('<game-list id="l" count="1000"></game-list>');
    const list = byId('l');
    const render = ({ start, end }) => {
      list.replaceChildren(
        ...numbers(end - start, start).map((item) =>
          create('game-box', { name: item, height: item < 30 ? 20 : 60 }),
        ),
      );
      list.firstIndex = start;
    };
    game.addEventListener('game-range', ({ detail }) => setTimeout(render, 0, detail));
    render(list.range);
    await frames(4);
    list.scrollToIndex(999, 'end');
    await until(() => new Map(inView(list)).get(999) === 240);
  });

  it('reports a mistake in its template once', async () => {
    await host(
      '<game-list count="9"><template><game-box height="9" radius="round"></game-box></template></game-list>',
    );
    expect(takeMessages()).to.have.length(1);
  });

  it('tells a listener that comes late of its range', async () => {
    const list = (await host('<game-list count="3"></game-list>')).firstChild;
    const { detail } = await new Promise((resolve) => list.addEventListener('game-range', resolve));
    expect(detail).to.deep.equal({ start: 0, end: 3 });
  });

  it('tells a framework which range to render, and places what it renders', async () => {
    const game = await host('<game-list id="l" count="100000"></game-list>', MANUAL);
    const render = ({ start, end }) => {
      byId('l').replaceChildren(
        ...numbers(end - start, start).map((item) => create('game-box', { name: item, height: 25 })),
      );
      byId('l').firstIndex = start;
    };
    game.addEventListener('game-range', ({ detail }) => render(detail));
    render(byId('l').range);
    game.step();
    byId('l').scrollOffset = 25 * 70_000 + 5;
    game.step();
    expect([inView(byId('l'))[0], inView(byId('l')).length]).to.deep.equal([[70_000, -5], 13]);
  });

  it('runs in the engine alone, saves no rows, and goes on past a bind that throws', () => {
    const bind = (row, item, index) => (row.text = index === 2 ? item.missing.name : index);
    const game = new kit.Game({}, [
      new kit.List({ count: 1e7, create: () => new kit.GameText({ height: 20 }), bind }),
    ]);
    game.step();
    expect([game.children[0].children[29].text, kit.saveScene(game).root.children[0].children]).to.deep.equal(
      ['29', undefined],
    );
    expect(takeMessages().join()).to.match(/^<game-list> bind threw/);
  });
});
