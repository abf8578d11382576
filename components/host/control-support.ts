import type { Matrix } from '../../src/geometry/matrix.ts';
import type { Rect } from '../../src/geometry/rect.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import type { Stage } from '../../src/scene/stage.ts';
import type { GamePointerInfo } from './event-copies.ts';
import type { HostView } from './host-view.ts';
import type { SpokenText } from './spoken-text.ts';

/** What a host asks of its game's controls. The methods for input return whether the controls took it. */
export interface ControlSupport {
  readonly wantsGamepad: boolean;
  /** The boxes of the controls that the pointer can reach, in logical pixels. */
  readonly solidBoxes: readonly Rect[];
  /** Ends every press and drag, while their events can still be fired. */
  letGo(): void;
  beforePaint(): void;
  /** `toCss` leads from logical pixels to the host's CSS pixels. */
  afterPaint(toCss: Matrix): void;
  keyDown(event: KeyboardEvent): boolean;
  keyUp(event: KeyboardEvent): void;
  padChanged(button: string, value: number): boolean;
  pointerDown(event: PointerEvent, info: GamePointerInfo): boolean;
  pointerMoved(event: PointerEvent, info: GamePointerInfo): void;
  /** Returns whether the press may still become a click. */
  pointerUp(event: PointerEvent, info: GamePointerInfo, isCancelled: boolean): boolean;
  pointerLeft(event: PointerEvent): void;
  /** `scale` is the CSS pixels in a logical one. */
  wheel(event: WheelEvent, hit: GameObject | null, scale: number): boolean;
  /** Whether an event is on the browser's own field for what was hit, and so has to go its own way. */
  isForEditor(event: Event, hit: GameObject | null): boolean;
  focusByPointer(hit: GameObject | null): void;
  /** For a click that no pointer made: a label's, a screen reader's or a script's. */
  controlClickedBy(event: Event): GameObject | undefined;
  /** `dispatch` fires the event, and returns false if that was prevented. */
  click(object: GameObject | null, dispatch: () => boolean): void;
}

type ControlSupportClass = new (
  view: HostView,
  stage: Stage,
  spokenText: SpokenText,
  signal: AbortSignal,
) => ControlSupport;

export let controlSupportClass: ControlSupportClass | undefined;

/** Handed in by the entry point that has controls, so that the others need not bundle them. */
export function useControls(supportClass: ControlSupportClass): void {
  controlSupportClass = supportClass;
}
