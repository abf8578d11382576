import type { TextField } from '../../src/controls/field/text-field.ts';
import { LONGEST_TEXT } from '../../src/properties/word-kinds.ts';
import { watchContent } from '../element-content.ts';
import { SHOWS_TEXT } from '../element-keys.ts';
import { RESLOT } from '../linking.ts';
import { internalsOf } from '../object-element.ts';
import { ControlElement } from './control-element.ts';
import { PASSED_ON, type Editor } from './editor.ts';
import { labelsOf } from './labels.ts';
import { UPDATED, type Presence } from './presence.ts';
import { PRESENCE } from './widget-element.ts';

/** Mirrors a `TextBox` or a `TextArea`. Its text content, if it has no `value`, is the text that it starts with. */
export class FieldElement<Type extends TextField = TextField> extends ControlElement<Type> {
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...PASSED_ON];
  }

  declare private firstText: string | undefined;

  constructor() {
    super();
    this[SHOWS_TEXT] = true;
    watchContent(this);
  }

  /** As on an `<input>`. */
  get selectionStart(): number {
    return this.editor?.input.selectionStart ?? 0;
  }

  /** As on an `<input>`. */
  get selectionEnd(): number {
    return this.editor?.input.selectionEnd ?? 0;
  }

  /** Selects all of its text. */
  select(): void {
    this.editor?.input.select();
  }

  /** As on an `<input>`. */
  setSelectionRange(start: number, end: number, direction?: 'forward' | 'backward' | 'none'): void {
    this.editor?.input.setSelectionRange(start, end, direction);
    this.editor?.showState();
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    if (PASSED_ON.includes(name)) this[PRESENCE]?.update();
  }

  override [RESLOT](): void {
    const { object, firstText = '' } = this;
    const text =
      this.textContent.trim() === '' ? '' : this.textContent.replace(/^\r?\n/, '').slice(0, LONGEST_TEXT);
    this.firstText = text;
    if (object.value === firstText && !this.hasAttribute('value')) object.value = text;
  }

  override formResetCallback(): void {
    this.object.value = this.getAttribute('value') ?? this.firstText ?? '';
  }

  override [UPDATED](presence: Presence): void {
    super[UPDATED](presence);
    const { input } = presence.editor!;
    const named = this.getAttribute('aria-labelledby')
      ?.split(/\s+/)
      .map((id) => (this.getRootNode() as Partial<Document>).getElementById?.(id));
    const labels = (named ?? labelsOf(this)).map((label) => label?.textContent?.trim()).join(' ');
    if (labels !== '' && (named || this.object.label === '')) input.ariaLabel = labels;
    internalsOf(this).setValidity(
      { valueMissing: input.willValidate && input.validity.valueMissing },
      input.validationMessage,
      input,
    );
  }

  private get editor(): Editor | undefined {
    return this[PRESENCE]?.editor;
  }
}
