import { PRESS_AT, RELEASE_AT } from '../../input/input.ts';
import { NODE } from '../../scene/scene-node.ts';
import { State } from '../look/states.ts';
import type { Widget } from '../widget.ts';
import { widgetsAround, type Direction } from './contracts.ts';
import type { Hub } from './hub.ts';
import { carryOut, goBack } from './navigation.ts';

/** In seconds. */
const REPEAT_DELAY = 0.4;
const REPEAT_INTERVAL = 0.1;
/** How much further a stick must lean another way before it counts as turned. */
const TURN_MARGIN = 0.3;
/** In logical pixels a second, at full tilt. */
const SCROLL_SPEED = 900;

const BUTTONS_BY_DIRECTION = (['Up', 'Down', 'Left', 'Right'] as const).map(
  (way) => [way.toLowerCase() as Direction, [`Gamepad${way}`, `GamepadLeftStick${way}`]] as const,
);
const DIRECTION_BUTTONS = new Set<string>(BUTTONS_BY_DIRECTION.flatMap(([, buttons]) => buttons));

/** Gives gamepads to the controls: the d-pad and left stick move, A accepts, B goes back, the right stick scrolls. */
export class PadRouter {
  /** The values of the buttons that the controls have taken, until each is let go. */
  private readonly taken = new Map<string, number>();
  private readonly held = new Set<string>();
  /** The buttons whose latest press went to `nextPress`, and so moves nothing. */
  private readonly spent = new Set<string>();
  private direction: Direction | undefined;
  private untilRepeat = 0;
  private pressed: Widget | undefined;

  constructor(private readonly hub: Hub) {}

  get isBusy(): boolean {
    return this.taken.size > 0;
  }

  /** Is told of each change. Returns whether the controls took it. */
  offer(button: string, value: number): boolean {
    const isPress = value >= PRESS_AT && !this.held.has(button);
    if (isPress) this.held.add(button);
    else if (value < RELEASE_AT) this.held.delete(button);
    const isTaken = (isPress && this.press(button)) || this.taken.has(button) || this.steers(button);
    if (isTaken && value > 0) this.taken.set(button, value);
    else this.taken.delete(button);
    if (button === 'GamepadA' && !this.held.has(button)) this.showPress(undefined);
    return isTaken || this.hub.stage.topLayer.modal !== undefined;
  }

  advance(seconds: number): void {
    const direction = this.leaning();
    this.untilRepeat -= seconds;
    if (direction !== undefined && (direction !== this.direction || this.untilRepeat <= 1e-6)) {
      this.untilRepeat =
        direction === this.direction ? Math.max(0, this.untilRepeat + REPEAT_INTERVAL) : REPEAT_DELAY;
      carryOut(this.hub, direction);
    }
    this.direction = direction;
    const tilt = (way: string): number =>
      SCROLL_SPEED * seconds * (this.taken.get(`GamepadRightStick${way}`) ?? 0);
    const by = { x: tilt('Right') - tilt('Left'), y: tilt('Down') - tilt('Up') };
    if (by.x !== 0 || by.y !== 0)
      widgetsAround(this.hub.focus.current).some((widget) => widget.takeWheel(by));
  }

  private press(button: string): boolean {
    const { hub } = this;
    if (hub.stage.input.intercept(button)) {
      this.spent.add(button);
      return true;
    }
    this.spent.delete(button);
    if (button === 'GamepadB') return goBack(hub);
    if (hub.dragging.press(button) || hub.dismissModalBy(button)) return true;
    if (button !== 'GamepadA' || !hub.focus.current?.isPressable) return false;
    this.showPress(hub.focus.current);
    return carryOut(hub, 'accept');
  }

  private steers(button: string): boolean {
    const { hub } = this;
    if (DIRECTION_BUTTONS.has(button)) return hub.isListeningTo(button) && !hub.stage.input.isAwaitingPress;
    return (
      /^GamepadRightStick./.test(button) &&
      widgetsAround(hub.focus.current).some((widget) => widget[NODE].extras.shift)
    );
  }

  /** A held direction is kept through any jitter, until it is clearly let go or turned. */
  private leaning(): Direction | undefined {
    let best: Direction | undefined;
    let strongest = 0;
    for (const [direction, buttons] of BUTTONS_BY_DIRECTION) {
      const values = buttons.map(
        (button) => (this.held.has(button) && !this.spent.has(button) && this.taken.get(button)) || 0,
      );
      const value = Math.max(...values);
      const strength = value > 0 && direction === this.direction ? value + TURN_MARGIN : value;
      if (strength > strongest) [best, strongest] = [direction, strength];
    }
    return best;
  }

  private showPress(widget: Widget | undefined): void {
    if (this.pressed) this.hub.setState(this.pressed, State.Pressed, false);
    this.pressed = widget;
    if (widget) this.hub.setState(widget, State.Pressed, true);
  }
}
