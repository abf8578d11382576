import { Level } from '../../layout/layout-node.ts';
import type { TextStyle } from '../../platform/text-engine.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { NODE } from '../../scene/scene-node.ts';
import type { Stage } from '../../scene/stage.ts';
import { System } from '../../scene/system.ts';
import { Dragging } from '../drag/dragging.ts';
import { restyle } from '../look/restyle.ts';
import { inputStatesOf, setInputStates, type State } from '../look/states.ts';
import type { Widget } from '../widget.ts';
import { isWidget } from './contracts.ts';
import { Focus } from './focus.ts';
import { KeyRouter } from './key-router.ts';
import { PadRouter } from './pad-router.ts';
import { PointerRouter } from './pointer-router.ts';
import { Tooltips } from './tooltips.ts';

/** The keys that move a hero in most games, and focus in most menus. */
const CONTESTED = [
  'Space',
  'Enter',
  'ArrowUp',
  'ArrowLeft',
  'GamepadA',
  'GamepadLeft',
  'GamepadLeftStickLeft',
];

/** Is given the seconds since the last frame, and returns whether it wants another. */
export type Motion = (seconds: number) => boolean;

const hubs = new WeakMap<Stage, Hub>();

export function hubOf(stage: Stage): Hub {
  if (!hubs.has(stage)) hubs.set(stage, stage.game.addSystem(new Hub(stage)));
  return hubs.get(stage)!;
}

/** One game's widgets, and the input that goes to them. It keeps real time, whatever the game's pause and speed. */
export class Hub extends System {
  readonly widgets = new Set<Widget>();
  readonly focus = new Focus(this);
  readonly keys = new KeyRouter(this);
  readonly pad = new PadRouter(this);
  readonly pointers = new PointerRouter(this);
  readonly tooltips = new Tooltips(this);
  readonly dragging = new Dragging(this);
  /** The widgets that have work of their own before each frame is drawn. */
  readonly unsettled = new Set<Widget>();
  /** The radio or tab that is on, by its name. */
  readonly chosenToggles = new Map<string, Widget>();
  private readonly motions = new Set<Motion>();
  private hostStyle: TextStyle | undefined;

  constructor(readonly stage: Stage) {
    super({ priority: -1000, runsWhilePaused: true });
  }

  override get isBusy(): boolean {
    return this.motions.size > 0 || this.pad.isBusy;
  }

  /** The topmost dialog or menu that takes all input. */
  get modal(): Widget | undefined {
    return this.stage.topLayer.modal as Widget | undefined;
  }

  get hasControls(): boolean {
    for (const widget of this.widgets)
      if (widget.isTabStop || widget[NODE].level === Level.OnTop) return true;
    return false;
  }

  /** Whether a game is being played with keys that a focused control would take from it. */
  get isGameplay(): boolean {
    const { game, input, topLayer } = this.stage;
    return !game.paused && topLayer.modal === undefined && CONTESTED.some((button) => input.uses(button));
  }

  /** With nothing focused, a direction starts navigation unless the running game has a use for it. */
  isListeningTo(button: string): boolean {
    const { game, input, topLayer } = this.stage;
    if (this.focus.current !== undefined || topLayer.modal !== undefined) return true;
    return (
      (game.paused || !input.uses(button)) && [...this.widgets].some((widget) => this.focus.canFocus(widget))
    );
  }

  /** Returns whether the topmost modal widget is closed by that key or button. */
  dismissModalBy(button: string): boolean {
    const { modal } = this;
    if (!modal?.isDismissedBy(button)) return false;
    modal.dismiss();
    return true;
  }

  setState(object: GameObject, state: State, isOn: boolean): void {
    this.changeStates(object, state, isOn ? state : 0);
  }

  /** Sets the states in `mask` as they are in `states`. */
  changeStates(object: GameObject, mask: number, states: number): void {
    const old = inputStatesOf(object);
    const now = (old & ~mask) | (states & mask);
    if (now === old) return;
    setInputStates(object, now);
    restyle(object);
    if (isWidget(object)) object.invalidate();
  }

  animate(motion: Motion): void {
    this.motions.add(motion);
    this.stage.requestPaint();
  }

  /** Runs a task after some seconds of frames, or with none at once. */
  after(seconds: number, task: () => void): Motion | undefined {
    let left = seconds;
    const timer: Motion = (passed) => (left -= passed) > 1e-9 || (task(), false);
    if (seconds > 0) this.animate(timer);
    else task();
    return timer;
  }

  /** Returns whether it was running. */
  stop(motion: Motion | undefined): boolean {
    return motion !== undefined && this.motions.delete(motion);
  }

  /** Brings looks and focus up to date with the tree and the host's CSS. */
  settle(): void {
    const { textStyle } = this.stage.platform;
    if (textStyle !== (this.hostStyle ?? textStyle)) for (const widget of this.widgets) restyle(widget);
    this.hostStyle = textStyle;
    for (const widget of this.unsettled) widget.settle();
    this.focus.settle();
    this.dragging.settle();
  }

  override onUpdate(): void {
    if (
      this.widgets.size === 0 &&
      !this.isBusy &&
      this.focus.current === undefined &&
      !this.dragging.isCarrying
    )
      return;
    const seconds = this.stage.frames.unscaledDt;
    this.settle();
    this.pad.advance(seconds);
    for (const motion of this.motions) if (!motion(seconds)) this.motions.delete(motion);
  }
}
