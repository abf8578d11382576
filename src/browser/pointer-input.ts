import type { Vector } from '../geometry/vector.ts';
import { MOUSE_BUTTONS } from '../input/input-names.ts';
import type { Input, Pointer } from '../input/input.ts';

/** Keeps a game's pointers and mouse buttons in step with pointer events. */
export class PointerInput {
  private readonly pointers = new Map<number, Pointer & { buttons: number }>();
  private buttons = 0;

  constructor(
    private readonly input: Input,
    signal: AbortSignal,
  ) {
    const letGo = (): void => {
      this.pointers.clear();
      this.buttons = 0;
      input.pointer = { ...input.pointer, isDown: false };
      input.pointers = [];
    };
    addEventListener('blur', letGo, { signal });
    signal.addEventListener('abort', letGo);
  }

  /** `isTaken` says that the page used this press, so it is not the game's. */
  update(event: PointerEvent, { x, y }: Vector, isTaken: boolean): void {
    const { pointerId: id, type } = event;
    // A press that began elsewhere, or was taken, does not become the game's by moving.
    const isOurs = type === 'pointerdown' ? !isTaken : this.pointers.get(id)?.isDown;
    const buttons = isOurs && type !== 'pointercancel' && type !== 'pointerleave' ? event.buttons : 0;
    const pointer = { id, x, y, isDown: buttons !== 0 };
    if (type === 'pointerleave' || type === 'pointercancel') this.pointers.delete(id);
    else this.pointers.set(id, { ...pointer, buttons });
    if (event.isPrimary || !event.isTrusted) this.input.pointer = pointer;
    this.input.pointers = [...this.pointers.values()];

    let all = 0;
    for (const each of this.pointers.values()) all |= each.buttons;
    const changed = all ^ this.buttons;
    this.buttons = all;
    // Each finger that lands is a press, also while another is down.
    if (type === 'pointerdown' && buttons === 1 && changed === 0) {
      this.input.release(MOUSE_BUTTONS[0]);
      this.input.press(MOUSE_BUTTONS[0]);
    }
    MOUSE_BUTTONS.forEach(
      (button, bit) => (changed >> bit) & 1 && this.input.setValue(button, (all >> bit) & 1),
    );
  }
}
