import { Button } from '../../src/controls/button.ts';
import type { Control, InteractionState } from '../../src/controls/control.ts';
import type { Property } from '../../src/properties/property.ts';
import { internalsOf } from '../object-element.ts';
import { labelsOf } from './labels.ts';
import { ACT_ON_FORM, IS_NAMED, UPDATED, type Presence } from './presence.ts';
import { WidgetElement } from './widget-element.ts';

/** Mirrors a `Control`, and takes part in the form around it. */
export class ControlElement<Type extends Control = Control> extends WidgetElement<Type> {
  static readonly formAssociated = true;

  /** What it looks like now. */
  get interactionState(): InteractionState {
    return this.object.interactionState;
  }

  /** The form that it is in. */
  get form(): HTMLFormElement | null {
    return internalsOf(this).form;
  }

  /** The `<label>` elements that name it. */
  get labels(): NodeList {
    return internalsOf(this).labels;
  }

  /** As on an `<input>`. */
  get validity(): ValidityState {
    return internalsOf(this).validity;
  }

  /** As on an `<input>`. */
  get validationMessage(): string {
    return internalsOf(this).validationMessage;
  }

  /** As on an `<input>`. */
  checkValidity(): boolean {
    return internalsOf(this).checkValidity();
  }

  /** As on an `<input>`. */
  reportValidity(): boolean {
    return internalsOf(this).reportValidity();
  }

  override modelChanged(property: Property): void {
    const { name } = this.object;
    if (property.name === 'name' && name !== (this.getAttribute('name') ?? ''))
      this.setAttribute('name', name);
    super.modelChanged(property);
  }

  formDisabledCallback(isDisabled: boolean): void {
    this.object.setInDisabledGroup(isDisabled && Boolean(this.closest('fieldset:disabled')));
  }

  /** Goes back to what its attributes say. */
  formResetCallback(): void {
    for (const name of ['value', 'checked']) {
      if (this.hasAttribute(name)) this.setAttribute(name, this.getAttribute(name)!);
      else if (name === 'checked' || !('checked' in this)) this.removeAttribute(name);
    }
  }

  override get [IS_NAMED](): boolean {
    return super[IS_NAMED] || (!this.object.takesText && labelsOf(this).length > 0);
  }

  [UPDATED](_presence: Presence): void {
    const { object } = this;
    if (!(object instanceof Button)) internalsOf(this).setFormValue(object.formValue);
  }

  /** A custom element cannot be a form's submitter, so a button has a value only while it submits. */
  [ACT_ON_FORM](action: 'submit' | 'reset'): void {
    const { form, object } = this;
    if (form === null) return;
    const isSubmitter = action === 'submit' && object instanceof Button;
    // Enter in a field clicks the form's first submit button, so a disabled one holds it back.
    const first =
      action === 'submit' &&
      !isSubmitter &&
      [...form.elements].find((each) => Reflect.get(each, 'type') === 'submit');
    if (first) return (first as HTMLElement).click();
    if (isSubmitter) internalsOf(this).setFormValue(object.value);
    // A control whose name is "reset" hides the form's method of that name.
    HTMLFormElement.prototype[action === 'reset' ? 'reset' : 'requestSubmit'].call(form);
    if (isSubmitter) internalsOf(this).setFormValue(null);
  }
}
