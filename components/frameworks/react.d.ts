import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { AttributesOf, GameEventName, GameTag, Listener } from './tag-types.ts';

export * from '../index.js';

/** React listens for the very name that follows `on`, if that is not one of its own. */
type Listeners<Tag extends GameTag> = {
  [Name in GameEventName | 'cancel' | 'close' as `on${Name}`]?: Listener<Tag, Name>;
};

type HtmlProps<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type GameTags = {
  [Tag in GameTag]: Omit<
    HtmlProps<HTMLElementTagNameMap[Tag]>,
    Exclude<keyof AttributesOf<Tag>, 'ref' | 'key'>
  > &
    AttributesOf<Tag> &
    Listeners<Tag>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends GameTags {
      'game-variant': Record<string, unknown>;
    }
  }
}
