import type { Surface } from '../paint/painter.ts';
import { prop } from '../properties/prop.ts';
import type { GameObject } from '../scene/game-object.ts';
import { guard } from '../scene/guard.ts';
import { outlineChanged } from '../scene/object-rows.ts';
import { ref } from '../scene/reference.ts';
import { NODE } from '../scene/scene-node.ts';
import { emit, type Direction, type Intent, type Semantics } from './hub/contracts.ts';
import { inputStatesOf, State } from './look/states.ts';
import { affectsFocus, textIn, Widget } from './widget.ts';

export type InteractionState = 'normal' | 'highlighted' | 'pressed' | 'disabled';

const NEIGHBORS = { up: 'focusUp', down: 'focusDown', left: 'focusLeft', right: 'focusRight' } as const;
const TINTS = {
  normal: 'normalTint',
  highlighted: 'highlightedTint',
  pressed: 'pressedTint',
  disabled: 'disabledTint',
} as const;

/** A widget that the player works by pointer, keys or gamepad. It takes the hits on its children. */
export class Control extends Widget.with({
  /** It takes no input and no focus, and is left out of its form. */
  disabled: prop.boolean(false, affectsFocus),
  /** What `game.find` looks for, and its name in a form. */
  name: prop.string('', { spoken: true }),
  /** The control that Up leads to, in place of the nearest. */
  focusUp: ref(Widget),
  /** The control that Down leads to, in place of the nearest. */
  focusDown: ref(Widget),
  /** The control that Left leads to, in place of the nearest. */
  focusLeft: ref(Widget),
  /** The control that Right leads to, in place of the nearest. */
  focusRight: ref(Widget),
  /** A colour laid over its background when it is at rest. */
  normalTint: prop.color(),
  /** A colour laid over its background under the mouse, or with a focus ring. */
  highlightedTint: prop.color(),
  /** A colour laid over its background while it is pressed. */
  pressedTint: prop.color(),
  /** A colour laid over its background while it is disabled. */
  disabledTint: prop.color(),
}) {
  declare private isInDisabledGroup: boolean | undefined;

  get interactionState(): InteractionState {
    const states = inputStatesOf(this);
    if (!this.isEnabled) return 'disabled';
    if (states & State.Pressed) return 'pressed';
    return states & (State.Hover | State.Focus) ? 'highlighted' : 'normal';
  }

  get isEnabled(): boolean {
    return !this.disabled && !this.isInDisabledGroup;
  }

  /** What it adds to its form. Null adds nothing. */
  get formValue(): string | null {
    return null;
  }

  /** For its element, when a disabled `<fieldset>` is around it. */
  setInDisabledGroup(isInside: boolean): void {
    if (isInside === (this.isInDisabledGroup ?? false)) return;
    this.isInDisabledGroup = isInside;
    outlineChanged(this);
    this.stateChanged();
    this.invalidate();
  }

  /** Acts as a click on it does. */
  click(): void {
    this.runClick(() => emit(this, 'click'));
  }

  /** Runs after a click that no listener prevented. */
  onClick(): void {}

  /** Runs whenever the player changes its value. */
  onInput(): void {}

  /** Runs when the player has finished changing its value. */
  onChange(): void {}

  /** `dispatch` fires the event, and returns false if that was prevented. */
  runClick(dispatch: () => boolean): void {
    if (!this.isEnabled || !dispatch()) return;
    guard(this as Control, 'onClick');
    this.activate();
  }

  /** Tells listeners and hooks of what the player did. */
  announce(...types: ('input' | 'change')[]): void {
    for (const type of types) {
      emit(this, type);
      guard(this as Control, type === 'input' ? 'onInput' : 'onChange');
    }
  }

  override get ownStates(): number {
    return this.isEnabled ? 0 : State.Disabled;
  }

  override get semantics(): Semantics {
    return { ...super.semantics, 'aria-disabled': !this.isEnabled || undefined };
  }

  /** What is in it or, with nothing there, the text just before it. */
  override get impliedName(): string {
    return (this.isNamedByContent && textIn(this[NODE])) || super.impliedName;
  }

  override get isTabStop(): boolean {
    return this.isEnabled;
  }

  override get takesPresses(): boolean {
    return true;
  }

  override take(intent: Intent): boolean {
    if (intent !== 'accept' || !this.isPressable) return false;
    this.click();
    return true;
  }

  override neighbor(direction: Direction): Widget | null {
    return this[NEIGHBORS[direction]].get();
  }

  override claimsHit(_x: number, _y: number, inner: GameObject): boolean {
    return !(inner instanceof Control);
  }

  override paintContent(surface: Surface): void {
    const tint = surface.color(this[TINTS[this.interactionState]]);
    if (tint !== undefined)
      surface.list.box(surface.matrix, surface.width, surface.height, this.radius, tint);
  }

  protected get isNamedByContent(): boolean {
    return this.isPressable;
  }

  /** What a click does. */
  protected activate(): void {}
}
