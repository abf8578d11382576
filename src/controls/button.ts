import { buttonsKind } from '../input/bindings.ts';
import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import type { Surface } from '../paint/painter.ts';
import { compound, prop } from '../properties/prop.ts';
import { ref } from '../scene/reference.ts';
import { Control } from './control.ts';
import { Dialog } from './dialog.ts';
import { chainOf, UI, type Gesture, type Semantics } from './hub/contracts.ts';
import { LabelLayout, labelOf, labelRows } from './label-layout.ts';
import { buttonSkin } from './look/default-skins.ts';
import type { SkinData } from './look/skin-data.ts';

/**
 * Its content is a text, any children, or both.
 * @fires click It was pressed, by any device.
 */
export class Button extends Control.with({
  ...labelRows,
  /** What a click does besides: submit or reset its form, or close the dialog around it. */
  type: prop.keyword(['button', 'submit', 'reset', 'close'], 'button', { dirties: 'nothing' }),
  /** What it adds to the form that it submits, or gives a dialog as its `returnValue`. */
  value: prop.string('', { dirties: 'nothing' }),
  /** Keys or buttons that it holds down for the game while it is pressed: an on-screen control. It then takes no focus. */
  presses: compound<readonly string[], string>(buttonsKind, '', { spoken: true, dirties: 'nothing' }),
  /** A dialog that a click shows, as a modal one. */
  opens: ref(Dialog),
}) {
  static override readonly typeName: string = 'game-button';

  override get defaultSkin(): SkinData {
    return buttonSkin;
  }

  override get semantics(): Semantics {
    return { ...super.semantics, role: 'button', 'aria-haspopup': this.opens.link && 'dialog' };
  }

  override get accessibleText(): string {
    return this.text;
  }

  override get isPressable(): boolean {
    return true;
  }

  override get isTabStop(): boolean {
    return super.isTabStop && this.getProperty('presses').length === 0;
  }

  override get grabsTouchAtOnce(): boolean {
    return true;
  }

  override grab(): Gesture | undefined {
    const keys = this.getProperty('presses');
    const input = this.game?.input;
    if (keys.length === 0 || !this.isEnabled) return undefined;
    for (const key of keys) input?.press(key);
    return { move() {}, end: () => keys.forEach((key) => input?.release(key)) };
  }

  override createLayout(): LayoutAlgorithm {
    return new LabelLayout();
  }

  override paintContent(surface: Surface): void {
    super.paintContent(surface);
    labelOf(this).paintLabel(surface, this);
  }

  protected override activate(): void {
    if (this.type === 'close')
      chainOf(this)
        .find((outer) => outer instanceof Dialog)
        ?.close(this.value);
    else if (this.type !== 'button') this[UI].presence?.actOnForm(this.type);
    this.opens.get()?.showModal();
  }
}
