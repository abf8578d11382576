import { PointerInput } from '../../src/browser/pointer-input.ts';
import type { Viewport } from '../../src/browser/viewport.ts';
import type { Vector } from '../../src/geometry/vector.ts';
import { MOUSE_BUTTONS } from '../../src/input/input-names.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { stageOf, type Game } from '../../src/scene/game.ts';
import { geometryVersion } from '../../src/scene/placement.ts';
import { nearestElementOf } from '../object-element.ts';
import { infoAtMiddleOf, isSoonAndNear, sharedBy } from './clicks.ts';
import type { ControlSupport } from './control-support.ts';
import { copyEvent, IS_OWN, settingsOf, type EventClass, type GamePointerInfo } from './event-copies.ts';
import type { HostView } from './host-view.ts';
import { HoverEvents } from './hover-events.ts';
import { Sights } from './sights.ts';

const CLICKS = ['click', 'auxclick', 'dblclick'];
const PLAIN_EVENTS = ['mousemove', 'mouseup'];
/** The events whose default the kit carries out itself, unless a listener prevents it. */
const WAITED_FOR = ['pointerdown', 'mousedown'];
const BOUNDARY_EVENTS = ['pointer', 'mouse'].flatMap((device) =>
  ['over', 'out', 'enter', 'leave'].map((name) => device + name),
);
interface PointerState {
  readonly hover: HoverEvents;
  pressed: GameObject | null;
  /** Its latest press, until another finger is down with it. */
  loneDown?: PointerEvent | undefined;
  latest: PointerEvent;
  /** In CSS pixels of the canvas. An event's own offsets are only right during its dispatch. */
  offset: Vector;
}

/**
 * Hands the host's events on to the elements that are drawn under the pointer. Which element the browser found
 * does not count: those of controls lie over their boxes only once motion has stopped.
 */
export class PointerEvents {
  private readonly pointers = new Map<number, PointerState>();
  /** What the latest press and release had in common. Undefined if they make no click, as after a drag. */
  private clicked: GameObject | null | undefined = null;
  /** The release whose click is still to come. */
  private release: PointerEvent | undefined;
  private isIntercepted = false;
  private hoverVersion = '';
  private readonly sights: Sights;
  private readonly pointerInput: PointerInput;

  constructor(
    private readonly host: HTMLElement,
    private readonly view: HostView,
    private readonly game: Game,
    private readonly controls: ControlSupport | undefined,
    private readonly viewport: () => Viewport,
    signal: AbortSignal,
  ) {
    this.sights = new Sights(view.surface, game, viewport);
    this.pointerInput = new PointerInput(game.input, signal);
    const listen = (
      types: string[],
      listener: (event: PointerEvent) => void,
      isHeard = (event: Event) => this.isFromPointer(event),
    ): void => {
      const filtered = (event: Event): unknown => isHeard(event) && listener(event as PointerEvent);
      for (const type of types)
        view.frame.addEventListener(type, filtered, { signal, capture: true, passive: false });
    };
    listen(['pointerdown'], (event) => this.onDown(event));
    listen(['pointermove'], (event) => this.onMove(event));
    listen(['pointerup', 'pointercancel'], (event) => this.onUp(event));
    listen(['pointerover'], (event) => this.track(event));
    listen(['pointerleave'], (event) => event.target === view.frame && this.onLeave(event));
    listen(BOUNDARY_EVENTS, (event) => event.stopPropagation());
    listen(['mousedown'], (event) => this.onMouseDown(event));
    listen(['contextmenu'], (event) => this.onContextMenu(event));
    listen(['wheel'], (event) => this.onWheel(event as MouseEvent as WheelEvent));
    listen(PLAIN_EVENTS, (event) => this.forward(event, this.sights.of(event).info));
    listen(
      CLICKS,
      (event) => this.onClick(event),
      (event) => !(IS_OWN in event),
    );
  }

  /** For when the picture has moved under a pointer that has not. */
  refreshHover(): void {
    const version = `${geometryVersion} ${stageOf(this.game).outlineVersion}`;
    if (this.pointers.size === 0 || version === this.hoverVersion) return;
    this.hoverVersion = version;
    for (const state of this.pointers.values()) this.hover(state, this.sights.at(state.offset));
  }

  /** What a script fires at one of the user's elements is left to reach it. */
  private isFromPointer({ isTrusted, target }: Event): boolean {
    const { frame, surface, canvas } = this.view;
    return isTrusted || target === surface || target === canvas || target === frame;
  }

  private hover(state: PointerState, info: GamePointerInfo): void {
    state.hover.moved(state.latest, info);
    this.controls?.pointerMoved(state.latest, info);
  }

  private track(event: PointerEvent): [PointerState, GamePointerInfo] {
    const { offset, info } = this.sights.of(event);
    const state = this.pointers.get(event.pointerId) ?? {
      hover: new HoverEvents(this.host),
      pressed: null,
      latest: event,
      offset,
    };
    this.pointers.set(event.pointerId, Object.assign(state, { latest: event, offset }));
    this.hover(state, info);
    return [state, info];
  }

  private onDown(event: PointerEvent): void {
    const [state, info] = this.track(event);
    const { controls } = this;
    const others = [...this.pointers.values()].filter(
      (other) => other !== state && other.latest.buttons !== 0,
    );
    for (const other of others) other.loneDown = undefined;
    state.loneDown = others.length === 0 ? event : undefined;
    state.pressed = info.gameObject;
    this.clicked = null;
    // A drag goes on outside the host. Only a real pointer can be captured.
    if (event.isTrusted && event.pointerId >= 0 && !controls?.isForEditor(event, info.gameObject))
      this.view.surface.setPointerCapture(event.pointerId);
    this.isIntercepted = this.game.input.intercept(
      MOUSE_BUTTONS[Math.log2(event.buttons)] ?? MOUSE_BUTTONS[0],
    );
    const isAllowed = this.forward(event, info);
    const isTaken = this.isIntercepted || (controls?.pointerDown(event, info) ?? false);
    this.pointerInput.update(event, { x: info.gameX, y: info.gameY }, isTaken || !isAllowed);
  }

  private onMove(event: PointerEvent): void {
    const [state, info] = this.track(event);
    this.pointerInput.update(event, { x: info.gameX, y: info.gameY }, false);
    this.forward(event, info, info.gameObject ?? state.pressed);
  }

  private onUp(event: PointerEvent): void {
    const isCancel = event.type === 'pointercancel';
    const known = this.pointers.get(event.pointerId);
    const [state, info] = isCancel && known ? [known, this.sights.at(known.offset)] : this.track(event);
    const { pressed } = state;
    const canClick = (this.controls?.pointerUp(event, info, isCancel) ?? true) && !this.isIntercepted;
    state.pressed = null;
    this.clicked = canClick ? (isCancel ? null : sharedBy(pressed, info.gameObject)) : undefined;
    this.release = event;
    this.pointerInput.update(event, { x: info.gameX, y: info.gameY }, false);
    this.forward(event, info, isCancel ? pressed : (info.gameObject ?? pressed));
    if (event.pointerType === 'touch' && !isCancel && !isSoonAndNear(state.loneDown, event))
      this.clickByTouch(event, info);
  }

  /** For the touches that the browser makes no click of: a second finger's, a long one, and one that slid. */
  private clickByTouch(release: PointerEvent, info: GamePointerInfo): void {
    const { clicked, controls } = this;
    const nearest = clicked && nearestElementOf(clicked);
    this.clicked = undefined;
    if (!clicked || controls?.isForEditor(release, clicked)) return;
    const click = copyEvent(
      PointerEvent,
      'click',
      { ...settingsOf(release), detail: 1 },
      { ...info, gameObject: clicked },
    );
    const dispatch = (): boolean => (nearest ?? this.host).dispatchEvent(click);
    if (controls) controls.click(clicked, dispatch);
    else dispatch();
  }

  private onLeave(event: PointerEvent): void {
    const state = this.pointers.get(event.pointerId);
    if (state === undefined) return;
    this.pointers.delete(event.pointerId);
    this.pointerInput.update(event, this.game.input.pointer, false);
    this.controls?.pointerLeft(event);
    state.hover.left(event, { ...this.sights.of(event).info, gameObject: null });
  }

  /** The browser would give focus by the element that it found. */
  private onMouseDown(event: MouseEvent): void {
    const info = this.sights.of(event).info;
    if (!this.forward(event, info) || this.controls?.isForEditor(event, info.gameObject)) return;
    event.preventDefault();
    // A touch's comes after its release, which may have been a click already.
    if (this.clicked === undefined) return;
    if (this.controls) this.controls.focusByPointer(info.gameObject);
    else this.view.focus();
  }

  private onContextMenu(event: MouseEvent): void {
    const info = this.sights.of(event).info;
    const isGames = this.isIntercepted || this.game.input.bindings.buttons.has('MouseRight');
    if (isGames && !this.controls?.isForEditor(event, info.gameObject)) event.preventDefault();
    this.forward(event, info);
  }

  private onWheel(event: WheelEvent): void {
    const info = this.sights.of(event).info;
    if (this.forward(event, info) && this.controls?.wheel(event, info.gameObject, this.viewport().toCss.a))
      event.preventDefault();
  }

  private onClick(event: MouseEvent): void {
    const { controls, clicked } = this;
    // A touch's click may be moved to a target nearby.
    const isAfterRelease = event.detail > 0 && isSoonAndNear(this.release, event, 4);
    const isPointers = event.isTrusted
      ? isAfterRelease || event.target === this.view.surface
      : this.isFromPointer(event);
    const object = isPointers ? clicked : controls?.controlClickedBy(event);
    if (object === undefined && !isPointers) return;
    if (isPointers) this.release = undefined;
    const info = isPointers ? this.sights.of(event).info : infoAtMiddleOf(object!);
    // It may never be forwarded: after a drag, or on what is disabled.
    if (object === undefined || (object !== null && !controls?.isForEditor(event, object)))
      event.stopPropagation();
    if (object === undefined) return;
    if (controls && event.type === 'click') controls.click(object, () => this.forward(event, info, object));
    else this.forward(event, info, object);
  }

  /** Stands a copy in for the event, so that a listener above the host hears it once. Returns false if it was prevented. */
  private forward(native: MouseEvent, info: GamePointerInfo, object = info.gameObject): boolean {
    const nearest = object && nearestElementOf(object);
    const element = nearest?.isConnected ? nearest : this.host;
    const details = { ...info, gameObject: object };
    // A listener at the host or above can be given the trusted event itself, though the kit cannot wait for its answer.
    const isHosts =
      element === this.host &&
      native.target === this.view.surface &&
      !WAITED_FOR.includes(native.type) &&
      !native.cancelBubble;
    if (isHosts || this.controls?.isForEditor(native, object)) {
      Object.assign(native, details);
      return true;
    }
    native.stopPropagation();
    const isAllowed = element.dispatchEvent(
      copyEvent(native.constructor as EventClass, native.type, native, details),
    );
    if (!isAllowed) native.preventDefault();
    return isAllowed;
  }
}
