import type { HTMLAttributes } from 'svelte/elements';
import type { AttributesOf, GameEventName, GameTag, Listener } from './tag-types.ts';

export * from '../index.js';

type Listeners<Tag extends GameTag> = { [Name in GameEventName as `on${Name}`]?: Listener<Tag, Name> };

type GameTags = {
  [Tag in GameTag]: Omit<HTMLAttributes<HTMLElementTagNameMap[Tag]>, keyof AttributesOf<Tag>> &
    AttributesOf<Tag> &
    Listeners<Tag>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends GameTags {
    'game-variant': Record<string, unknown>;
  }
}
