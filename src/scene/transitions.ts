import type { Store } from '../properties/declaration.ts';
import { easingNamed, type Easing } from '../properties/easing.ts';
import { wrongType } from '../properties/kind.ts';
import { classOf, type Model } from '../properties/model.ts';
import { suggest } from '../properties/near-miss.ts';
import { WEAR, Wear, type Mover, type Property } from '../properties/property.ts';
import type { TransitionRule } from '../properties/transition-kind.ts';
import { squash } from '../properties/word-kinds.ts';
import { systemOf } from './component-system.ts';
import type { GameObject } from './game-object.ts';
import { MIXABLE_KINDS, mixerFor, type Mixer } from './mixing.ts';
import { isShownInTree } from './placement.ts';
import { NODE } from './scene-node.ts';
import type { HasNode } from './stores.ts';
import { System } from './system.ts';

interface Run {
  readonly mix: Mixer;
  readonly ease: Easing;
  readonly duration: number;
  /** Negative during a delay. */
  elapsed: number;
}

let isSuspended = false;

/** Makes changes that are to show at once. */
export function withoutTransitions(change: () => void): void {
  const was = isSuspended;
  isSuspended = true;
  try {
    change();
  } finally {
    isSuspended = was;
  }
}

/** Moves what is in transition, in real time, whatever the game's pause and speed. */
class TransitionSystem extends System {
  readonly moving = new Set<Transitions>();

  constructor() {
    super({ priority: 85, runsWhilePaused: true });
  }

  override get isBusy(): boolean {
    return this.moving.size > 0;
  }

  override onUpdate(): void {
    const { unscaledDt } = this.game![NODE].stage!.frames;
    for (const each of this.moving) if (!each.advance(unscaledDt)) this.moving.delete(each);
  }
}

/** One object's transitions. Its store has the value that is drawn, and `targets` the one that was set. */
class Transitions implements Mover {
  rules: readonly TransitionRule[] | undefined;
  readonly targets = new Map<Property, unknown>();
  private readonly runs = new Map<Property, Run>();

  constructor(private readonly owner: GameObject) {}

  begin(property: Property, value: unknown): boolean {
    const node = this.owner[NODE];
    const { stage } = node;
    const rule = this.rules?.findLast(({ property: name }) =>
      ['all', squash(property.name)].includes(squash(name)),
    );
    this.targets.delete(property);
    this.runs.delete(property);
    if (
      !rule ||
      isSuspended ||
      !stage ||
      !node.isMounted ||
      !isShownInTree(node) ||
      stage.platform.prefersReducedMotion
    )
      return false;
    const mix = rule.duration + rule.delay > 0 && mixerFor(node, property, property.read(this.owner), value);
    if (!mix) return false;
    this.targets.set(property, value);
    this.runs.set(property, {
      mix,
      ease: easingNamed(rule.easing)!,
      duration: rule.duration,
      elapsed: -rule.delay,
    });
    systemOf(stage.game, TransitionSystem).moving.add(this);
    stage.requestPaint();
    return true;
  }

  /** Returns whether any goes on. */
  advance(seconds: number): boolean {
    const { owner, runs, targets } = this;
    for (const [property, run] of runs) {
      run.elapsed += seconds;
      const isOver = run.elapsed >= run.duration - 1e-9 || !owner.isMounted;
      if (!isOver && run.elapsed <= 0) continue;
      property.write(owner, isOver ? targets.get(property) : run.mix(run.ease(run.elapsed / run.duration)));
      if (isOver && runs.delete(property)) targets.delete(property);
      property.notify(owner);
    }
    return runs.size > 0;
  }
}

/** Keeps an object's rules where every write to it looks for them. */
export const transitionStore: Store<Model & HasNode> = () => ({
  read: (owner) => (owner[WEAR]?.mover as Transitions | undefined)?.rules,
  write(owner, rules) {
    (((owner[WEAR] ??= new Wear()).mover ??= new Transitions(owner[NODE].owner)) as Transitions).rules =
      rules;
  },
});

/** Refuses a name that the object has no such property for. */
export function checkTransitions(owner: Model, rules: readonly TransitionRule[]): void {
  const names = classOf(owner).table.all.flatMap(({ kind, attribute }) =>
    MIXABLE_KINDS.includes(kind.name) ? [attribute] : [],
  );
  const wrong = rules.find(
    ({ property }) => !['all', ...names].some((name) => squash(name) === squash(property)),
  )?.property;
  if (wrong !== undefined)
    throw wrongType(`a number, point or colour of its own, not ${wrong}.${suggest(wrong, names)}`);
}
