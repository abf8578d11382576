import type { GameText } from '../src/objects/game-text.ts';
import { ElementContent } from './element-content.ts';
import { SHOWS_TEXT } from './element-keys.ts';
import { RESLOT } from './linking.ts';
import { ObjectElement } from './object-element.ts';

/** Mirrors a `GameText`, and hands it the element's content. */
export class TextElement<Type extends GameText = GameText> extends ObjectElement<Type> {
  private readonly content: ElementContent | undefined = new ElementContent(this, this.object);

  get [SHOWS_TEXT](): true {
    return true;
  }

  protected override get spokenLabel(): string {
    return this.content?.isShown ? '' : super.spokenLabel;
  }

  [RESLOT](): void {
    this.content?.changed();
  }
}
