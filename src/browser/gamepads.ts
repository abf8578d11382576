import { GAMEPAD_AXES, GAMEPAD_BUTTONS } from '../input/input-names.ts';
import type { Input } from '../input/input.ts';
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

/** Polls all gamepads, as one, into a game's input. */
export class GamepadPoller {
  /** Whether there is a pad to go on polling. */
  isPolling = false;
  /** Only changes are handed on, so a button that was held through a blur is no new press. */
  private readonly values = new Map<string, number>();

  constructor(private readonly input: Input) {}

  poll(): void {
    const pads = this.input.usesGamepad ? connectedPads() : [];
    if (pads.length === 0 && !this.isPolling) return;
    const isOurs = hasGamepad(this.input);
    this.isPolling = isOurs && pads.length > 0;
    const update = (button: string, valueOf: (pad: Gamepad) => number): void => {
      const value = Math.max(0, ...pads.map(valueOf));
      if (!isOurs || value !== (this.values.get(button) ?? 0))
        this.input.setValue(button, isOurs ? value : 0);
      this.values.set(button, value);
    };
    GAMEPAD_BUTTONS.forEach((button, index) => {
      update(button, ({ buttons }) => buttons[index]?.value || Number(buttons[index]?.pressed ?? false));
    });
    GAMEPAD_AXES.forEach(([negative, positive], axis) => {
      update(negative, (pad) => -stickValue(pad, axis));
      update(positive, (pad) => stickValue(pad, axis));
    });
  }
}
