import { BoundedCache } from '../platform/bounded-cache.ts';
import { quote } from '../properties/kind.ts';
import { Bindings, type InputMap } from './bindings.ts';
import { buttonNamed, suggestButton } from './input-names.ts';

export interface Pointer {
  readonly id: number;
  /** In the game's logical pixels. */
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
}

/** What a game's input tells the outside. */
export interface InputListener {
  changed(): void;
  actionPressed(name: string): void;
  misused(message: string): void;
}

/** An analogue button counts as held from the first value, until it falls below the second. */
export const PRESS_AT = 0.5;
export const RELEASE_AT = 0.35;

/** Keeps an action named "Space" apart from the key. */
const ACTION = 'action ';

/** The presses and releases since a clock last looked, and those that it sees now. */
class Edges {
  pressed = new Set<string>();
  released = new Set<string>();
  nextPressed = new Set<string>();
  nextReleased = new Set<string>();

  advance(): void {
    if (this.pressed.size + this.released.size + this.nextPressed.size + this.nextReleased.size === 0) return;
    this.pressed = this.nextPressed;
    this.released = this.nextReleased;
    this.nextPressed = new Set();
    this.nextReleased = new Set();
  }
}

/** The state of keys, mouse buttons, gamepads and pointers. A name is a key's code, a button, or an action. */
export class Input {
  /** The mouse or the first finger, where it was last seen. */
  pointer: Pointer = { id: 0, x: 0, y: 0, isDown: false };
  /** Every pointer that is over the host or is dragging from it. */
  pointers: readonly Pointer[] = [];
  readonly bindings = new Bindings();
  private asksForGamepad = false;
  /** The buttons that the game has asked about by name. */
  private readonly asked = new Set<string>();
  private awaitedPress: ((button: string | null) => void) | undefined;
  private readonly values = new Map<string, number>();
  private readonly held = new Set<string>();
  private readonly frameEdges = new Edges();
  private readonly fixedEdges = new Edges();
  private edges = this.frameEdges;
  private readonly buttonsByName = new BoundedCache<string, string>(256);

  constructor(private readonly listener: InputListener) {}

  /** Whether a host has any reason to poll gamepads. */
  get usesGamepad(): boolean {
    if (this.asksForGamepad || this.isAwaitingPress) return true;
    for (const button of this.bindings.buttons) if (button.startsWith('Gamepad')) return true;
    return false;
  }

  isHeld(name: string): boolean {
    const action = this.bindings.actions.get(name);
    return action ? action.positive.some((button) => this.held.has(button)) : this.held.has(this.ask(name));
  }

  /** True in exactly one frame, and exactly one fixed step, for each press. */
  wasPressed(name: string): boolean {
    return this.edges.pressed.has(this.edgeKey(name));
  }

  wasReleased(name: string): boolean {
    return this.edges.released.has(this.edgeKey(name));
  }

  /** From -1 to 1. Sticks and triggers give the values between. */
  axis(name: string): number {
    const axis = this.bindings.axes.get(name);
    if (axis !== undefined) return this.strongest(axis.positive) - this.strongest(axis.negative);
    this.listener.misused(`input.axis(${quote(name)}): no axis of that name is mapped.`);
    return 0;
  }

  /** Adds actions and axes, in place of any of the same names. */
  map(map: InputMap): void {
    this.bindings.map(map);
    this.listener.changed();
  }

  /**
   * The next key or button that the player presses, for rebinding. Neither the game nor a control sees that press.
   * It gives null if `cancelNextPress` or another call comes first.
   */
  nextPress(): Promise<string | null> {
    this.cancelNextPress();
    this.listener.changed();
    return new Promise((resolve) => (this.awaitedPress = resolve));
  }

  cancelNextPress(): void {
    this.intercept(null);
  }

  get isAwaitingPress(): boolean {
    return this.awaitedPress !== undefined;
  }

  /** Hands a press to `nextPress`. Returns whether that was waiting for one. */
  intercept(button: string | null): boolean {
    const { awaitedPress } = this;
    this.awaitedPress = undefined;
    awaitedPress?.(button);
    return awaitedPress !== undefined;
  }

  /** Whether the game has mapped a button, or has asked about it. */
  uses(button: string): boolean {
    return this.bindings.buttons.has(button) || this.asked.has(button);
  }

  /** Presses a key or button, as a host does: for on-screen controls, replays and tests. */
  press(button: string): void {
    this.setValue(button, 1);
  }

  release(button: string): void {
    this.setValue(button, 0);
  }

  /** How far a button is pressed, from 0 to 1. */
  setValue(name: string, value: number): void {
    const button = this.button(name);
    this.values.set(button, value);
    const wasHeld = this.held.has(button);
    if (!wasHeld && value >= PRESS_AT) this.recordPress(button);
    else if (wasHeld && value < RELEASE_AT) this.recordRelease(button);
  }

  releaseAll(test: (button: string) => boolean = () => true): void {
    for (const [button, value] of this.values) if (value > 0 && test(button)) this.setValue(button, 0);
  }

  /** The frame's edges, also for what runs between frames. */
  beginFrame(): void {
    this.frameEdges.advance();
  }

  beginFixedStep(): void {
    this.fixedEdges.advance();
    this.edges = this.fixedEdges;
  }

  endFixedSteps(): void {
    this.edges = this.frameEdges;
  }

  /** For the end of a pause: what was pressed during it must not act now. */
  skipFixedStep(): void {
    this.fixedEdges.advance();
  }

  private recordPress(button: string): void {
    this.held.add(button);
    const actions = this.actionsOf(button);
    for (const { nextPressed } of [this.frameEdges, this.fixedEdges]) {
      nextPressed.add(button);
      for (const name of actions) nextPressed.add(ACTION + name);
    }
    this.listener.changed();
    for (const name of actions) this.listener.actionPressed(name);
  }

  private recordRelease(button: string): void {
    this.held.delete(button);
    const actions = this.actionsOf(button).filter((name) => !this.isHeld(name));
    for (const { nextReleased } of [this.frameEdges, this.fixedEdges]) {
      nextReleased.add(button);
      for (const name of actions) nextReleased.add(ACTION + name);
    }
    this.listener.changed();
  }

  private edgeKey(name: string): string {
    return this.bindings.actions.has(name) ? ACTION + name : this.ask(name);
  }

  private ask(name: string): string {
    const button = this.button(name);
    this.asked.add(button);
    return button;
  }

  private actionsOf(button: string): string[] {
    return [...this.bindings.actions.values()]
      .filter(({ positive }) => positive.includes(button))
      .map(({ name }) => name);
  }

  private strongest(buttons: readonly string[]): number {
    let value = 0;
    for (const button of buttons) value = Math.max(value, this.values.get(button) ?? 0);
    return value;
  }

  private button(name: string): string {
    const known = this.buttonsByName.get(name);
    if (known !== undefined) return known;
    const button = buttonNamed(name);
    if (button === undefined) {
      const hint = suggestButton(name, this.bindings.actions.keys());
      this.listener.misused(`input: ${quote(name)} is no key code, button or mapped action.${hint}`);
    }
    this.asksForGamepad ||= button?.startsWith('Gamepad') ?? false;
    return this.buttonsByName.set(name, button ?? '');
  }
}
