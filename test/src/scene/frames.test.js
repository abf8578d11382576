import { expect } from 'chai';
import { Behavior, Box, Component, Game, GameObject, prop, System } from '../../../src/engine.ts';
import { stageOf } from '../../../src/scene/game.ts';
import { takeMessages } from '../../support/console.js';
import '../../support/engine.js';

let log;
let game;

function logging(Base, ...hooks) {
  const Logged = class extends Base.with({ label: prop.string() }) {};
  for (const hook of hooks) {
    Logged.prototype[hook] = function () {
      log.push(`${this.label}${hooks.length > 1 ? hook.slice(2) : ''}`);
    };
  }
  return Logged;
}

const Updated = logging(GameObject, 'onUpdate');
const Everything = logging(
  Behavior,
  'onCreate',
  'onAttach',
  'onStart',
  'onFixedUpdate',
  'onUpdate',
  'onDetach',
  'onDestroy',
);
const updated = (label, properties, ...children) => new Updated({ label, ...properties }, children);

function ticked(dt) {
  game.tick(dt);
  return log.splice(0).join(' ');
}

beforeEach(() => {
  log = [];
  game = new Game();
});

describe('a frame', () => {
  it('updates parents first and siblings by priority, each object before its behaviours', () => {
    const b = updated('b', {}, updated('c'));
    b.addComponent(logging(Behavior, 'onUpdate'), { label: '+' });
    const [a, d] = [updated('a', { priority: 1 }), updated('d')];
    game.add(new Box({}, [a, b, d]));
    expect(ticked()).to.equal('b + c d a');
    a.priority = 0;
    a.parent.add(d, b);
    expect(ticked()).to.equal('a d b + c');
  });

  it('is not disturbed by what its updates add and remove', () => {
    const [a, b] = [game.add(updated('a')), game.add(updated('b')), game.add(updated('c'))];
    b.onUpdate = () => {
      game.add(updated('n'), a);
      a.removeFromParent();
      b.removeFromParent();
    };
    expect([ticked(), ticked()]).to.deep.equal(['a c', 'n c']);
  });

  it('runs fixed steps, then updates, each by the systems’ priority', () => {
    const Logged = logging(System, 'onFixedUpdate', 'onUpdate');
    const late = game.addSystem(new Logged({ label: 'late', priority: 50 }));
    game.addSystem(new Logged({ label: 'early', priority: -1 }));
    game.add(updated('object'));
    expect(ticked()).to.equal('earlyFixedUpdate lateFixedUpdate earlyUpdate object lateUpdate');
    late.priority = -2;
    expect(ticked(0)).to.equal('lateUpdate earlyUpdate object');
  });

  for (const framesPerSecond of [24, 30, 60, 144]) {
    it(`makes 60 fixed steps of a second at ${framesPerSecond} frames`, () => {
      game.onFixedUpdate = (dt) => void log.push(dt);
      for (let frame = 0; frame < framesPerSecond; frame++) game.step(1 / framesPerSecond);
      expect(log).to.deep.equal(Array(60).fill(1 / 60));
    });
  }

  it('caps dt, then scales it, and follows the fixed rate', () => {
    Object.assign(game, {
      timeScale: 2,
      fixedRate: 10,
      onUpdate: (dt) => void log.push(dt),
      onFixedUpdate: (dt) => void log.push(dt),
    });
    expect(ticked(9)).to.equal('0.1 0.1 0.2');
    expect(() => game.step(NaN)).to.throw(RangeError);
  });

  it('skips what is inactive, but not what is hidden', () => {
    const parent = game.add(new Box({ hidden: true }, [updated('a')]));
    expect(ticked()).to.equal('a');
    parent.active = false;
    expect([ticked(), stageOf(game).isUpdating]).to.deep.equal(['', false]);
  });

  it('while paused, runs only marked subtrees and systems, and resumes with a dt of 0', () => {
    game.add(new Box({ runsWhilePaused: true }, [updated('menu')]));
    game.add(new Box()).onUpdate = (dt) => void log.push(dt);
    for (const runsWhilePaused of [true, false])
      game.addSystem(
        new (logging(System, 'onUpdate'))({ label: runsWhilePaused ? 'on' : 'off', runsWhilePaused }),
      );
    game.paused = true;
    expect(ticked()).to.equal('menu on');
    game.paused = false;
    expect([ticked(0.05), ticked(0.05)]).to.deep.equal(['menu 0 on off', 'menu 0.05 on off']);
  });

  it('stops at once when the game is disposed of', () => {
    game.addSystem(new (logging(System, 'onUpdate'))({ label: 'late', priority: 50 }));
    game.onUpdate = () => game.dispose();
    expect(ticked()).to.equal('');
  });

  it('does not touch objects that have no update hook', () => {
    const idle = game.add(new Box());
    game.step();
    Object.setPrototypeOf(idle, new Proxy(Box.prototype, { get: (_, key) => log.push(String(key)) }));
    expect([ticked(), stageOf(game).isUpdating]).to.deep.equal(['', false]);
  });
});

describe('components', () => {
  it('go through their hooks, and start once', () => {
    const object = new Box();
    const behavior = object.addComponent(Everything);
    expect([behavior.owner === object, ticked()]).to.deep.equal([true, 'Create']);
    game.add(object);
    expect(ticked()).to.equal('Attach Start FixedUpdate Update');
    game.add(new Box()).add(object);
    expect(ticked(0)).to.equal('Detach Attach Update');
    object.destroy();
    expect([ticked(0), behavior.isDestroyed]).to.deep.equal(['Update Detach Destroy', true]);
  });

  it('start only when their owner is active and they are enabled', () => {
    const object = game.add(new Box({ active: false }));
    const behavior = object.addComponent(Everything, { enabled: false });
    expect(ticked()).to.equal('Create Attach');
    object.active = true;
    expect(ticked()).to.equal('');
    behavior.enabled = true;
    expect(ticked(0)).to.equal('Start Update');
  });

  it('are one of a type, unless the type repeats', () => {
    class Many extends Component {
      static repeats = true;
    }
    const object = game.add(new Box());
    const first = object.addComponent(Everything);
    expect(object.addComponent(Everything) === first && object.getComponent(Behavior) === first).to.equal(
      true,
    );
    expect(object.addComponent(Many)).to.not.equal(object.addComponent(Many));
    ticked();
    object.removeComponent(Everything);
    expect([ticked(), object.hasComponent(Everything), object.components.length]).to.deep.equal([
      'Detach Destroy',
      false,
      2,
    ]);
    expect(() => object.addComponent(Box)).to.throw(TypeError, 'extends Component');
  });

  it('hear of each write that changes a field', () => {
    const Watcher = logging(Behavior);
    Watcher.prototype.onFieldChanged = (name) => void log.push(name);
    const watcher = new Box().addComponent(Watcher, { label: 'a' });
    for (const label of ['a', 'b', 'b']) watcher.label = label;
    expect(log).to.deep.equal(['label']);
  });

  it('are disabled, once and alone, by a hook that throws or rejects', async () => {
    const object = game.add(updated('a'));
    const thrower = object.addComponent(
      class Thrower extends Behavior {
        onUpdate = () => null.x;
      },
    );
    const rejecter = object.addComponent(
      class Rejecter extends Behavior {
        onStart = async () => null.x;
      },
    );
    expect(ticked()).to.equal('a');
    // The rejection is seen a microtask later.
    await Promise.resolve();
    expect(ticked()).to.equal('a');
    expect([thrower.enabled, rejecter.enabled]).to.deep.equal([false, false]);
    expect(takeMessages().map((message) => message.split(' threw')[0])).to.deep.equal([
      'Thrower onUpdate',
      'Rejecter onStart',
    ]);
  });

  it('are offered to systems, also to one that is added late', () => {
    const Logged = logging(System, 'onComponentAttached', 'onComponentDetached');
    const object = game.add(new Box());
    object.addComponent(Component);
    game.step();
    const system = game.addSystem(new Logged());
    object.addComponent(Behavior);
    object.removeComponent(Behavior);
    game.removeSystem(system);
    expect(ticked()).to.equal('ComponentAttached ComponentAttached ComponentDetached ComponentDetached');
  });

  it('are destroyed also when they come after their owner’s end, and can reach the game as they go', () => {
    const object = game.add(new Box());
    object.addComponent(Component).onDestroy = function () {
      log.push(this.game === game);
    };
    object.destroy();
    expect(ticked()).to.equal('true');
    const child = new Box();
    for (const owner of [object, child]) owner.addComponent(Everything);
    object.add(child);
    expect(log.join(' ')).to.equal('Create Destroy Create Destroy');
  });

  it('are all detached and destroyed when their game is disposed of', () => {
    game.add(new Box()).addComponent(Everything);
    ticked();
    game.dispose();
    expect(log).to.deep.equal(['Detach', 'Destroy']);
  });
});
