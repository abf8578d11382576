import { expect } from 'chai';
import * as kit from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { byId, fixture, host, pause, until } from '../support/page.js';
import { inkOf } from '../support/pixels.js';

const { Behavior, define, GameText, prop } = kit;
const MANUAL = 'width="200" height="200" clock="manual"';

class Spin extends Behavior.with({
  speed: prop.number(90),
  label: prop.ref(GameText),
  partner: prop.ref(() => Spin),
}) {
  log = [];
  onCreate = () => void this.log.push(`create ${this.speed}`);
  onAttach = () => void this.log.push(`attach ${this.owner.name}`);
  onDetach = () => void this.log.push(`detach ${this.owner.name}`);
  onDestroy = () => void this.log.push('destroy');
  onUpdate(dt) {
    this.owner.rotation += this.speed * dt;
  }
}
define('my-spin', Spin);

describe('a behaviour in markup', () => {
  it('takes no room, has its attributes from the start, and finds references that come later', async () => {
    const game = await host(
      `<game-row id="a" name="a" gap="9"><my-spin id="s" speed="60" label="#score" partner="#b"></my-spin></game-row>
       <game-text id="score">0</game-text><game-box id="b"><my-spin id="t"></my-spin></game-box>`,
      MANUAL,
    );
    game.step();
    const { component } = byId('s');
    expect([component.log, byId('a').rotation, byId('a').object.layoutSize.width]).to.deep.equal([
      ['create 60', 'attach a'],
      1,
      0,
    ]);
    expect([
      component.label.get() === byId('score').object,
      component.partner.get() === byId('t').component,
    ]).to.deep.equal([true, true]);
    expect(byId('s').label.uuid).to.equal(byId('score').object.uuid);
  });

  it('can be defined after the markup', async () => {
    await host('<game-box id="b"><late-mover speed="5"></late-mover></game-box>');
    define('late-mover', class extends Spin {});
    await until(() => byId('b').rotation > 0);
  });

  it('keeps its state when moved, and is destroyed when it stays out', async () => {
    const game = await host(
      '<game-box id="a" name="a"><my-spin id="s"></my-spin></game-box><game-box id="b" name="b"></game-box>',
      MANUAL,
    );
    const element = byId('s');
    const after = (change) => {
      element.component.log.length = 0;
      change();
      game.step();
      return element.component.log.join();
    };
    expect(after(() => byId('a').append(element))).to.equal('');
    expect(after(() => game.append(byId('a')))).to.equal('');
    expect(after(() => byId('b').append(element))).to.equal('detach a,attach b');
    expect(after(() => element.remove())).to.equal('detach b,destroy');
    expect(after(() => byId('a').append(element))).to.equal('create 90,attach a');
  });

  it('takes over from an outgoing one of its type', async () => {
    await host('<game-box id="a"><my-spin></my-spin></game-box>', MANUAL);
    const box = byId('a');
    const isLinked = () =>
      box.object.components.length === 1 && box.object.components[0] === box.firstChild.component;
    box.innerHTML = '<my-spin></my-spin>';
    expect(isLinked()).to.equal(true);
    box.append(document.createElement('my-spin'));
    box.firstChild.remove();
    expect(isLinked()).to.equal(true);
  });

  it('is not brought back, nor an object moved back, by a move of the host', async () => {
    const game = await host(
      '<game-box id="a"><my-spin></my-spin><game-box id="b"></game-box></game-box>',
      MANUAL,
    );
    byId('a').object.removeComponent(Spin);
    game.game.add(byId('b').object);
    fixture().append(game);
    expect([byId('a').object.components.length, byId('b').object.parent === game.game]).to.deep.equal([
      0,
      true,
    ]);
  });

  it('reports a second of its type, and a reference to nothing', async () => {
    await host('<game-box id="b"><my-spin label="#b"></my-spin><my-spin></my-spin></game-box>');
    await pause(5);
    const messages = takeMessages();
    expect(messages).to.have.length(2);
    expect(messages.join()).to.include('has one already').and.include('label="#b"');
  });
});

describe('a destroyed object', () => {
  it('leaves its element in place, inert, to be removed without harm', async () => {
    const game = await host(
      '<game-box id="a" width="9" height="9" background="red"><game-box id="b"></game-box></game-box>',
      MANUAL,
    );
    const targets = [];
    game.addEventListener('game-destroy', (event) => targets.push(event.target.id));
    byId('a').object.destroy();
    game.step();
    game.append(byId('a'));
    byId('a').width = 20;
    game.step();
    expect([targets, inkOf(game), byId('a').rect.width]).to.deep.equal([['b', 'a'], undefined, 0]);
    game.removeChild(byId('a'));
  });
});
