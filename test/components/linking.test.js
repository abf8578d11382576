import { expect } from 'chai';
import fc from 'fast-check';
import { html, LitElement } from 'lit';
import { Box } from '../../components/index.ts';
import { expectBox } from '../support/engine.js';
import { byId, create, fixture, frames, host, pause } from '../support/page.js';
import { BLUE, pixelAt, RED } from '../support/pixels.js';

const item = (name, attributes) =>
  create('game-box', { name, id: name, width: 10, height: 10, ...attributes });
const names = (element) => element.object.children.map((child) => child.name).join('');
const items = (...list) => list.map((name) => item(name).outerHTML).join('');

customElements.define(
  'two-slots',
  class extends LitElement {
    static properties = { swapped: { type: Boolean }, closed: { type: Boolean } };
    render() {
      const slots = [
        html`<slot name="a"><game-box name="F"></game-box></slot>`,
        html`<game-box name="-"></game-box>`,
        html`<slot></slot>`,
      ];
      return this.closed ? '' : html`<game-row>${this.swapped ? slots.toReversed() : slots}</game-row>`;
    }
  },
);

describe('the object tree follows the elements', () => {
  it('through a keyed reorder, in layout and paint, with state kept', async () => {
    const game = await host(`<game-row id="r">${items('A', 'B', 'C')}</game-row>`);
    const hooks = [];
    byId('C').object.onRemove = () => hooks.push('remove');
    byId('C').object.background = 'red';
    byId('r').prepend(byId('C'));
    expect(names(byId('r'))).to.equal('CAB');
    expectBox(byId('A'), [10, 0, 10, 10]);
    await frames();
    expect([pixelAt(game, 5, 5), hooks]).to.deep.equal([RED, []]);
  });

  it('when a subtree is moved, and then the host itself', async () => {
    const game = await host(
      `<game-box id="from"><game-row id="r">${items('A', 'B')}</game-row></game-box><game-box id="to" y="50"></game-box>`,
    );
    byId('r').object.add(new Box({ name: 'x' }), byId('B').object);
    byId('B').background = 'blue';
    const before = game.game;
    byId('to').append(byId('r'));
    fixture().append(game);
    await frames();
    expect([names(byId('r')), game.game === before, pixelAt(game, 15, 55)]).to.deep.equal([
      'AxB',
      true,
      BLUE,
    ]);
  });

  it('through wrappers and undefined tags', async () => {
    await host(
      `<game-row id="r"><div>${items('A')}<never-defined>${items('C')}</never-defined></div><span id="s"></span>${items('E')}</game-row>`,
    );
    byId('s').append(item('D'));
    byId('C').before(item('B'));
    expect(names(byId('r'))).to.equal('ABCDE');
    byId('A').parentElement.remove();
    expect(names(byId('r'))).to.equal('DE');
  });

  it('through slots, as they are filled, moved and taken away', async () => {
    const game = await host(`<two-slots id="w">${items('A', 'B')}</two-slots>`);
    const wrapper = byId('w');
    const shown = async (change) => {
      change?.();
      await pause();
      return game.game.children.map((row) => row.children.map(({ name }) => name).join('')).join('|');
    };
    expect(await shown()).to.equal('F-AB');
    expect(await shown(() => (byId('B').slot = 'a'))).to.equal('B-A');
    expect(await shown(() => (wrapper.swapped = true))).to.equal('A-B');
    expect(await shown(() => (byId('B').slot = 'nowhere'))).to.equal('A-F');
    expect(await shown(() => (wrapper.closed = true))).to.equal('');
    expect(byId('A').object.parent).to.equal(null);
    expect(await shown(() => (wrapper.closed = false))).to.equal('A-F');
  });

  it('into a host in a shadow root, and text through its slot', async () => {
    const wrapper = fixture(`${items('A')}<span slot="label" id="s">one</span>`);
    const root = wrapper.attachShadow({ mode: 'open' });
    root.innerHTML =
      '<game-canvas><game-text name="T"><slot name="label"></slot></game-text><slot></slot></game-canvas>';
    await root.firstChild.ready;
    expect(names(root.firstChild)).to.equal('TA');
    byId('s').firstChild.data = 'two';
    await pause();
    expect(root.querySelector('game-text').text).to.equal('two');
  });

  it('when a wrapper is defined late and only rearranges', async () => {
    await host(
      `<game-row id="r"><late-swap>${items('A')}${item('B', { slot: 'first' }).outerHTML}</late-swap></game-row>`,
    );
    customElements.define(
      'late-swap',
      class extends LitElement {
        render() {
          return html`<slot name="first"></slot><slot></slot>`;
        }
      },
    );
    await pause();
    expect(names(byId('r'))).to.equal('BA');
  });

  it('for clones, and for edits made outside the document', async () => {
    const game = await host(`<game-row id="r" gap="2">${items('A', 'B', 'C')}</game-row>`);
    const row = byId('r');
    const clone = game.appendChild(row.cloneNode(true));
    expectBox(clone.lastChild, [24, 0, 10, 10]);
    row.remove();
    row.firstChild.remove();
    row.append(row.firstChild);
    game.append(row);
    expect(names(row)).to.equal('CB');
  });

  it('when one call moves an element, its child and a sibling', async () => {
    const game = await host('');
    const [a, b, c, d] = [...'ABCD'].map((name) => item(name));
    a.append(b);
    game.append(d, c, a);
    game.prepend(a, c, b);
    expect(names(game)).to.equal('ACBD');
  });

  it('after any run of DOM edits, and changes no element itself', async () => {
    const game = await host('');
    const expected = (element) =>
      [...element.children].flatMap((child) =>
        child.object ? [[child.name, expected(child)]] : expected(child),
      );
    const actual = (object) => object.children.map((child) => [child.name, actual(child)]);
    const edit = fc.tuple(
      fc.constantFrom(
        'append',
        'prepend',
        'before',
        'replaceChildren',
        'remove',
        ...(document.body.moveBefore ? ['moveBefore'] : []),
      ),
      fc.nat(11),
      fc.uniqueArray(fc.nat(11), { minLength: 1, maxLength: 3 }),
    );
    const check = (edits) => {
      const pool = Array.from({ length: 12 }, (_, index) => (index % 3 ? item(`n${index}`) : create('div')));
      game.replaceChildren(...pool.slice(0, 8));
      for (const [method, pick, picks] of edits) {
        const target = pool[pick];
        const nodes = picks.map((index) => pool[index]).filter((node) => !node.contains(target));
        if (method !== 'moveBefore') target[method](...nodes);
        else if (target.isConnected && nodes[0]?.isConnected) target.moveBefore(nodes[0], target.firstChild);
        const markup = game.innerHTML;
        expect(actual(game.game)).to.deep.equal(expected(game));
        game.step();
        expect(game.innerHTML).to.equal(markup);
      }
    };
    fc.assert(fc.property(fc.array(edit, { minLength: 15, maxLength: 30 }), check), { numRuns: 150 });
  });
});
