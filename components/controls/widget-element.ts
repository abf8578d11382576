import { hubOf } from '../../src/controls/hub/hub.ts';
import type { Widget } from '../../src/controls/widget.ts';
import { classOf } from '../../src/properties/model.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { ElementContent } from '../element-content.ts';
import { SHOWS_TEXT } from '../element-keys.ts';
import { RESLOT } from '../linking.ts';
import { ObjectElement } from '../object-element.ts';
import { IS_NAMED, Presence } from './presence.ts';

export const PRESENCE = Symbol('presence');
const CONTENT = Symbol('content');

/** Mirrors a `Widget`, and is that widget's place in the page. */
export class WidgetElement<Type extends Widget = Widget> extends ObjectElement<Type> {
  static override readonly takesStyle = true;

  declare [PRESENCE]: Presence | undefined;
  declare [SHOWS_TEXT]: true;
  declare private [CONTENT]: ElementContent | undefined;

  constructor() {
    super();
    if (!classOf(this.object).table.byName.has('spans')) return;
    this[SHOWS_TEXT] = true;
    this[CONTENT] = new ElementContent(this, this.object);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // An element loses focus when it is moved, as a framework's reordering does.
    if (this.object.hasFocus) this[PRESENCE]?.focus();
    this[PRESENCE] ??= new Presence(this.object, this, this);
  }

  /** What has only just been shown or uncovered can take focus at once. */
  override focus(options?: FocusOptions): void {
    const presence = this[PRESENCE];
    const { stage } = this.object[NODE];
    if (presence === undefined || stage === undefined) return;
    presence.block(!hubOf(stage).focus.canReach(this.object[NODE]));
    presence.focus(options);
  }

  [RESLOT](): void {
    this[CONTENT]?.changed();
  }

  override modelDestroyed(): void {
    this[PRESENCE]?.update();
    super.modelDestroyed();
  }

  protected override get spokenLabel(): string {
    return '';
  }

  get [IS_NAMED](): boolean {
    const content = this[CONTENT];
    const isByContent = content?.isShown && this.object.isPressable && this.firstChild !== null;
    return isByContent || this.hasAttribute('aria-labelledby');
  }
}
