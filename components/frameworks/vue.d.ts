import type { HTMLAttributes, PublicProps } from 'vue';
import type { GameEventName, GameTag, Listener, PropertiesOfTag } from './tag-types.ts';

export * from '../index.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

type Listeners<Tag extends GameTag> = {
  [
    Name in GameEventName | 'click' | 'input' | 'change' | 'cancel' | 'close' as `on${PascalCase<Name>}`
  ]?: Listener<Tag, Name>;
};

/** Vue's checker turns the names of attributes and events into camel case. */
type OwnProps<Tag extends GameTag> = PropertiesOfTag<Tag> &
  Listeners<Tag> &
  (Tag extends 'game-skin' ? Record<string, unknown> : unknown);

type GameTags = {
  [Tag in GameTag]: new () => HTMLElementTagNameMap[Tag] & {
    $props: Omit<HTMLAttributes, keyof OwnProps<Tag>> & PublicProps & OwnProps<Tag>;
    $slots: { default?(): unknown };
  };
};

declare module 'vue' {
  interface GlobalComponents extends GameTags {
    'game-variant': new () => { $props: Record<string, unknown> };
  }
}
