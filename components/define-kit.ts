import type { ModelClass } from '../src/properties/model.ts';
import { Game } from '../src/scene/game.ts';
import { defineAll, mirrorWith } from './define.ts';
import { HostElement } from './host/host-element.ts';

/** Defines an entry point's tags, and the host. */
export function defineKit(types: readonly ModelClass[]): void {
  mirrorWith(Game, HostElement);
  defineAll([...types, Game]);
}
