import type { GameObject } from '../../src/scene/game-object.ts';

/** What the kit adds to pointer, mouse and wheel events. */
export interface GamePointerInfo {
  /** In the host's logical pixels. */
  readonly gameX: number;
  readonly gameY: number;
  /** The object that was hit, which may have no element of its own. */
  readonly gameObject: GameObject | null;
}

export type EventClass = new (type: string, init: MouseEventInit) => MouseEvent;

/** Marks the events that the kit has made, and so must not take for the page's. */
export const IS_OWN = Symbol('is own');

/** What a pointer event is made with. */
const SETTINGS =
  `bubbles cancelable composed view detail screenX screenY clientX clientY movementX movementY button buttons
  ctrlKey shiftKey altKey metaKey pointerId pointerType isPrimary width height pressure tangentialPressure tiltX tiltY
  twist`.split(/\s+/) as (keyof MouseEvent)[];

/** For an event that is to differ from it. For an exact copy, the event itself serves. */
export function settingsOf(native: MouseEvent): MouseEventInit {
  const settings: Record<string, unknown> = {};
  for (const name of SETTINGS) settings[name] = native[name];
  return settings;
}

/** A pointer event of the kit's own. */
export function copyEvent(
  eventClass: EventClass,
  type: string,
  settings: MouseEventInit,
  info: GamePointerInfo,
): MouseEvent {
  const copy = new eventClass(type, settings) as MouseEvent &
    Record<keyof GamePointerInfo | typeof IS_OWN, unknown>;
  // One move makes ten of these, and `Object.assign` is slow on an event.
  copy.gameX = info.gameX;
  copy.gameY = info.gameY;
  copy.gameObject = info.gameObject;
  copy[IS_OWN] = true;
  return copy;
}

/** How the native events of these names travel. The kit's own bubble, and can be prevented. */
const NATIVE: Partial<Record<string, EventInit>> = {
  input: { bubbles: true, composed: true },
  change: { bubbles: true },
  cancel: { cancelable: true },
  close: {},
  scroll: {},
};

/** An event for what the engine tells of. */
export function createEvent(type: string, detail: unknown): Event {
  const init = NATIVE[type] ?? { bubbles: true, composed: true, cancelable: true };
  if (type.startsWith('game-')) return new CustomEvent(type, { ...init, detail });
  const event = type === 'click' ? new PointerEvent(type, { ...init, pointerId: -1 }) : new Event(type, init);
  return Object.assign(event, { [IS_OWN]: true });
}
