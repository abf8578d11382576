import type { Span } from '../src/objects/text/spans.ts';
import { MODEL, SHOWS_TEXT } from './element-keys.ts';
import { kitParentOf, LINK, RESLOT } from './linking.ts';
import { MirrorElement } from './mirror-element.ts';

/** A run of a `<game-text>` in another colour or font. */
export class SpanElement extends MirrorElement {
  get object(): Span {
    return this[MODEL] as Span;
  }

  get [SHOWS_TEXT](): true {
    return true;
  }

  [LINK](): boolean {
    this[RESLOT]();
    return false;
  }

  [RESLOT](): void {
    kitParentOf(this)?.[RESLOT]?.();
  }

  override modelChanged(): void {
    this[RESLOT]();
  }
}
