import { FRACTIONS, numberKind } from '../properties/number-kinds.ts';
import type { Component } from '../scene/component.ts';
import { System } from '../scene/system.ts';

export const FOLLOW_OWNER = Symbol('follow owner');
export const MASTER = 'master';

/** Pauses and resumes sources with their owners, and knows the volumes of their groups. */
export class AudioSystem extends System {
  readonly sources = new Set<Component & { [FOLLOW_OWNER](): void }>();
  readonly groups = new Set<Component & { name: string; volume: number }>();

  constructor() {
    super({ priority: 80, runsWhilePaused: true });
  }

  /** Whatever pauses a source also asks for a frame. */
  override get isBusy(): boolean {
    return false;
  }

  volumeOf(name: string): number {
    let volume = 1;
    for (const group of this.groups)
      if (group.enabled && (group.name === MASTER || group.name === name)) volume *= group.volume;
    return volume;
  }

  override onUpdate(): void {
    for (const source of this.sources) source[FOLLOW_OWNER]();
  }
}

export const volumeKind = numberKind(
  { min: 0, max: 10, units: FRACTIONS },
  'a factor from 0 to 10, such as 0.5 or 50%',
);
