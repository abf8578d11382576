import { expect } from 'chai';
import { Joint } from '../../../components/physics.ts';
import { loadScene, Prefab, saveScene } from '../../../src/engine.ts';
import { takeMessages } from '../../support/console.js';
import { box, expectNear, run } from '../../support/engine.js';
import { byId, host } from '../../support/page.js';
import { bodyOf, crate, gameOf } from '../../support/physics.js';

/** A crate 100 pixels to the right of a fixed post, and joined to it. */
function joined(settings, body = {}) {
  const [post, object] = [crate({}, {}), crate({ x: 100, name: 'bob' }, { type: 'dynamic', ...body })];
  const joint = object.addComponent(Joint, { connectedBody: post, ...settings });
  return { object, post, joint, game: gameOf(object, post) };
}

const WEIGHTLESS = { gravityScale: 0 };

describe('a joint', () => {
  it('of distance keeps its length, and swings as a pendulum does', () => {
    const { object, game } = joined({});
    let fastest = 0;
    run(game, 2, () => {
      expectNear([Math.hypot(object.x, object.y)], [100], 0.2);
      fastest = Math.max(fastest, Math.abs(bodyOf(object).velocity.x));
    });
    expectNear([fastest], [Math.sqrt(2 * 320 * 100)], 8);
  });

  it('with a frequency stretches under its weight as a spring does', () => {
    const { object, game } = joined({ frequency: 1, dampingRatio: 1, length: 50 });
    Object.assign(object, { x: 0, y: 50 });
    run(game, 4);
    expectNear([object.y], [50 + 320 / (2 * Math.PI) ** 2], 0.2);
  });

  it('that is revolute holds its anchor, and stops at its limit', () => {
    const { object, game } = joined({ type: 'revolute', anchor: 'left', upperLimit: 30 });
    run(game, 2);
    expectNear([object.rotation], [30], 2.1);
    expectNear([Math.hypot(object.x - 84, object.y)], [16], 0.2);
  });

  it('that is revolute is turned by its motor, as fast as its torque allows', () => {
    const { object, game, joint } = joined({ type: 'revolute', motorSpeed: 90 });
    run(game, 2);
    expectNear([object.rotation, object.x, object.y], [180, 100, 0], 0.01);
    const inertia = (2 * 32 ** 2) / 12;
    Object.assign(joint, { motorSpeed: 9999, maxMotorForce: inertia * Math.PI });
    run(game, 1);
    expectNear([bodyOf(object).angularVelocity], [270], 0.01);
  });

  it('that welds carries one body along with the other', () => {
    const { object, post, game } = joined({ type: 'weld' });
    Object.assign(bodyOf(post), { type: 'kinematic', angularVelocity: 45 });
    run(game, 2);
    expectNear([object.x, object.y, object.rotation], [0, 100, 90], 0.5);
  });

  it('that is prismatic slides along its axis by its motor, up to its limit', () => {
    const { object, game } = joined({ type: 'prismatic', axis: '3 -4', motorSpeed: 50, upperLimit: 75 });
    run(game, 1);
    expectNear([object.x, object.y, object.rotation], [130, -40, 0], 0.01);
    run(game, 1);
    expectNear([object.x, object.y], [145, -60], 0.3);
  });

  it('wakes a sleeping body when the other is moved, and keeps its anchor through a resize', () => {
    const { object, post, game } = joined({ type: 'weld', anchor: 'left' });
    run(game, 3);
    post.y = -50;
    object.width = 100;
    run(game, 1);
    expectNear([object.x, object.y], [134, -50], 0.5);
  });

  it('keeps its limits from where it was first joined, through saving and loading', () => {
    const { game } = joined({ type: 'prismatic', motorSpeed: 50, upperLimit: 75 }, WEIGHTLESS);
    const copy = gameOf();
    loadScene(copy, JSON.stringify(saveScene(run(game, 1))));
    expectNear([run(copy, 2).find('bob').x], [175], 0.3);
  });

  it('in a prefab joins the parts of each copy, and lets go of a body that is destroyed', () => {
    const { object, post, game } = joined({ type: 'weld' });
    const copy = Prefab.capture(game.add(box(0, 0, {}, [object, post]))).instantiate(game);
    copy.x = 500;
    run(game, 0.1);
    post.destroy();
    run(game, 1);
    expect([object.y > 100, Math.abs(copy.children[0].y) < 1]).to.deep.equal([true, true]);
  });

  it('with no second body is named, and the game goes on', () => {
    const { object, game } = joined({ connectedBody: null });
    object.addComponent(Joint, { connectedBody: game.add(box(1, 1)) });
    run(game, 1);
    expect([object.y > 100, takeMessages()]).to.deep.equal([
      true,
      [
        '<game-joint> has no second body. Set connected-body to a body or its owner, such as "#post".',
        '<game-joint> has no body in <game-box>. Put a <game-rigid-body> there.',
      ],
    ]);
  });
});

describe('physics in markup', () => {
  it('joins each copy of some markup to its own parts', async () => {
    const copy = (x) =>
      `<game-object x="${x}"><game-box id="post"><game-rigid-body></game-rigid-body></game-box><game-box><game-rigid-body></game-rigid-body><game-joint connected-body="#post"></game-joint></game-box></game-object>`;
    const game = await host(copy(0) + copy(99), 'clock="manual"');
    expect(
      [...game.querySelectorAll('game-joint')].map(({ connectedBody }) => connectedBody.get().rect.x),
    ).to.deep.equal([0, 99]);
  });

  it('joins by id, and fires collisions as events', async () => {
    const game = await host(
      `<game-box id="bob" x="100" width="20" height="20"><game-rigid-body type="dynamic"></game-rigid-body><game-circle-collider></game-circle-collider>
      <game-joint connected-body="#post"></game-joint></game-box><game-box id="post" width="20" height="20"><game-rigid-body></game-rigid-body></game-box>
      <game-box id="gate" y="100" width="20" height="20"><game-box-collider sensor></game-box-collider></game-box>`,
      'clock="manual"',
    );
    const log = new Set();
    for (const phase of ['enter', 'stay', 'exit'])
      byId('gate').addEventListener(
        `game-collision-${phase}`,
        ({ detail }) => detail.other === byId('bob').object && log.add(phase),
      );
    run(game, 1.5);
    expect([...log]).to.deep.equal(['enter', 'stay', 'exit']);
  });
});
