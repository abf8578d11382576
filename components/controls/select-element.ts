import type { Select } from '../../src/controls/select.ts';
import { watchContent } from '../element-content.ts';
import { SHOWS_TEXT } from '../element-keys.ts';
import { flushHeldChanges, hold } from '../held-changes.ts';
import { RESLOT } from '../linking.ts';
import { ControlElement } from './control-element.ts';
import { UPDATED, type Presence } from './presence.ts';

/** Mirrors a `Select`, and hands it its `<option>` children. */
export class SelectElement<Type extends Select = Select> extends ControlElement<Type> {
  /** A screen reader takes its value from what it renders, which must not be all of the options. */
  private readonly spokenValue = this.attachShadow({ mode: 'closed' });
  /** What the markup last said. Until that changes, what was set in code or chosen since stands. */
  private markup = { options: '[]', selected: undefined as string | undefined };
  private readonly read = (): void => this.readOptions();

  constructor() {
    super();
    this[SHOWS_TEXT] = true;
    watchContent(this, ['hidden', 'value', 'label', 'selected', 'disabled']);
  }

  /** -1 when nothing is chosen. */
  get selectedIndex(): number {
    return this.object.selectedIndex;
  }

  set selectedIndex(index: number) {
    flushHeldChanges();
    this.object.selectedIndex = index;
  }

  override [RESLOT](): void {
    hold(this.read);
  }

  override formResetCallback(): void {
    Object.assign(this.object, { value: this.getAttribute('value') ?? this.markup.selected });
  }

  override [UPDATED](presence: Presence): void {
    super[UPDATED](presence);
    const label = this.object.selected?.label ?? '';
    if (this.spokenValue.textContent !== label) this.spokenValue.textContent = label;
  }

  private readOptions(): void {
    const { object, markup } = this;
    const elements = [...this.querySelectorAll('option:not([hidden])')] as HTMLOptionElement[];
    const options = elements.map((option) => ({
      value: option.value,
      label: option.label,
      disabled: option.matches(':disabled'),
    }));
    this.markup = {
      options: JSON.stringify(options),
      selected: elements.findLast((option) => option.selected)?.value,
    };
    if (this.markup.options !== markup.options) object.options = options;
    if (this.markup.selected !== undefined && this.markup.selected !== markup.selected)
      object.value = this.markup.selected;
  }
}
