import { expect } from 'chai';
import fc from 'fast-check';
import { Behavior, Camera, Game, GameObject, World } from '../../../src/engine.ts';
import { box, expectBox, expectNear, inGame } from '../../support/engine.js';
import { fraction } from '../../support/random-trees.js';

const pairOf = ({ x, y }) => [x, y];
const rectOf = ({ x, y, width, height }) => [x, y, width, height];

function scene(properties, ...others) {
  const camera = new Camera(properties);
  const world = inGame(new World({}, [camera, ...others]));
  world.game.step();
  return { camera, world, game: world.game };
}

describe('a camera', () => {
  it('has its x and y in the middle, and gives each box as it is drawn', () => {
    const thing = box(10, 20, { x: 110, y: 50 });
    const { camera } = scene({ x: 100, y: 50, zoom: 2 }, thing);
    expectBox(thing, [420, 300, 20, 40]);
    camera.viewport = '0.5 0 0.5 1';
    expectBox(thing, [620, 300, 20, 40]);
    expectNear(rectOf(camera.visibleRect), [0, -100, 200, 300]);
  });

  it('fits a world-size with bars, where nothing is hit', () => {
    const ground = box(9000, 9000, { x: -4500, y: -4500 });
    const { camera, game } = scene({ worldSize: '400 100' }, ground);
    expectNear(rectOf(camera.visibleRect), [-200, -50, 400, 100]);
    expect([199, 201].map((y) => game.objectAt(400, y) === ground)).to.deep.equal([false, true]);
  });

  it('converts between screen and world as arithmetic says, and hits what it shows', () => {
    const check = (x, y, zoom, rotation, screenX, screenY) => {
      const dot = box(2, 2, { pivot: 'center' });
      const { camera, game } = scene({ x, y, zoom, rotation }, dot);
      const [sin, cos] = [Math.sin, Math.cos].map((wave) => wave((rotation * Math.PI) / 180) / zoom);
      const [across, down] = [screenX - 400, screenY - 300];
      const point = camera.screenToWorld(screenX, screenY);
      expectNear(pairOf(point), [x + across * cos - down * sin, y + across * sin + down * cos]);
      expectNear(pairOf(camera.worldToScreen(point.x, point.y)), [screenX, screenY]);
      Object.assign(dot, point);
      expect(game.objectAt(screenX, screenY)).to.equal(dot);
    };
    fc.assert(
      fc.property(
        fraction(-999, 999),
        fraction(-999, 999),
        fraction(0.1, 9),
        fraction(-180, 180),
        fraction(1, 799),
        fraction(1, 599),
        check,
      ),
    );
  });

  it('follows in the frame that its target moves, and stays within its bounds', () => {
    const hero = box(20, 20, { x: 990, y: 490 });
    const { camera, game } = scene({ follow: hero, bounds: '0 0 2000 400' }, hero);
    expectNear(pairOf(camera), [1000, 200]);
    hero.addComponent(
      class extends Behavior {
        onUpdate() {
          this.owner.x += 400;
        }
      },
    );
    const seen = [1, 2].map(() => (game.step(), hero.rect.x));
    expect(seen).to.deep.equal([390, 590]);
  });

  it('trails by the same amount at any frame rate', () => {
    for (const rate of [20, 60, 144]) {
      const hero = box(0, 0);
      const { camera, game } = scene({ follow: hero, followLag: 0.5 }, hero);
      hero.x = 100;
      for (let frame = 0; frame < rate; frame++) game.step(1 / rate);
      expectNear([camera.x], [100 * (1 - Math.exp(-2))]);
    }
  });

  it('goes with a parent, and the topmost of several takes the pointer', () => {
    const [near, far] = [box(50, 50, { x: 500 }), box(50, 50, { x: -900 })];
    const minimap = new Camera({ viewport: '0.5 0.5 0.5 0.5', x: -900, priority: 1, background: 'black' });
    const world = inGame(new World({}, [minimap, near, far]));
    const main = near.add(new Camera({ x: 25, y: 25 }));
    world.game.step();
    expectBox(near, [375, 275, 50, 50]);
    expect(
      [
        [390, 290],
        [410, 310],
        [610, 460],
      ].map((point) => world.game.objectAt(...point)),
    ).to.deep.equal([near, minimap, far]);
    expect(far.toLocal(610, 460)).to.deep.equal({ x: 10, y: 10 });
    expect([world.cameraAt(9, 9), world.cameraAt(700, 500)]).to.deep.equal([main, minimap]);
  });
});

describe('a world', () => {
  it('offers unlimited room, and lies under the UI but over what has a negative priority', () => {
    const [hud, sky, thing] = [
      box(10, 10),
      box(99, 99, { priority: -1 }),
      box('50%', undefined, { x: -400, y: -300 }, [box(20, 20)]),
    ];
    const game = new Game({}, [hud, new GameObject({}, [new World({}, [new Camera(), thing])]), sky]);
    game.step();
    expectBox(thing, [0, 0, 20, 20]);
    expect([5, 15].map((at) => game.objectAt(at, at))).to.deep.equal([hud, thing.children[0]]);
  });
});
