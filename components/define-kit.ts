import { layoutTypes } from '../src/objects/layout-types.ts';
import type { ModelClass } from '../src/properties/model.ts';
import { Game } from '../src/scene/game.ts';
import { defineAll, mirrorWith } from './define.ts';
import { HostElement } from './host/host-element.ts';

/** Defines the host and the layout tags, along with any others. */
export function defineKit(otherTypes: readonly ModelClass[] = []): void {
  mirrorWith(Game, HostElement);
  defineAll([...layoutTypes, ...otherTypes, Game]);
}
