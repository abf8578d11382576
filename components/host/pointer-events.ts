import { PointerInput } from '../../src/browser/pointer-input.ts';
import type { Vector } from '../../src/geometry/vector.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import type { Game } from '../../src/scene/game.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { elementOf, nearestElementOf } from '../object-element.ts';

/** What the kit adds to pointer, mouse and wheel events. */
export interface GamePointerInfo {
  /** In the host's logical pixels. */
  readonly gameX: number;
  readonly gameY: number;
  /** The object that was hit, which may have no element of its own. */
  readonly gameObject: GameObject | null;
}

type EventClass = new (type: string, init: MouseEventInit) => MouseEvent;

const CLICKS = ['click', 'auxclick', 'dblclick'];
const PLAIN_EVENTS = ['mousedown', 'mousemove', 'mouseup', 'contextmenu', 'wheel'];
const BOUNDARY_EVENTS = ['pointerover', 'pointerout', 'mouseover', 'mouseout'];

interface PointerState {
  /** The elements that it is inside, outermost first, without the host. Undefined until it has entered. */
  hovered: Element[] | undefined;
  pressed: GameObject | null;
  latest: PointerEvent;
  /** In CSS pixels of the canvas. An event's own offsets are only right during its dispatch. */
  offset: Vector;
}

/** The same event under another type, or with other settings. */
function copyEvent(
  native: MouseEvent,
  type: string,
  overrides: MouseEventInit,
  eventClass?: EventClass,
): MouseEvent {
  const init = new Proxy(overrides, {
    get: (own, key): unknown => Reflect.get(key in own ? own : native, key),
  });
  return new (eventClass ?? (native.constructor as EventClass))(type, init);
}

/** Hands the canvas's events on to the elements that are drawn under the pointer. */
export class PointerEvents {
  private readonly pointers = new Map<number, PointerState>();
  /** What the latest press and release had in common. */
  private clicked: GameObject | null = null;
  private readonly pointerInput: PointerInput;

  constructor(
    private readonly host: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
    private readonly game: Game,
    private readonly toLogical: (offset: Vector) => Vector,
    signal: AbortSignal,
  ) {
    this.pointerInput = new PointerInput(game.input, signal);
    const listen = (types: string[], listener: (event: PointerEvent) => void): void => {
      for (const type of types)
        canvas.addEventListener(type, listener as EventListener, {
          signal,
          passive: type === 'wheel' ? false : undefined,
        });
    };
    listen(['pointerdown'], (event) => this.onDown(event));
    listen(['pointermove'], (event) => this.onMove(event));
    listen(['pointerup', 'pointercancel'], (event) => this.onUp(event));
    listen(['pointerover'], (event) => this.track(event));
    listen(['pointerout'], (event) => this.onOut(event));
    listen(['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerout'], (event) => {
      const isPlaceless = event.type === 'pointercancel' || event.type === 'pointerout';
      this.pointerInput.update(
        event,
        isPlaceless ? game.input.pointer : toLogical(offsetOf(event)),
        event.defaultPrevented,
      );
    });
    listen(
      ['contextmenu'],
      (event) => game.input.bindings.buttons.has('MouseRight') && event.preventDefault(),
    );
    listen(BOUNDARY_EVENTS, (event) => event.stopPropagation());
    listen(CLICKS, (event) => this.forward(event, this.infoAt(offsetOf(event)), this.clicked));
    listen(PLAIN_EVENTS, (event) => this.forward(event, this.infoAt(offsetOf(event))));
  }

  /** For when the picture has moved under a pointer that has not. */
  refreshHover(): void {
    for (const state of this.pointers.values()) this.hover(state, this.infoAt(state.offset));
  }

  private infoAt(offset: Vector): GamePointerInfo {
    const { x, y } = this.toLogical(offset);
    const { game } = this;
    const isInside = x >= 0 && y >= 0 && x < game.width && y < game.height;
    return { gameX: x, gameY: y, gameObject: isInside ? game.objectAt(x, y) : null };
  }

  private track(event: PointerEvent): [PointerState, GamePointerInfo] {
    const offset = offsetOf(event);
    const state = this.pointers.get(event.pointerId) ?? {
      hovered: undefined,
      pressed: null,
      latest: event,
      offset,
    };
    this.pointers.set(event.pointerId, Object.assign(state, { latest: event, offset }));
    const info = this.infoAt(offset);
    this.hover(state, info);
    return [state, info];
  }

  private onDown(event: PointerEvent): void {
    const [state, info] = this.track(event);
    state.pressed = info.gameObject;
    this.clicked = null;
    // A drag goes on outside the host. Only a real pointer can be captured.
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    this.forward(event, info);
  }

  private onMove(event: PointerEvent): void {
    const [state, info] = this.track(event);
    this.forward(event, info, info.gameObject ?? state.pressed);
  }

  private onUp(event: PointerEvent): void {
    const isCancel = event.type === 'pointercancel';
    const known = this.pointers.get(event.pointerId);
    const [state, info] = isCancel && known ? [known, this.infoAt(known.offset)] : this.track(event);
    const { pressed } = state;
    state.pressed = null;
    this.clicked = isCancel ? null : sharedBy(pressed, info.gameObject);
    this.forward(event, info, isCancel ? pressed : (info.gameObject ?? pressed));
  }

  private onOut(event: PointerEvent): void {
    const state = this.pointers.get(event.pointerId);
    if (state === undefined) return;
    this.pointers.delete(event.pointerId);
    state.latest = event;
    this.cross(state, undefined, { ...this.infoAt(offsetOf(event)), gameObject: null });
  }

  /** Stands a copy in for the event, so that a listener above the host hears it once. */
  private forward(native: MouseEvent, info: GamePointerInfo, object = info.gameObject): void {
    const element = object && nearestElementOf(object);
    const details = { ...info, gameObject: object };
    if (!element?.isConnected || element === this.host) {
      Object.assign(native, details);
      return;
    }
    native.stopPropagation();
    if (!element.dispatchEvent(Object.assign(copyEvent(native, native.type, {}), details)))
      native.preventDefault();
  }

  private hover(state: PointerState, info: GamePointerInfo): void {
    const path: Element[] = [];
    for (let node = info.gameObject?.[NODE]; node?.parent !== undefined; node = node.parent) {
      const element = elementOf(node.owner);
      if (element) path.unshift(element);
    }
    const { hovered } = state;
    if (hovered?.length !== path.length || path.some((element, depth) => element !== hovered[depth])) {
      this.cross(state, path, info);
    }
  }

  /** Sends the boundary events of a move from one element to another, in the DOM's order. */
  private cross(state: PointerState, to: Element[] | undefined, info: GamePointerInfo): void {
    const { hovered: from, latest } = state;
    state.hovered = to;
    const oldTarget = from && (from.at(-1) ?? this.host);
    const newTarget = to && (to.at(-1) ?? this.host);
    for (const device of latest.pointerType === 'touch' ? ['pointer'] : ['pointer', 'mouse']) {
      const send = (target: Element, name: string, relatedTarget: EventTarget | null): void => {
        const bubbles = name === 'over' || name === 'out';
        const settings = { bubbles, composed: bubbles, cancelable: bubbles, relatedTarget };
        const event = copyEvent(latest, device + name, settings, device === 'mouse' ? MouseEvent : undefined);
        target.dispatchEvent(Object.assign(event, info));
      };
      const entered = newTarget ?? latest.relatedTarget;
      const left = oldTarget ?? latest.relatedTarget;
      if (oldTarget) send(oldTarget, 'out', entered);
      for (const element of from?.toReversed() ?? [])
        if (!to?.includes(element)) send(element, 'leave', entered);
      if (newTarget) send(newTarget, 'over', left);
      for (const element of to ?? []) if (!from?.includes(element)) send(element, 'enter', left);
    }
  }
}

/** The browser works the offsets out through any CSS transform of the host's ancestors. */
function offsetOf(event: MouseEvent): Vector {
  return { x: event.offsetX, y: event.offsetY };
}

/** The object that both a press and a release were on: the same one, or the outer of two. */
function sharedBy(pressed: GameObject | null, released: GameObject | null): GameObject | null {
  if (pressed === null || released === null) return null;
  if (pressed[NODE].contains(released[NODE])) return pressed;
  return released[NODE].contains(pressed[NODE]) ? released : null;
}
