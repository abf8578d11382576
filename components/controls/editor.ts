import { fittingPart } from '../../src/controls/field/fitting-part.ts';
import { fieldContentOf, type TextField } from '../../src/controls/field/text-field.ts';
import { hubOf } from '../../src/controls/hub/hub.ts';
import { TextBox } from '../../src/controls/text-box.ts';
import type { Matrix } from '../../src/geometry/matrix.ts';
import { fontShorthand } from '../../src/platform/text-engine.ts';
import { LONGEST_TEXT } from '../../src/properties/word-kinds.ts';
import { guard } from '../../src/scene/guard.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { textStyleOf } from '../../src/scene/text-style.ts';

const BLINK_MILLISECONDS = 530;
/** After this many the caret stays on, so that an idle page draws nothing. */
const MOST_BLINKS = 20;
/** What the user's element says to a phone's keyboard and to assistive technology. */
export const PASSED_ON = [
  'inputmode',
  'enterkeyhint',
  'autocomplete',
  'autocapitalize',
  'aria-label',
  'aria-invalid',
];

const UNSEEN_FIELD = {
  position: 'absolute',
  boxSizing: 'border-box',
  margin: '0',
  padding: '0',
  border: '0 solid transparent',
  transformOrigin: '0 0',
  resize: 'none',
  scrollbarWidth: 'none',
  tabSize: '1',
  userSelect: 'text',
};

/**
 * The browser's own field, unseen, exactly over the drawn one. So the pointer selects the letters that are seen,
 * and an input method shows its candidates at the caret.
 */
export class Editor {
  readonly input: HTMLInputElement | HTMLTextAreaElement;
  /** Whether the player has typed since the last `change`. */
  private isEdited = false;
  private compositionStart: number | undefined;
  private blinkTimer: number | undefined;
  private placement = '';
  private readonly followSelection = (): void => this.showState();

  /** A user's element gets a shadow root, as a framework may own its children. */
  constructor(
    private readonly field: TextField,
    private readonly holder: HTMLElement,
    isUsers: boolean,
  ) {
    const input = (this.input = document.createElement(field instanceof TextBox ? 'input' : 'textarea'));
    Object.assign(input.style, UNSEEN_FIELD);
    Object.assign(input, { dir: 'auto', spellcheck: false });
    (isUsers ? holder.attachShadow({ mode: 'open', delegatesFocus: true }) : holder).append(input);
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => (input as HTMLElement).addEventListener(type, listener);
    on('beforeinput', (event) => this.keepWithinLimit(event));
    on('input', (event) => this.onInput(event));
    on('compositionstart', () => (this.compositionStart = input.selectionStart ?? 0));
    on('compositionend', ({ data }) => this.endComposition(data));
    // There is no such event for the Enter that confirms a composition, nor for one that was prevented.
    on('keypress', ({ key }) => key === 'Enter' && this.submit());
    on('blur', () => this.commit());
    for (const type of ['focus', 'blur', 'selectionchange', 'select', 'scroll'] as const)
      on(type, this.followSelection);
  }

  /** Whether the browser would scroll the field itself. */
  takesWheel({ deltaY }: WheelEvent): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.input;
    return deltaY < 0 ? scrollTop > 0 : deltaY > 0 && scrollTop + clientHeight < scrollHeight - 1;
  }

  update(name: string | undefined): void {
    const { input, field, holder } = this;
    const { placeholder, readonly: readOnly, required } = field;
    Object.assign(input, {
      placeholder,
      readOnly,
      required,
      disabled: !field.isEnabled,
      tabIndex: Number(holder.getAttribute('tabindex')),
    });
    if (input instanceof HTMLInputElement && input.type !== (field as TextBox).type)
      input.type = (field as TextBox).type;
    for (const attribute of PASSED_ON) {
      const value = holder.getAttribute(attribute) ?? (attribute === 'aria-label' ? name : undefined);
      if (value === undefined) input.removeAttribute(attribute);
      else input.setAttribute(attribute, value);
    }
    if (input.value === field.value) return;
    input.value = field.value;
    this.isEdited = false;
    this.showStateIfActive();
  }

  /** `matrix` leads from the field's box to CSS pixels, counted from its holder's corner. */
  place({ a, b, c, d, e, f }: Matrix): void {
    const node = this.field[NODE];
    const { top, right, bottom, left } = node.padding;
    const style = {
      font: fontShorthand(textStyleOf(node)),
      lineHeight: `${fieldContentOf(this.field).lineHeight}px`,
      // Padding would scroll with the text.
      borderWidth: `${top}px ${right}px ${bottom}px ${left}px`,
      // With a plain `width`, Chromium lays each changed field out alone, and each time goes through all the others.
      minWidth: `${node.sizeX}px`,
      maxWidth: `${node.sizeX}px`,
      height: `${node.sizeY}px`,
      left: `${e}px`,
      top: `${f}px`,
      // Even a transform that does nothing costs it such a pass.
      transform: a === 1 && b === 0 && c === 0 && d === 1 ? 'none' : `matrix(${a}, ${b}, ${c}, ${d}, 0, 0)`,
    };
    const placement = Object.values(style).join();
    if (placement === this.placement) return;
    this.placement = placement;
    Object.assign(this.input.style, style);
    this.showStateIfActive();
  }

  /** Reading how far it is scrolled lays the page out. One with no focus tells of that with an event. */
  private showStateIfActive(): void {
    if (fieldContentOf(this.field).editing.isActive) this.showState();
  }

  showState(): void {
    const { input, compositionStart } = this;
    const { editing } = fieldContentOf(this.field);
    const isActive = input.matches(':focus');
    editing.selectionStart = input.selectionStart ?? 0;
    editing.selectionEnd = input.selectionEnd ?? 0;
    editing.scrollX = input.scrollLeft;
    editing.scrollY = input.scrollTop;
    editing.isActive = isActive;
    if (compositionStart === undefined) editing.composition = undefined;
    // Chromium tells only the document of a selection inside a shadow root.
    if (isActive) document.addEventListener('selectionchange', this.followSelection);
    else document.removeEventListener('selectionchange', this.followSelection);
    this.blink(isActive ? 0 : undefined);
  }

  private blink(count: number | undefined): void {
    clearTimeout(this.blinkTimer);
    fieldContentOf(this.field).editing.showsCaret =
      count !== undefined && count % 2 === 0 && !this.field.readonly;
    this.field.invalidate();
    if (count === undefined || count === MOST_BLINKS || !this.input.isConnected) return;
    this.blinkTimer = setTimeout(() => this.blink(count + 1), BLINK_MILLISECONDS);
  }

  /** Cuts what is typed or pasted before it goes in, so that undo knows nothing of the rest. */
  private keepWithinLimit(event: InputEvent): void {
    const { value, selectionStart, selectionEnd } = this.input;
    const isBreak = event.inputType === 'insertLineBreak' && this.input instanceof HTMLTextAreaElement;
    const added = isBreak ? '\n' : event.data;
    if (event.isComposing || !event.inputType.startsWith('insert') || !added) return;
    const kept = fittingPart(
      value.slice(0, selectionStart!),
      added,
      value.slice(selectionEnd!),
      this.field.maxLength,
    );
    if (kept === added) return;
    event.preventDefault();
    // It is the only way to edit that undo records.
    if (kept !== '') document.execCommand('insertText', false, kept);
  }

  private onInput(event: InputEvent): void {
    const { field, compositionStart } = this;
    const isComposing = compositionStart !== undefined && event.isComposing;
    if (isComposing)
      fieldContentOf(field).editing.composition = [
        compositionStart,
        compositionStart + (event.data?.length ?? 0),
      ];
    this.takeValue();
    const { stage } = field[NODE];
    if (stage) hubOf(stage).focus.reveal();
    Object.assign(event, { gameObject: field });
    guard(field, 'onInput');
  }

  /** A composition cannot be stopped, so what is too much is cut when it ends. */
  private endComposition(added: string): void {
    const { input, field, compositionStart: start = 0 } = this;
    const end = start + added.length;
    const kept = fittingPart(input.value.slice(0, start), added, input.value.slice(end), field.maxLength);
    this.compositionStart = undefined;
    if (kept === added) return this.showState();
    input.setRangeText(kept, start, end, 'end');
    this.takeValue();
    return field.announce('input');
  }

  private takeValue(): void {
    this.field.value = this.input.value.slice(0, LONGEST_TEXT);
    this.isEdited = true;
    this.showState();
  }

  private commit(): void {
    if (!this.isEdited) return;
    this.isEdited = false;
    this.field.announce('change');
  }

  private submit(): void {
    if (!(this.field instanceof TextBox)) return;
    this.commit();
    this.field.submit();
  }
}
