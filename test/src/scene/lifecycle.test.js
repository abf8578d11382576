import { expect } from 'chai';
import fc from 'fast-check';
import { Box, Game, GameObject, Row } from '../../../src/engine.ts';
import { takeMessages } from '../../support/console.js';
import { box, childNames, deferred } from '../../support/engine.js';

let log;
let game;

class Logged extends GameObject {
  onLoad() {
    log.push(`load ${this.name}`);
    return this.gate?.promise;
  }
  onMount = () => void log.push(`mount ${this.name}`);
  onRemove = () => void log.push(`remove ${this.name}`);
}

const make = (name, ...children) => new Logged({ name }, children);
const slow = (name, ...children) => Object.assign(make(name, ...children), { gate: deferred() });

function stepped() {
  game.step();
  return log.splice(0).join(', ');
}

async function finish(object) {
  object.gate.resolve();
  await new Promise((resolve) => setTimeout(resolve));
  return stepped();
}

describe('the lifecycle', () => {
  beforeEach(() => {
    log = [];
    game = new Game({ width: 100, height: 50 });
  });

  it('runs the hooks in order, and only from the queue', () => {
    const object = game.add(make('a'));
    object.onGameResize = ({ width, height }) => log.push(`resize ${width}×${height}`);
    object.onUpdate = () => void log.push('update');
    expect([log, object.isLoaded, object.isMounted, childNames(game)]).to.deep.equal([[], false, false, 'a']);
    expect(stepped()).to.equal('load a, resize 100×50, mount a, update');
    game.resize(7, 8);
    object.removeFromParent();
    expect([object.isMounted, object.parent, object.game === game]).to.deep.equal([true, null, true]);
    expect([stepped(), object.game]).to.deep.equal(['resize 7×8, remove a', null]);
  });

  it('mounts parents first, removes children first, and keeps a removed subtree whole', () => {
    const a = game.add(make('a', make('b', make('c')), make('d')));
    expect(stepped()).to.equal('load a, mount a, load b, mount b, load c, mount c, load d, mount d');
    game.removeAll();
    expect(stepped()).to.equal('remove c, remove b, remove d, remove a');
    game.add(a);
    expect(stepped()).to.equal('mount a, mount b, mount c, mount d');
    const d = a.children[1];
    game.remove(a);
    a.remove(d);
    expect(stepped()).to.equal('remove d, remove c, remove b, remove a');
  });

  it('keeps a slow child in its place and its room, and holds back only its own children', async () => {
    const [a, b] = [
      Object.assign(slow('a', make('c')), { width: 30, onUpdate: () => void log.push('update') }),
      make('b'),
    ];
    const row = game.add(new Row({}, [a, b]));
    expect([stepped(), b.rect.x]).to.deep.equal(['load a, load c, load b, mount b', 30]);
    expect([await finish(a), childNames(row)]).to.deep.equal(['mount a, mount c, update', 'ab']);
  });

  it('never mounts what is added and removed in one frame, or removed while it loads', async () => {
    const brief = game.add(make('a'));
    const { removed } = brief;
    brief.removeFromParent();
    const late = game.add(slow('b'));
    expect(stepped()).to.equal('load b');
    late.removeFromParent();
    game.step();
    expect(late.game).to.equal(game);
    expect([await finish(late), late.game]).to.deep.equal(['', null]);
    await Promise.all([removed, brief.removed]);
  });

  it('makes a move a removal and a mount, lets the last win, and runs nothing for a reorder', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((name) => game.add(make(name)));
    stepped();
    game.add(c, a);
    game.remove(b);
    game.add(b);
    expect([stepped(), childNames(game)]).to.deep.equal(['', 'cab']);
    a.add(c);
    b.add(c);
    expect([stepped(), childNames(a), childNames(b)]).to.deep.equal(['remove c, mount c', '', 'c']);
    a.add(b);
    b.remove(c);
    expect([stepped(), c.isMounted]).to.deep.equal(['remove c, remove b, mount b', false]);
  });

  it('moves an object to another game, whichever runs first', () => {
    const object = game.add(make('a'));
    stepped();
    const other = new Game({}, [object]);
    other.step();
    expect([stepped(), object.game === other, object.isMounted]).to.deep.equal([
      'remove a, mount a',
      true,
      true,
    ]);
  });

  it('refuses a cycle, a game, a stranger and too much depth, and changes nothing', () => {
    const a = game.add(make('a', make('b')));
    expect(() => a.children[0].add(a)).to.throw(TypeError, 'cycle');
    expect(() => a.add(new Game())).to.throw(TypeError, 'root');
    expect(() => a.add({})).to.throw(TypeError, 'only game objects');
    let chain = new Box();
    for (let level = 1; level < 256; level++) chain = new Box({}, [chain]);
    expect(() => a.add(chain)).to.throw(RangeError, '256');
    game.add(chain);
    expect([a.parent === game, childNames(a)]).to.deep.equal([true, 'b']);
  });

  it('settles its promises, and works through what hooks add', async () => {
    const parent = game.add(make('a'));
    parent.onLoad = async () => {
      await parent.add(make('b')).loaded;
      parent.add(make('c'));
    };
    parent.onChildrenChanged = (child, change) => log.push(`${change} ${child.name}`);
    const order = [];
    for (const milestone of ['removed', 'mounted', 'loaded'])
      parent[milestone].then(() => order.push(milestone));
    await game.settle();
    expect(log.splice(0).join(', ')).to.match(/^load b, .*mount a, mount b, added b, .*mount c, added c$/);
    parent.children[0].removeFromParent();
    expect(stepped()).to.equal('remove b, removed b');
    parent.removeFromParent();
    await game.settle();
    expect(order).to.deep.equal(['loaded', 'mounted', 'removed']);
  });

  it('reports a failing onLoad once, rejects `loaded`, and goes on', async () => {
    const failing = game.add(slow('a', make('b')));
    const fine = game.add(make('c'));
    const outcomes = Promise.allSettled([failing.loaded, failing.mounted]);
    failing.gate.reject(new Error('no map'));
    await game.settle();
    expect((await outcomes).map(({ reason }) => reason.message)).to.deep.equal(['no map', 'no map']);
    expect([failing.active, failing.children[0].isMounted, fine.isMounted]).to.deep.equal([
      false,
      false,
      true,
    ]);
    expect(takeMessages()).to.deep.equal(['Logged onLoad threw "no map". It is now inactive.']);
  });

  for (const hook of ['onGameResize', 'onMount', 'onUpdate', 'onFixedUpdate', 'onFieldChanged']) {
    it(`reports a throwing ${hook} once, and makes the object inactive`, () => {
      const [bad, good] = [game.add(make('a')), game.add(make('b'))];
      bad[hook] = () => null.x;
      bad.x = 1;
      game.step();
      game.resize(1, 1);
      game.step();
      expect([bad.active, good.isMounted, takeMessages().length]).to.deep.equal([false, true, 1]);
    });
  }

  it('gives up, by name, on hooks that never stop making work', async () => {
    const [a, b, restless] = [game.add(box()), game.add(box()), game.add(box())];
    restless.onMount = () => (restless.parent === a ? b : a).add(restless);
    await game.settle();
    expect(takeMessages().join()).to.include('1000 rounds');
  });

  it('destroys at the end of the frame, for good', () => {
    const [a, b] = [game.add(make('a', make('c'))), game.add(make('b'))];
    const [c] = a.children;
    a.onUpdate = () => a.destroy();
    b.onUpdate = () => void log.push(`${c.isDestroyed} ${childNames(game)}`);
    expect(stepped()).to.match(/true ab, remove c, remove a$/);
    expect([childNames(game), c.isDestroyed]).to.deep.equal(['b', true]);
    expect(() => game.add(a)).to.throw(TypeError, 'destroyed');
  });

  it('disposes of a game at once, and runs no further frame', () => {
    game.add(make('a')).onUpdate = () => void log.push('update');
    game.onDispose = () => log.push('dispose');
    stepped();
    game.add(make('late'));
    game.dispose();
    game.dispose();
    expect(log.splice(0)).to.deep.equal(['remove a', 'dispose']);
    expect(stepped()).to.equal('');
  });

  it('finds objects by name and tag', () => {
    const [a, b] = [new Box({ name: 'x', tag: 't' }), new Box({ name: 'x', tag: 't', active: false })];
    game.add(new Box({}, [a]));
    game.add(b).add(new Box());
    expect([game.find('x') === a, game.find('y'), game.findAll('t').length]).to.deep.equal([true, null, 2]);
    expect([a.activeInHierarchy, b.children[0].activeInHierarchy]).to.deep.equal([true, false]);
  });

  it('takes a class field named as a property for its value', () => {
    const object = game.add(
      new (class extends Box {
        width = 12;
      })(),
    );
    game.step();
    object.width += 1;
    expect(object.rect.width).to.equal(13);
  });
});

describe('children', () => {
  it('gives the right child at any index, through any changes', () => {
    const change = fc.tuple(fc.constantFrom('add', 'remove', 'read'), fc.nat(), fc.nat());
    const check = (changes) => {
      const all = Array.from({ length: 40 }, () => new Box());
      const parent = new Box({}, all);
      const { children } = parent;
      for (const [kind, pick, read] of changes) {
        const index = pick % all.length;
        if (kind === 'add') all.splice(index, 0, parent.add(new Box(), all[index]));
        if (kind === 'remove') parent.remove(...all.splice(index, 1));
        for (const at of [index + (read % 3) - 1, read % 50].slice(0, 1 + (read % 2)))
          expect(children[at] === all[at]).to.equal(true);
      }
    };
    fc.assert(fc.property(fc.array(change, { minLength: 20, maxLength: 35 }), check), { numRuns: 300 });
  });

  it('reads as an array that cannot be written to, and that changes do not disturb', () => {
    const all = Array.from({ length: 50 }, () => new Box());
    const parent = new Box({}, all);
    const { children } = parent;
    expect([
      Array.isArray(children),
      children.at(-1) === all[49],
      children[7] === all[7],
      children.indexOf(all[9]),
    ]).to.deep.equal([true, true, true, 9]);
    expect(() => children.push(new Box())).to.throw(TypeError);
    expect(() => (children[0] = all[1])).to.throw(TypeError, 'add()');
    for (const child of children) parent.remove(child);
    expect(children).to.deep.equal([]);
  });
});
