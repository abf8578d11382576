import type { Input } from '../input/input.ts';
import type { Picture } from '../platform/platform.ts';
import { rowsWith } from '../properties/declaration.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { distanceKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { boxRows } from './box-rows.ts';
import { destroyContents } from './destruction.ts';
import { GameObject } from './game-object.ts';
import { guard } from './guard.ts';
import { hitTest } from './hit-test.ts';
import { NODE } from './scene-node.ts';
import { Stage } from './stage.ts';
import type { HasNode } from './stores.ts';
import type { System } from './system.ts';
import { checkDepth, spread } from './tree.ts';

function sizeChanged(game: HasNode): void {
  game[NODE].stage?.lifecycle.sizeChanged();
}

function pausedChanged(game: HasNode & { paused: boolean }): void {
  if (!game.paused) game[NODE].stage?.frames.resume();
}

/** The properties that a host shows as its own. */
export const hostedRows = {
  ...boxRows,
  ...rowsWith(
    { saved: false },
    {
      /** Stops updates, but for subtrees marked `runs-while-paused`. Layout, painting and events go on. */
      paused: prop.boolean(false, { changed: pausedChanged }),
      /** Outlines every box and marks overflow. */
      debug: prop.boolean(),
      /** Multiplies every `dt`. */
      timeScale: prop.number(1, { min: 0, max: 100 }),
      /** Fixed steps a second. */
      fixedRate: prop.number(60, { min: 1, max: 1000 }),
    },
  ),
};

/**
 * The root of a tree of objects, and the order of its frames.
 * @fires game-action An action was pressed, paused or not.
 * @fires game-progress An image has arrived or failed.
 * @fires game-back Escape or B, with no modal dialog to close.
 */
export class Game extends GameObject.with({
  ...hostedRows,
  /** The logical width. A host sets it. */
  width: prop.of(distanceKind, 800, { changed: sizeChanged, saved: false }),
  /** The logical height. A host sets it. */
  height: prop.of(distanceKind, 600, { changed: sizeChanged, saved: false }),
}) {
  static override readonly typeName: string = 'game-canvas';

  constructor(properties?: PropertiesOf<Game>, children?: Iterable<GameObject>) {
    super(properties, children);
    const root = this[NODE];
    const stage = new Stage(this, root);
    checkDepth(root, 0);
    spread(root, stage);
    stage.lifecycle.enqueue(root);
    this.addSystem(stage.updates);
  }

  /** Keys, mouse buttons, pointers and gamepads, and the actions and axes made of them. */
  get input(): Input {
    return stageOf(this).input;
  }

  /** Runs one frame now, as if not paused. */
  step(dt = 1 / 60): void {
    stageOf(this).frames.run(dt, false);
  }

  /** Runs one frame as a host's loop does, which honours `paused`. */
  tick(dt = 1 / 60): void {
    const { frames } = stageOf(this);
    frames.run(frames.isResuming ? 0 : dt, this.paused);
  }

  /** Works the lifecycle queue until nothing is loading or waiting. Runs no update. */
  async settle(): Promise<void> {
    const stage = stageOf(this);
    for (;;) {
      stage.platform.flush();
      if (!stage.lifecycle.work() || stage.isSettled) return;
      await (stage.lifecycle.hasWork ? undefined : stage.lifecycle.nextWake());
    }
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    stageOf(this).lifecycle.announceSize();
  }

  /** The first object of that name, in tree order. */
  find(name: string): GameObject | null {
    return this[NODE].find((node) => node.owner.name === name)?.owner ?? null;
  }

  findAll(tag: string): GameObject[] {
    return this[NODE].subtree().flatMap(({ owner }) => (owner.tag === tag ? [owner] : []));
  }

  /** The topmost object at a point in logical pixels. */
  objectAt(x: number, y: number): GameObject | null {
    stageOf(this).layOut();
    const hit = hitTest(stageOf(this), x, y);
    return hit === undefined || hit.owner === this ? null : hit.owner;
  }

  /** A picture for `painter.image`. With no host it is empty. */
  async loadImage(url: string): Promise<Picture> {
    return stageOf(this).platform.loadImage(url);
  }

  /** It is offered the components that are already attached. */
  addSystem<Type extends System>(system: Type): Type {
    if (system.game === this) return system;
    system.game?.removeSystem(system);
    system.game = this;
    stageOf(this).systems.add(system);
    this.invalidate();
    return system;
  }

  removeSystem(system: System): void {
    if (system.game !== this) return;
    stageOf(this).systems.remove(system);
    system.game = null;
    this.invalidate();
  }

  /** Ends the game at once: every `onRemove`, `onDetach` and `onDestroy` runs, and no further frame. */
  dispose(): void {
    const root = this[NODE];
    if (root.isDestroyed) return;
    root.isDestroyed = true;
    stageOf(this).detach();
    stageOf(this).destroyDoomed();
    destroyContents(root, root.stage);
    guard(this as Game, 'onDispose');
  }

  /** Runs when it has mounted in a host. */
  onAttach(): void {}
  onDetach(): void {}
  onDispose(): void {}
}

export function stageOf(game: Game): Stage {
  return game[NODE].stage!;
}
