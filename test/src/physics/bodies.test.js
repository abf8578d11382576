import { expect } from 'chai';
import fc from 'fast-check';
import {
  BoxCollider,
  CircleCollider,
  PhysicsSettings,
  raycast,
  raycastAll,
  RigidBody,
  TilemapCollider,
} from '../../../components/physics.ts';
import { Behavior, Camera, GameObject, loadScene, saveScene, Tilemap, World } from '../../../src/engine.ts';
import { stageOf } from '../../../src/scene/game.ts';
import { takeMessages } from '../../support/console.js';
import { box, expectNear, run } from '../../support/engine.js';
import { bodyOf, crate, floor, gameOf } from '../../support/physics.js';

const middleOf = ({ rect }) => [rect.x + rect.width / 2, rect.y + rect.height / 2];
/** Each step adds to the speed, and then moves. */
const fallIn = (steps, gravity = 320) => (gravity * steps * (steps + 1)) / 2 / 3600;

class Listener extends Behavior {
  log = [];
  onCollisionEnter(other, { normal, point }) {
    this.log.push(`enter ${other.name} ${Math.round(normal.y)} ${Math.round(point.y)}`);
  }
  onCollisionStay() {
    if (this.log.at(-1) !== 'stay') this.log.push('stay');
  }
  onCollisionExit(other) {
    this.log.push(`exit ${other.name}`);
  }
}

describe('a rigid body', () => {
  it('falls as gravity, its scale and its type say', () => {
    const bodies = [
      { type: 'dynamic' },
      { type: 'dynamic', gravityScale: -0.5 },
      {},
      { type: 'kinematic', velocity: '0 7', angularVelocity: 30 },
    ];
    const objects = bodies.map((body, index) => crate({ x: 99 * index }, body));
    const game = run(gameOf(...objects), 1);
    expectNear(
      [...objects.map(({ y }) => y), bodyOf(objects[0]).velocity.y, objects[3].rotation],
      [fallIn(60), -fallIn(60) / 2, 0, 7, 320, 30],
    );
    game.addComponent(PhysicsSettings, { gravity: '0 -320' });
    run(game, 1);
    expectNear([bodyOf(objects[0]).velocity.y], [0]);
  });

  it('is pushed by its mass, also before it is in a game', () => {
    const heavy = crate({ width: 64 }, { type: 'dynamic', gravityScale: 0 }, { density: 2 });
    bodyOf(heavy).applyImpulse(40, 0);
    const game = run(gameOf(heavy), 1 / 60);
    run(game, 1, () => bodyOf(heavy).applyForce(0, 120));
    run(game, 1 / 60);
    expectNear([bodyOf(heavy).mass, bodyOf(heavy).velocity.x, bodyOf(heavy).velocity.y], [4, 10, 30]);
    bodyOf(heavy).applyTorque(((4 * (64 ** 2 + 32 ** 2)) / 12) * Math.PI * 60);
    run(game, 1 / 60);
    expectNear([bodyOf(heavy).angularVelocity], [180]);
  });

  it('comes to rest on the ground and lets the game rest, until the ground goes', () => {
    const [ground, square, ball] = [floor(), crate(), crate({ x: 99 }, undefined, {}, CircleCollider)];
    const game = run(gameOf(ground, square, ball), 3);
    expectNear([square.y, ball.y], [84, 84], 0.6);
    expect([stageOf(game).isUpdating, bodyOf(square).contacts.map(({ normal }) => normal)]).to.deep.equal([
      false,
      [{ x: 0, y: -1 }],
    ]);
    ground.active = false;
    game.step(0);
    expect(stageOf(game).isUpdating).to.equal(true);
    run(game, 1);
    expect(square.y).to.be.above(200);
  });

  it('stops turning when its rotation is fixed, and follows the settings that are left', () => {
    const object = crate({}, { type: 'dynamic', angularVelocity: 90 });
    const game = gameOf(object, new GameObject());
    [game, game.children[1]].forEach((owner, index) =>
      owner.addComponent(PhysicsSettings, { gravity: [0, 10 ** index] }),
    );
    run(game, 1).children[1].destroy();
    bodyOf(object).fixedRotation = true;
    game.step(0);
    run(game, 1);
    expectNear([object.rotation, bodyOf(object).velocity.y], [90, 11]);
  });

  it('bounces by its restitution', () => {
    const ball = crate(
      {},
      { type: 'dynamic', gravityScale: 0, velocity: '0 200' },
      { restitution: 0.5 },
      CircleCollider,
    );
    run(gameOf(floor(), ball), 1);
    expectNear([bodyOf(ball).velocity.y], [-100], 0.01);
  });

  it('is moved by setting x, keeps falling meanwhile, and is off while its owner is inactive', () => {
    const object = crate();
    const game = run(gameOf(object), 0.5, () => (object.x += 2));
    object.active = false;
    run(game, 1);
    expectNear([object.x, object.y], [60, fallIn(30)]);
    expect(raycast(game, { x: 60, y: -99 }, { x: 60, y: 999 })).to.equal(null);
  });

  it('falls straight down, and is hit where it is drawn, under any parent', () => {
    const place = fc.record({
      x: fc.integer({ min: -99, max: 99 }),
      rotation: fc.integer({ min: -400, max: 400 }),
      scale: fc.constantFrom('1', '2', '-1 1', '0.5 -0.5'),
      pivot: fc.constantFrom('center', 'top-left', 'bottom'),
    });
    const check = (outer, own, moved) => {
      const object = crate(own, { type: 'dynamic', angularVelocity: 50 }, {}, CircleCollider);
      const game = gameOf(box(50, 70, outer, [object]));
      for (const change of [{}, moved]) {
        Object.assign(object.parent, change);
        bodyOf(object).velocity = 0;
        const [x, y] = middleOf(object);
        run(game, 0.25);
        expectNear(middleOf(object), [x, y + fallIn(15)]);
        const radius = 16 * Math.abs(object.scale.x * object.parent.scale.x);
        expectNear([raycast(game, { x, y: -999 }, { x, y: 999 }).point.y], [y + fallIn(15) - radius], 1e-4);
      }
    };
    fc.assert(fc.property(place, place, place, check), { numRuns: 40 });
  });

  it('keeps its own course inside another, which carries the colliders of plain children', () => {
    const carrier = crate({}, { type: 'kinematic', velocity: '60 0', angularVelocity: 90 });
    const [free, arm] = [carrier.add(crate({ y: 200 })), carrier.add(crate({ x: 116, y: 16 }, null))];
    const game = gameOf(new World({}, [new Camera({ x: 400, y: 300 }), carrier]));
    const [x, y] = middleOf(free);
    run(game, 1);
    expectNear(middleOf(free), [x, y + fallIn(60)]);
    expect(raycast(game, { x: 0, y: 100 }, { x: 99, y: 100 }).object).to.equal(arm);
  });

  for (const rate of [50, 144]) {
    it(`is drawn in even steps at ${rate} frames a second`, () => {
      const object = crate({}, { type: 'kinematic', velocity: `${rate} 0` });
      const game = gameOf(object);
      const places = Array.from({ length: 30 }, () => (game.step(1 / rate), object.rect.x)).slice(3);
      expectNear(
        places.slice(1).map((x, index) => x - places[index]),
        Array(26).fill(1),
      );
    });
  }

  it('goes on the same after saving and loading', () => {
    const game = run(
      gameOf(crate({ name: 'a' }, { type: 'dynamic', velocity: '30 -90', angularVelocity: 40 })),
      0.5,
    );
    const copy = gameOf();
    loadScene(copy, JSON.stringify(saveScene(game)));
    expectNear(
      ...[game, copy].map((each) => run(each, 0.5).find('a')).map(({ x, y, rotation }) => [x, y, rotation]),
    );
  });
});

describe('collisions', () => {
  it('reach both sides, with the normal and the point', () => {
    const [ground, object] = [Object.assign(floor(), { name: 'ground' }), crate({ name: 'crate' })];
    const logs = [ground, object].map((each) => each.addComponent(Listener).log);
    const game = run(gameOf(ground, object), 2);
    object.getComponent(BoxCollider).friction = 1;
    expect(bodyOf(object).contacts).to.have.length(1);
    object.getComponent(BoxCollider).density = 2;
    run(game, 0.1);
    object.y = 0;
    run(game, 0.1);
    expect(logs).to.deep.equal([
      ['enter crate 1 100', 'stay', 'exit crate'],
      ['enter ground -1 100', 'stay', 'exit ground'],
    ]);
  });

  it('pass through a sensor and an ignored layer, and a hidden wall still stops them', () => {
    const sensor = crate({ name: 'zone', y: 60 }, null, { sensor: true });
    const object = crate({}, undefined, { ignores: 'ghost' });
    const { log } = object.addComponent(Listener);
    run(
      gameOf(object, sensor, floor({ layer: 'ghost' }), crate({ y: 300, hidden: true, name: 'wall' }, null)),
      3,
    );
    expect(log.map((entry) => entry.split(' ', 2).join(' '))).to.deep.equal([
      'enter zone',
      'stay',
      'exit zone',
      'enter wall',
      'stay',
    ]);
    expectNear([object.y], [268], 0.6);
  });

  it('let a hook destroy, remove and add bodies, and a coin is taken once', () => {
    const hero = crate();
    const coins = [60, 61].map((y) => crate({ y }, null, { sensor: true }));
    let taken = 0;
    hero.addComponent(CircleCollider);
    hero.onCollisionEnter = (other) => {
      if (!coins.includes(other)) return hero.removeComponent(RigidBody);
      taken++;
      other.destroy();
      return hero.game.add(crate({ x: 500 * taken }));
    };
    const game = run(gameOf(hero, floor(), ...coins), 2);
    expect([taken, game.children.length, bodyOf(hero)]).to.deep.equal([2, 4, null]);
  });

  it('end for an object whose own collider goes, or that leaves the game', () => {
    const object = crate({}, { type: 'dynamic', gravityScale: 0 });
    const foot = object.add(crate({}, null));
    const { log } = object.addComponent(Listener);
    const game = run(gameOf(object, crate({ name: 'zone' }, null, { sensor: true })), 0.1);
    foot.destroy();
    run(game, 0.1).remove(object);
    run(game, 0.1);
    expect(log.filter((entry) => entry !== 'stay').map((entry) => entry.split(' ')[0])).to.deep.equal([
      'enter',
      'enter',
      'exit',
      'exit',
    ]);
  });

  it('are named when a collider has no size', () => {
    const object = new GameObject();
    object.addComponent(BoxCollider);
    run(gameOf(object), 0.1);
    expect(takeMessages().join()).to.match(/^<game-box-collider> has no size, so nothing can touch it/);
  });
});

describe('a ray', () => {
  it('gives the nearest hit, or all in order, and passes sensors unless asked', () => {
    const objects = [
      crate({ x: 200 }, null),
      crate({ x: 100 }, null, {}, CircleCollider),
      crate({ x: 50 }, null, { sensor: true }),
    ];
    const game = run(gameOf(...objects), 1 / 60);
    const [from, to] = [
      { x: 0, y: 0 },
      { x: 300, y: 0 },
    ];
    const { object, point, normal, distance } = raycast(game, from, to);
    expect(object).to.equal(objects[1]);
    expectNear(
      [
        point.x,
        normal.x,
        distance,
        ...raycastAll(game, from, to, { sensors: true }).map((hit) => hit.distance),
      ],
      [84, -1, 84, 34, 84, 184],
    );
  });
});

describe('a tilemap collider', () => {
  function level(tiles, collider) {
    const map = new Tilemap({ tiles, tileSize: 16 });
    map.addComponent(TilemapCollider, collider);
    return map;
  }

  it('has no seam for a sliding box to catch on, and is one contact all the way', () => {
    const map = level(
      [Array(60).fill(-1), Array(60).fill(-1), Array.from({ length: 60 }, (_, column) => column % 3)],
      { friction: 0 },
    );
    const object = crate({ x: 20, y: 15.6 }, { type: 'dynamic', velocity: '200 0', gravityScale: 9 });
    const { log } = object.addComponent(Listener);
    run(gameOf(map, object), 4);
    expectNear([object.x, object.rotation], [820, 0], 0.1);
    expect(log).to.have.length(2);
  });

  it('outlines just the solid tiles, after any changes', () => {
    const cell = fc.tuple(fc.nat(5), fc.nat(4), fc.integer({ min: -1, max: 2 }));
    const check = (edits) => {
      const map = level(Array(5).fill([0, 0, -1, 2, 1, 1]), { solid: '0-1' });
      const game = run(gameOf(map), 1 / 60);
      const isSolid = (column, row) => [0, 1].includes(map.getTile(column, row));
      for (const edit of edits) {
        map.setTile(...edit);
        const [column, row] = edit;
        for (const [across, down] of [
          [1, 0],
          [0, 1],
          [-1, 0],
          [0, -1],
        ]) {
          const hit = raycast(
            game,
            { x: 16 * column + 8, y: 16 * row + 8 },
            { x: 16 * (column + across) + 8, y: 16 * (row + down) + 8 },
          );
          expect(hit !== null).to.equal(isSolid(column, row) !== isSolid(column + across, row + down));
        }
      }
    };
    fc.assert(fc.property(fc.array(cell, { maxLength: 12 }), check), { numRuns: 50 });
  });

  it('drops what sleeps on a tile that is taken away', () => {
    const [map, object] = [level([[-1], [-1], [0]]), crate({ x: 8, width: 10, height: 10 })];
    const game = run(gameOf(map, object), 3);
    map.setTile(0, 2, -1);
    run(game, 1);
    expect(object.y).to.be.above(150);
  });
});
