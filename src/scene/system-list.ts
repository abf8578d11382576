import type { Component } from './component.ts';
import { guard } from './guard.ts';
import { noHook } from './hooks.ts';
import type { System } from './system.ts';

/** A game's systems, and the attached components that they are told about. */
export class SystemList {
  /** Replaced, never changed, so that hooks may add and remove systems during a loop over it. */
  all: readonly System[] = [];
  private readonly components = new Set<Component>();

  add(system: System): void {
    this.all = [...this.all, system];
    this.sort();
    for (const component of [...this.components]) {
      if (this.components.has(component)) guard(system, 'onComponentAttached', component);
    }
  }

  remove(system: System): void {
    this.all = this.all.filter((other) => other !== system);
    for (const component of [...this.components]) guard(system, 'onComponentDetached', component);
  }

  /** Ties keep the order of adding. */
  sort(): void {
    const isSorted = this.all.every(
      (system, index, all) => index === 0 || all[index - 1].priority <= system.priority,
    );
    if (!isSorted) this.all = this.all.toSorted((a, b) => a.priority - b.priority);
  }

  componentAttached(component: Component): void {
    this.components.add(component);
    for (const system of this.all) guard(system, 'onComponentAttached', component);
  }

  componentDetached(component: Component): void {
    if (!this.components.delete(component)) return;
    for (const system of this.all) guard(system, 'onComponentDetached', component);
  }

  run(hook: 'onFixedUpdate' | 'onUpdate', dt: number, paused: boolean): void {
    for (const system of this.all) if (runs(system, paused)) guard(system, hook, dt);
  }

  areBusy(paused: boolean): boolean {
    return this.all.some((system) => runs(system, paused) && system.isBusy);
  }

  get painting(): System[] {
    return this.all.filter((system) => system.enabled && system.onRender !== noHook);
  }
}

function runs(system: System, paused: boolean): boolean {
  return system.enabled && system.game?.isDestroyed === false && (!paused || system.runsWhilePaused);
}
