import { buttonNamed } from '../input/input-names.ts';
import type { Input } from '../input/input.ts';
import type { Stage } from '../scene/stage.ts';

export interface Player {
  readonly host: Element;
  readonly stage: Stage;
  /** What gets keys ahead of the game. `keyDown` returns whether it took the key. */
  readonly controls:
    { keyDown(event: KeyboardEvent): boolean; keyUp(event: KeyboardEvent): void } | undefined;
}

const MODIFIER = /^(Shift|Control|Alt|Meta)/;

const COMPOSING_KEY_CODE = 229;

const players = new Set<Player>();
let lastUsed: Player | undefined;
let listening: AbortController | undefined;
let isWindowBlurred = false;

function takesText(target: EventTarget): boolean {
  return (
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'))
  );
}

function firstInPage(): Player | undefined {
  const precedes = (a: Player, b: Player): boolean =>
    (a.host.compareDocumentPosition(b.host) & Node.DOCUMENT_POSITION_FOLLOWING) > 0;
  let first: Player | undefined;
  for (const player of players) if (first === undefined || precedes(player, first)) first = player;
  return first;
}

/** The host that has focus; when nothing on the page has it, the one last used, else the first. */
function playerFor(path: readonly EventTarget[]): Player | undefined {
  const [target] = path;
  for (const step of path) {
    if (step instanceof HTMLDialogElement && step.matches(':modal')) return undefined;
    for (const player of players) if (step === player.host) return player;
  }
  const isUnfocused =
    !(target instanceof Element) || target === document.body || target === document.documentElement;
  const player = isUnfocused ? (lastUsed ?? firstInPage()) : undefined;
  return player && isBehindModal(player) ? undefined : player;
}

function isBehindModal({ host }: Player): boolean {
  return document.querySelector('dialog:modal')?.contains(host) === false;
}

/** Ctrl+R stays the browser's when R is mapped, unless the game has mapped Control too. */
function isShortcut(event: KeyboardEvent, { bindings }: Input): boolean {
  const isForeign = (modifier: string): boolean =>
    event.getModifierState(modifier) &&
    !bindings.buttons.has(`${modifier}Left`) &&
    !bindings.buttons.has(`${modifier}Right`);
  return ['Control', 'Alt', 'Meta'].some(isForeign);
}

function onKeyDown(event: KeyboardEvent): void {
  isWindowBlurred = false;
  // Safari ends a composition just before the key that ended it.
  if (event.defaultPrevented || event.isComposing || event.keyCode === COMPOSING_KEY_CODE) return;
  const path = event.composedPath();
  const owner = playerFor(path);
  lastUsed = owner ?? lastUsed;
  const isGameKey = !takesText(path[0]) && buttonNamed(event.code) !== undefined;
  const hearers = [...players].filter(
    (player) => isGameKey && (player === owner || (player.stage.isOverlay && !isBehindModal(player))),
  );
  const isAwaited = !event.repeat && hearers.some(({ stage }) => stage.input.intercept(event.code));
  if (isAwaited || owner?.controls?.keyDown(event)) return event.preventDefault();
  return hearers.forEach(({ stage }) => stage.topLayer.modal ?? press(event, stage.input));
}

function press(event: KeyboardEvent, input: Input): void {
  if (input.bindings.buttons.has(event.code) && !isShortcut(event, input)) event.preventDefault();
  if (event.repeat) return;
  // A key that is pressed afresh was released, even if no event said so.
  input.release(event.code);
  input.press(event.code);
}

function onKeyUp(event: KeyboardEvent): void {
  const { code } = event;
  const isKey = (button: string): boolean => !/^(Mouse|Gamepad)/.test(button);
  // macOS sends no keyup for a key that is let go while Command is down.
  const isReleased = (button: string): boolean =>
    button === code || (code?.startsWith('Meta') && isKey(button) && !MODIFIER.test(button));
  for (const { stage, controls } of [...players]) {
    stage.input.releaseAll(isReleased);
    controls?.keyUp(event);
  }
}

function onBlur(): void {
  isWindowBlurred = true;
  for (const { stage } of players) stage.input.releaseAll();
}

/** Whether a gamepad, which no focus aims, is playing this game. */
export function hasGamepad(input: Input): boolean {
  return !isWindowBlurred && (players.size === 1 || (lastUsed ?? firstInPage())?.stage.input === input);
}

/** Lets a host take its share of the page's keys. `gamepadReturned` is called when a gamepad may be its again. */
export function listenToKeys(player: Player, gamepadReturned: () => void, signal: AbortSignal): void {
  if (listening === undefined) {
    listening = new AbortController();
    const options = { signal: listening.signal };
    isWindowBlurred = false;
    addEventListener('keydown', onKeyDown, options);
    addEventListener('keyup', onKeyUp, { ...options, capture: true });
    addEventListener('blur', onBlur, options);
    addEventListener('focus', () => (isWindowBlurred = false), options);
  }
  const { host, stage } = player;
  players.add(player);
  const use = (): void => {
    lastUsed = player;
    isWindowBlurred = false;
    gamepadReturned();
  };
  host.addEventListener('pointerdown', use, { signal, capture: true });
  host.addEventListener('focusin', use, { signal });
  addEventListener('focus', gamepadReturned, { signal });
  addEventListener('gamepadconnected', gamepadReturned, { signal });
  signal.addEventListener('abort', () => {
    players.delete(player);
    stage.input.releaseAll();
    if (lastUsed === player) lastUsed = undefined;
    if (players.size > 0) return;
    listening?.abort();
    listening = undefined;
  });
}
