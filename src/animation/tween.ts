import { easingNamed, EXPECTED_EASING, type Easing } from '../properties/easing.ts';
import { complain } from '../properties/kind.ts';
import { classOf, type PropertiesOf } from '../properties/model.ts';
import { drawn, type Property } from '../properties/property.ts';
import { systemOf } from '../scene/component-system.ts';
import { Component } from '../scene/component.ts';
import { GameObject } from '../scene/game-object.ts';
import { report } from '../scene/guard.ts';
import { reasonOf } from '../scene/hooks.ts';
import { mixerFor, type Mixer } from '../scene/mixing.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { System } from '../scene/system.ts';
import { withoutTransitions } from '../scene/transitions.ts';
import { runsWhilePaused } from '../scene/update-system.ts';

export interface TweenOptions {
  /** In seconds. The default is 0.3. */
  readonly duration?: number;
  readonly delay?: number;
  /** As in a transition, or a function. The default is `ease`. */
  readonly easing?: string | Easing;
  /** Runs in real time, whatever the game's pause and speed. */
  readonly whilePaused?: boolean;
}

type Tweenable = GameObject | Component;

class TweenSystem extends System {
  readonly tweens = new Map<Tweenable, Set<Tween>>();

  constructor() {
    super({ priority: 20, runsWhilePaused: true });
  }

  override get isBusy(): boolean {
    for (const tweens of this.tweens.values()) for (const each of tweens) if (each.needsFrames) return true;
    return false;
  }

  override onUpdate(dt: number): void {
    const { frames, updates } = this.game![NODE].stage!;
    for (const each of [...this.tweens.values()].flatMap((tweens) => [...tweens]))
      if (each.isDue(updates.paused)) each.advance(dt, frames.unscaledDt);
  }
}

/** A change over time. Awaiting it gives true when it has finished, and false if it was cancelled. */
export class Tween implements PromiseLike<boolean> {
  private readonly done: Promise<boolean>;
  private settle: ((isFinished: boolean) => void) | undefined;
  private readonly stage: Stage;
  private readonly system: TweenSystem;
  private mixers: Map<Property, Mixer | undefined> | undefined;
  private elapsed: number;

  constructor(
    private readonly target: Tweenable,
    private readonly node: SceneNode,
    private readonly ends: Map<Property, unknown>,
    private readonly options: Required<TweenOptions> & { easing: Easing },
  ) {
    this.done = new Promise((resolve) => (this.settle = resolve));
    this.elapsed = -options.delay;
    this.stage = node.stage!;
    this.system = systemOf(this.stage.game, TweenSystem);
    const { tweens } = this.system;
    tweens.set(target, (tweens.get(target) ?? new Set<Tween>()).add(this));
    this.stage.requestPaint();
  }

  then<Result = boolean, Failure = never>(
    fulfilled?: ((isFinished: boolean) => Result | PromiseLike<Result>) | null,
    rejected?: ((reason: unknown) => Failure | PromiseLike<Failure>) | null,
  ): Promise<Result | Failure> {
    return this.done.then(fulfilled, rejected);
  }

  /** Leaves the values where they are. */
  cancel(): void {
    this.end(false);
  }

  /** Goes to the end at once. */
  finish(): void {
    if (this.settle) this.write((_, end) => end);
    this.end(true);
  }

  /** For the system. */
  get needsFrames(): boolean {
    const { paused, timeScale } = this.stage.game;
    return this.isDue(paused) && (timeScale > 0 || this.options.whilePaused || this.isOrphaned);
  }

  /** For the system. One whose target has gone is due, to be cancelled. */
  isDue(paused: boolean): boolean {
    const { node } = this;
    return (
      this.isOrphaned || (node.isRunning && (!paused || this.options.whilePaused || runsWhilePaused(node)))
    );
  }

  /** For the system. */
  advance(dt: number, realDt: number): void {
    const { duration, easing, whilePaused } = this.options;
    if (this.isOrphaned) return this.cancel();
    this.elapsed += whilePaused ? realDt : dt;
    if (this.elapsed < 0 || this.settle === undefined) return undefined;
    const mixers = (this.mixers ??= this.takeOver());
    if (this.elapsed >= duration - 1e-9) return this.finish();
    let share = NaN;
    try {
      share = easing(this.elapsed / duration);
    } catch (error) {
      report(
        this.stage,
        this.target,
        `A tween of ${this.target.toString()} is cancelled: its easing threw "${reasonOf(error)}".`,
        error,
      );
      this.cancel();
    }
    if (!Number.isFinite(share)) return undefined;
    return this.write((property) =>
      mixers.get(property) ? mixers.get(property)!(share) : property.read(this.target),
    );
  }

  private get isOrphaned(): boolean {
    return this.node.stage !== this.stage || this.target.isDestroyed;
  }

  /** Starts from the values as they are now, and takes their properties from the tweens that were made before it. */
  private takeOver(): Map<Property, Mixer | undefined> {
    const { target, node, ends } = this;
    for (const other of this.system.tweens.get(target) ?? []) {
      if (other === this) break;
      for (const property of ends.keys()) other.ends.delete(property);
      if (other.ends.size === 0) other.cancel();
    }
    this.stage.layOut();
    const startOf = (property: Property): unknown =>
      property.kind.name === 'number' ? property.get(target) : property.read(target);
    return new Map(
      [...ends].map(([property, end]) => [
        property,
        mixerFor(
          node,
          property,
          drawn(() => startOf(property)),
          end,
        ),
      ]),
    );
  }

  private write(valueOf: (property: Property, end: unknown) => unknown): void {
    const { target } = this;
    withoutTransitions(() =>
      this.ends.forEach((end, property) =>
        property.assign(target, property.claim(target, valueOf(property, end))),
      ),
    );
  }

  private end(isFinished: boolean): void {
    const { tweens } = this.system;
    if (tweens.get(this.target)?.delete(this) && tweens.get(this.target)!.size === 0)
      tweens.delete(this.target);
    this.settle?.(isFinished);
    this.settle = undefined;
  }
}

/** Takes properties of an object, a component or an element to new values over time. What has nothing between changes at the end. */
export function tween<Target extends Tweenable>(
  subject: Target | { object: Target } | { component: Target },
  values: PropertiesOf<Target>,
  options: TweenOptions = {},
): Tween {
  const { object, component } = (subject ?? {}) as { object?: unknown; component?: unknown };
  const target = [subject, object, component].find(
    (each) => each instanceof GameObject || each instanceof Component,
  );
  const node = (target instanceof Component ? target.owner : target)?.[NODE];
  if (target === undefined || node?.stage === undefined)
    throw new TypeError('tween expected an object, a component or an element that is in a game.');
  const { duration = 0.3, delay = 0, easing: wanted = 'ease', whilePaused = false } = options;
  const easing = typeof wanted === 'function' ? wanted : easingNamed(String(wanted));
  if (easing === undefined) throw new TypeError(complain('tween easing', wanted, EXPECTED_EASING));
  for (const [name, seconds] of Object.entries({ duration, delay })) {
    if (!(Number.isFinite(seconds) && seconds >= 0))
      throw new RangeError(complain(`tween ${name}`, seconds, 'seconds, 0 or more'));
  }
  const ends = Object.entries(values).map(([name, input]) => {
    const property = classOf(target).table.require(target, name);
    return [property, property.parse(target, input)] as const;
  });
  return new Tween(target, node, new Map(ends), { duration, delay, easing, whilePaused });
}
