import { ReactiveElement } from '@lit/reactive-element';
import { expect } from 'chai';
import { command } from '../support/commands.js';
import * as kit from '../../components/index.ts';
import { registeredTypes } from '../../src/prefabs/registry.ts';
import { takeMessages } from '../support/console.js';
import { expectBox } from '../support/engine.js';
import { byId, create, eventually, fixture, host, imageOf, pause } from '../support/page.js';

describe('an element and its object', () => {
  it('reads back a write through the attribute, the element or the object', async () => {
    await host('<game-row id="r" gap="4"></game-row>');
    const row = byId('r');
    expect(row).to.be.instanceOf(ReactiveElement);
    expect([row.shadowRoot, row.object instanceof kit.Row]).to.deep.equal([null, true]);
    for (const [value, write] of [
      [5, () => row.setAttribute('gap', '5px')],
      [6, () => (row.gap = '6')],
      [7, () => (row.object.gap = 7)],
      [5, () => row.setAttribute('gap', '5px')],
    ]) {
      write();
      expect([row.gap, row.object.gap, row.getAttribute('gap')]).to.deep.equal([value, value, '5px']);
    }
    expect(await row.updateComplete).to.equal(true);
  });

  it('says that a tag cannot be given an edited class, but takes the same one quietly', () => {
    const { Box, define } = kit;
    const same = () => class extends Box {};
    for (const type of [
      same(),
      same(),
      class extends Box {
        onMount() {}
      },
    ])
      define('test-edited', type);
    expect(takeMessages().join('|')).to.match(/^<test-edited> is already defined[^|]*$/);
  });

  it('restores the default when an attribute is removed or a property unset', () => {
    const element = create('game-expanded', { flex: '3', active: 'false' });
    element.removeAttribute('active');
    element.flex = null;
    expect([element.active, element.flex]).to.deep.equal([true, 1]);
  });

  it('gives the default, and no error, when Vue binds undefined', async () => {
    const grid = Object.assign(create('game-grid'), { opacity: 0.5, columns: 3 });
    for (const name of ['opacity', 'columns']) {
      grid[name] = 0;
      grid.removeAttribute(name);
    }
    await pause();
    expect([grid.opacity, grid.columns]).to.deep.equal([1, undefined]);
  });

  it("lets a grid's rows be set just before its columns are removed", () => {
    const grid = create('game-grid', { columns: '2' });
    grid.setAttribute('rows', '3');
    grid.removeAttribute('columns');
    expect([grid.rows, grid.columns]).to.deep.equal([3, undefined]);
  });

  it('uses a refused value once what it clashed with is gone', async () => {
    const grid = create('game-grid', { columns: '2', rows: '3' });
    await pause();
    grid.removeAttribute('columns');
    expect([grid.rows, takeMessages().length]).to.deep.equal([3, 1]);
  });

  it("keeps `hidden` as HTML's own", () => {
    const element = create('game-box', { hidden: 'false', clip: 'clip' });
    expect([element.object.hidden, element.clip]).to.deep.equal([true, true]);
    element.object.hidden = false;
    expect(element.hasAttribute('hidden')).to.equal(false);
    element.hidden = true;
    expect(element.object.hidden).to.equal(true);
  });

  it('has a rect only inside a host, and reading it runs no hook', async () => {
    const game = await host('');
    const element = create('game-box', { width: '10.5', height: '50%' });
    let hooks = 0;
    element.object.onLoad = element.object.onMount = () => void hooks++;
    expectBox(element, [0, 0, 0, 0]);
    game.append(element);
    expectBox(element, [0, 0, 10.5, 150]);
    game.style.height = '100px';
    expectBox(element, [0, 0, 10.5, 50]);
    expect(hooks).to.equal(0);
  });

  it("has no row that hides a member of ReactiveElement, but for HTML's own", () => {
    const names = [...registeredTypes().values()].flatMap((type) =>
      type.table.all.filter((row) => !row.declaration.html).map((row) => row.name),
    );
    customElements.define('plain-reactive', class extends ReactiveElement {});
    const plain = create('plain-reactive');
    expect(names.length).to.be.above(100);
    expect(names.filter((name) => name in plain)).to.deep.equal([]);
    expect(() => kit.define('bad-row-name', kit.Box.with({ updated: kit.prop.number() }))).to.throw(
      TypeError,
      '"updated"',
    );
  });
});

describe('define', () => {
  it('upgrades markup that came first, with its children and early properties', async () => {
    await host(
      '<game-row><game-box width="5"></game-box><late-card id="c" cost="1" padding="2"><game-box id="k" width="9" height="9"></game-box></late-card></game-row>',
    );
    byId('c').cost = 7;
    class Card extends kit.Box.with({ cost: kit.prop.number() }) {}
    kit.define('late-card', Card);
    expect([byId('c').cost, byId('c').object.cost, byId('c').object instanceof Card]).to.deep.equal([
      7,
      7,
      true,
    ]);
    expectBox(byId('k'), [7, 2, 9, 9]);
    byId('c').setAttribute('cost', '2');
    expect(byId('c').cost).to.equal(2);
  });

  it("gives a subclass of GameText its element's content", async () => {
    kit.define('my-label', class extends kit.GameText {});
    await host('<my-label id="t">Hello</my-label>');
    expect(byId('t').object.text).to.equal('Hello');
  });

  it('refuses what is not a class of the engine', () => {
    expect(() => kit.define('not-one', class {})).to.throw(TypeError, 'extends GameObject');
  });
});

describe('game-error', () => {
  async function errorsOf(markup, around = (inner) => `<game-canvas>${inner}</game-canvas>`) {
    const container = fixture();
    const messages = [];
    container.addEventListener('game-error', (event) => messages.push(event.detail.message));
    container.innerHTML = around(markup);
    await container.querySelector('game-canvas')?.ready;
    await pause(5);
    expect(takeMessages()).to.deep.equal(messages);
    return messages;
  }

  it('reports a bad value once, uses the default and goes on', async () => {
    const messages = await errorsOf(
      '<game-row id="r" gap="3"><game-box width="4"></game-box><game-box id="b"></game-box></game-row>',
    );
    for (let attempt = 0; attempt < 2; attempt++) {
      byId('r').gap = 'wide';
      await pause();
    }
    expect(messages).to.deep.equal([
      '<game-row> gap="wide": expected a number of pixels, such as 8 or -8px. (#r)',
    ]);
    expect(takeMessages()).to.deep.equal(messages);
    expect(byId('b').rect.x).to.equal(4);
  });

  it('holds the event of an element that is not in the page yet', async () => {
    const messages = await errorsOf('');
    const element = create('game-box', { width: 'big' });
    await pause();
    expect(takeMessages()).to.have.length(1);
    document.querySelector('game-canvas').append(element);
    expect(messages).to.have.length(1);
  });

  for (const [markup, ...words] of [
    ['<game-box background="rgb(1, 2)"></game-box>', 'background="rgb(1, 2)"', 'CSS colour'],
    [
      '<game-box background="var(--nowhere)" width="9" height="9"></game-box>',
      'background="var(--nowhere)"',
      'variable',
    ],
    ['<game-grid columns="2" rows="2"></game-grid>', 'rows="2"', 'columns'],
    ['<game-sprite src="data:,nonsense"></game-sprite>', '<game-sprite> src="data:,nonsense"'],
    ['<game-colum></game-colum>', '<game-colum>', '<game-column>'],
    ['<gmae-row></gmae-row>', '<game-row>'],
    ['<column></column>', '<game-column>'],
    ['<game-row justify-content="end"></game-row>', 'justify-content', 'main-axis-alignment'],
    ['<game-row mainAxisAlignment="end"></game-row>', 'Did you mean main-axis-alignment?'],
    ['<game-box widht="4"></game-box>', 'Did you mean width?'],
    ['<game-box margin="4"></game-box>', 'margin', 'game-padding'],
    ['<game-box anchor="center"></game-box>', 'pivot', 'pin'],
    ['<game-box gap="4"></game-box>', '<game-row>'],
    ['<game-object background="red"></game-object>', '<game-box>'],
    ['<game-box style="width: 4px"></game-box>', 'use attributes'],
    ['<game-box><game-expanded></game-expanded></game-box>', '<game-expanded>', 'its parent is <game-box>'],
    ['<game-box><game-span>x</game-span></game-box>', '<game-span>', '<game-text>'],
    ['<game-box><game-canvas></game-canvas></game-box>', 'inside another game'],
    ['<game-box><div> Hello </div></game-box>', '"Hello"', '<game-text>'],
    ['<game-box><img alt=""></game-box>', '<img>', '<game-sprite'],
  ]) {
    it(`reports ${markup}`, async () => {
      const messages = await errorsOf(markup);
      expect(messages).to.have.length(1);
      for (const word of words) expect(messages[0]).to.include(word);
    });
  }

  it('reports a tag outside any host, with a slip in the host’s tag as the cause', async () => {
    const [message, ...others] = await errorsOf(
      '<game-row><game-box></game-box></game-row>',
      (inner) => `<game-canvs>${inner}</game-canvs>`,
    );
    expect(message).to.include('not inside a <game-canvas>').and.include('Did you mean <game-canvas>?');
    expect(others).to.deep.equal([]);
  });

  it('reports a mistake that is added later', async () => {
    const messages = await errorsOf('<game-box id="b"></game-box>');
    byId('b').append('late');
    await pause(5);
    expect(takeMessages()).to.deep.equal(messages).and.have.length(1);
  });

  it('reports a mistake that comes through a slot or a shadow root', async () => {
    const messages = await errorsOf('<div id="w"></div>');
    const root = byId('w').attachShadow({ mode: 'open' });
    root.innerHTML = '<slot></slot>';
    byId('w').parentNode.append(byId('w'));
    await pause(5);
    root.append(create('img'));
    byId('w').append('bare');
    await pause(5);
    expect(takeMessages()).to.deep.equal(messages).and.have.length(2);
  });

  it('says nothing of wrappers, scripts and the attributes of HTML and frameworks', async () => {
    const markup = `<game-menu><div><game-box class="a" data-x="1" v-if="b" :y="2" title="t" aria-label="l" onclick="" style="--c: red">
      <template>text</template><noscript>text</noscript><!-- note --></game-box></div></game-menu>`;
    expect(await errorsOf(markup)).to.deep.equal([]);
  });

  it('refuses a tree past the depth limit, and keeps the rest', async () => {
    const messages = await errorsOf(
      `${'<game-box>'.repeat(300)}${'</game-box>'.repeat(300)}<game-box id="b" width="3"></game-box>`,
    );
    expect(messages.join()).to.match(/^[^,]*depth is 256\.$/);
    expect(byId('b').rect.width).to.equal(3);
  });
});

describe('the accessibility tree', () => {
  it('has the text that is shown, however it was given', async () => {
    const game = await host(`
      <game-text>From content</game-text><game-text text="From attribute">Replaced</game-text>
      <game-box hidden><game-text>Hidden</game-text></game-box><game-box active="false"><game-text>Inactive</game-text></game-box>
      <game-sprite src="${imageOf([['red']])}" alt="A ruby"></game-sprite>`);
    game.game.add(new kit.GameText({ text: 'From code' }));
    await eventually(async () => {
      const names = (await command('accessibility-tree')).map(({ name }) => name);
      expect(names).to.include.members(['From content', 'From attribute', 'A ruby', 'From code']);
      expect(names.filter((name) => ['Hidden', 'Inactive'].includes(name))).to.deep.equal([]);
    });
  });
});
