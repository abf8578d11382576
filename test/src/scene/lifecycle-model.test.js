import { expect } from 'chai';
import fc from 'fast-check';
import { Behavior, Game, GameObject } from '../../../src/engine.ts';
import { stageOf } from '../../../src/scene/game.ts';
import { takeMessages } from '../../support/console.js';
import { deferred } from '../../support/engine.js';

const COUNT = 8;
const index = fc.nat(COUNT - 1);
const operation = fc.tuple(
  fc.constantFrom(
    'addToGame',
    'addToGame',
    'move',
    'move',
    'move',
    'remove',
    'destroy',
    'finish',
    'step',
    'step',
    'priority',
  ),
  index,
  index,
);
const objectPlan = fc.record({
  load: fc.constantFrom('quick', 'quick', 'quick', 'slow', 'slow', 'failing'),
  /** One operation that it carries out from inside a hook. */
  meddling: fc.option(fc.tuple(fc.constantFrom('onLoad', 'onMount', 'onUpdate', 'onRemove'), operation)),
});

async function check(plans, operations) {
  const games = [new Game(), new Game()];
  const faults = [];
  const insist = (condition, fault) => condition || faults.push(fault);

  class Tracker extends Behavior {
    history = '';
    onCreate = () => void (this.history += 'c');
    onAttach = () => void (this.history += 'a');
    onDetach = () => void (this.history += 'd');
    onDestroy = () => void (this.history += 'x');
  }

  class Subject extends GameObject {
    history = '';
    gate = deferred();
    meddle(hook) {
      if (this.plan.meddling?.[0] !== hook || this.hasMeddled) return;
      this.hasMeddled = true;
      if (this.plan.meddling[1][0] !== 'step') apply(this.plan.meddling[1]);
    }
    onLoad() {
      this.history += 'L';
      this.meddle('onLoad');
      if (this.plan.load === 'quick') return undefined;
      return this.gate.promise.then(() => {
        insist(this.game !== null, 'onLoad lost its game');
        if (this.plan.load === 'failing') throw new Error('planned');
      });
    }
    onMount() {
      this.history += 'M';
      this.holder = this.parent;
      insist(this.isLoaded && this.parent.isMounted, 'mounted too early');
      this.meddle('onMount');
    }
    onUpdate() {
      insist(this.history.endsWith('M'), 'updated while not mounted');
      this.updates++;
      this.meddle('onUpdate');
    }
    onRemove() {
      this.history += 'R';
      this.meddle('onRemove');
    }
  }

  const objects = plans.map((plan) => Object.assign(new Subject(), { plan }));
  const trackers = objects.map((object) => object.addComponent(Tracker));
  const isAbove = (object, other) => other !== null && (other === object || isAbove(object, other.parent));

  function apply([name, first, second]) {
    const [object, other] = [objects[first], objects[second]];
    if (name === 'addToGame' && !object.isDestroyed) games[second === 0 ? 1 : 0].add(object);
    if (name === 'move' && !object.isDestroyed && !other.isDestroyed && !isAbove(object, other))
      other.add(object);
    if (name === 'remove') object.removeFromParent();
    if (name === 'destroy' && second < 3) object.destroy();
    if (name === 'finish') object.gate.resolve();
    if (name === 'priority') object.priority = second;
    if (name === 'step') games[second === 0 ? 1 : 0].step();
  }

  for (const each of operations) {
    apply(each);
    for (let tick = 0; tick < 5; tick++) await null;
  }
  for (const object of objects) Object.assign(object, { hasMeddled: true }).gate.resolve();
  for (const game of [...games, ...games]) await game.settle().then(() => game.step());

  for (const object of objects) object.updates = 0;
  for (const game of games) game.step();
  const canMount = (object) =>
    games.includes(object) || (object !== null && object.isLoaded && canMount(object.parent));
  for (const object of objects) {
    expect(object.isMounted, 'mounted').to.equal(canMount(object));
    expect(object.updates, 'updates').to.equal(Number(object.isMounted && object.activeInHierarchy));
    if (object.isMounted) expect(object.holder === object.parent, 'mounted under its parent').to.equal(true);
  }
  expect(games.map((game) => stageOf(game).isSettled && stageOf(game).doomed.length === 0)).to.deep.equal([
    true,
    true,
  ]);

  for (const game of games) game.dispose();
  for (const object of objects) object.destroy();
  for (const { history } of objects) expect(history).to.match(/^(L(MR)*)?$/);
  for (const { history } of trackers) expect(history).to.match(/^c(ad)*x$/);
  expect([...faults, ...takeMessages().filter((message) => !message.includes('"planned"'))]).to.deep.equal(
    [],
  );
}

describe('the lifecycle, under random changes and slow or failing loads', () => {
  it('pairs up every hook, mounts exactly what it should, and leaves nothing queued', () => {
    const plans = fc.array(objectPlan, { minLength: COUNT, maxLength: COUNT });
    return fc.assert(fc.asyncProperty(plans, fc.array(operation, { minLength: 30, maxLength: 60 }), check), {
      numRuns: 3000,
    });
  });
});
