import { GAMEPAD_AXES, GAMEPAD_BUTTONS } from '../input/input-names.ts';
import { PRESS_AT, type Input } from '../input/input.ts';
import { hasGamepad } from './keyboard.ts';

/** A stick at rest drifts by about this much. */
const DEAD_ZONE = 0.2;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Plain http, or a frame whose policy forbids gamepads.
    return [];
  }
}

/** The dead zone is round, and the rest of the travel is stretched to start at 0. */
function stickValue(pad: Gamepad, axis: number): number {
  const value = pad.axes[axis] ?? 0;
  const tilt = Math.hypot(value, pad.axes[axis ^ 1] ?? 0);
  return tilt <= DEAD_ZONE ? 0 : (value / tilt) * Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE));
}

/** What gets gamepads ahead of the game. */
export interface PadTaker {
  readonly wantsGamepad: boolean;
  /** Returns whether it took the change. */
  padChanged(button: string, value: number): boolean;
}

/** Polls all gamepads, as one, into a game's input. */
export class GamepadPoller {
  /** Whether there is a pad to go on polling. */
  isPolling = false;
  /** Only changes are handed on, so a button that was held through a blur is no new press. */
  private readonly values = new Map<string, number>();

  constructor(
    private readonly input: Input,
    private readonly controls: PadTaker | undefined,
  ) {}

  get isWanted(): boolean {
    return this.input.usesGamepad || (this.controls?.wantsGamepad ?? false);
  }

  /** Returns whether it had a reason to look. */
  poll(): boolean {
    const { isWanted } = this;
    const pads = isWanted ? connectedPads() : [];
    if (pads.length === 0 && !this.isPolling) return isWanted;
    const isOurs = hasGamepad(this.input);
    this.isPolling = isOurs && pads.length > 0;
    const update = (button: string, valueOf: (pad: Gamepad) => number): void => {
      const value = Math.max(0, ...pads.map(valueOf));
      if (!isOurs || value !== (this.values.get(button) ?? 0)) this.handOn(button, isOurs ? value : 0);
      this.values.set(button, value);
    };
    GAMEPAD_BUTTONS.forEach((button, index) => {
      update(button, ({ buttons }) => buttons[index]?.value || Number(buttons[index]?.pressed ?? false));
    });
    GAMEPAD_AXES.forEach(([negative, positive], axis) => {
      update(negative, (pad) => -stickValue(pad, axis));
      update(positive, (pad) => stickValue(pad, axis));
    });
    return true;
  }

  private handOn(button: string, value: number): void {
    const isTaken = this.controls
      ? this.controls.padChanged(button, value)
      : value >= PRESS_AT && this.input.intercept(button);
    this.input.setValue(button, isTaken ? 0 : value);
  }
}
