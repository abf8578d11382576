import { Actor, CollisionType, Engine, Scene } from 'excalibur';
import { workFor } from './work.js';

const engine = new Engine({
  width: 800,
  height: 600,
  physics: false,
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
});
await engine.start();

class Mover extends Actor {
  speed = 60;

  constructor(x) {
    super({ x, y: 0, collisionType: CollisionType.PreventCollision });
  }

  onPreUpdate(_engine, milliseconds) {
    this.pos.x += (this.speed * milliseconds) / 1000;
  }
}

let scene;
let scenes = 0;

export const { update, spawn } = workFor({
  async reset() {
    const old = engine.currentSceneName;
    engine.addScene(`scene ${++scenes}`, (scene = new Scene()));
    await engine.goToScene(`scene ${scenes}`);
    engine.stop();
    if (scenes > 1) engine.removeScene(old);
    // The work needs none of its motion, collision, pointer or action systems, so it does not pay for them.
    for (const system of [...scene.world.systemManager.systems]) scene.world.remove(system);
  },
  addMover(x) {
    const actor = new Mover(x);
    scene.add(actor);
    return actor;
  },
  spawn(x) {
    const actor = new Mover(x);
    actor.addChild(new Actor({ collisionType: CollisionType.PreventCollision }));
    scene.add(actor);
    return actor;
  },
  destroy: (actor) => actor.kill(),
  frame: () => scene.update(engine, 1000 / 60),
  xOf: (actor) => actor.pos.x,
  count: () => scene.actors.filter((actor) => actor.parent === null).length,
});
