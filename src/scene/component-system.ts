import type { Component } from './component.ts';
import type { GameObject } from './game-object.ts';
import type { Game } from './game.ts';
import { guard, report } from './guard.ts';
import { NODE } from './scene-node.ts';
import type { System } from './system.ts';
import { runsWhilePaused } from './update-system.ts';

/** The game's one system of a class. It is added when it is first asked for. */
export function systemOf<Type extends System>(game: Game, type: new () => Type): Type {
  return (
    game[NODE].stage!.systems.all.find((system): system is Type => system instanceof type) ??
    game.addSystem(new type())
  );
}

/** Whether a component's owner is being updated, in a game that is paused or not. */
export function isRunning(component: Component, paused: boolean): boolean {
  const node = component.owner[NODE];
  return component.enabled && node.isRunning && (!paused || runsWhilePaused(node));
}

/** Reports a problem of a component, once. The game goes on. */
export function reportProblem(component: Component, message: string): void {
  report(component.game?.[NODE].stage, component, `${component.toString()} ${message}`);
}

/** Whether an object or one of its components has a hook. */
export function hasHook(object: GameObject, hook: string): boolean {
  return hook in object || object[NODE].components.some((component) => hook in component);
}

/** Calls a hook on an object and on each of its enabled components, where they have it. */
export function broadcast(object: GameObject, hook: `on${string}`, first?: unknown, second?: unknown): void {
  for (const target of [object, ...object.components]) {
    if (hook in target && (target === object || (target as Component).enabled))
      guard(target, hook as never, first, second);
  }
}
