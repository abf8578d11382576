import type { Input } from '../input/input.ts';
import { buttonNamed } from '../input/input-names.ts';

interface Player {
  readonly host: Element;
  readonly input: Input;
}

const MODIFIER = /^(Shift|Control|Alt|Meta)/;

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
function playerFor(event: Event): Player | undefined {
  const path = event.composedPath();
  const [target] = path;
  if (takesText(target)) return undefined;
  for (const step of path) {
    if (step instanceof HTMLDialogElement && step.matches(':modal')) return undefined;
    for (const player of players) if (step === player.host) return player;
  }
  const isUnfocused =
    !(target instanceof Element) || target === document.body || target === document.documentElement;
  const player = isUnfocused ? (lastUsed ?? firstInPage()) : undefined;
  const modal = document.querySelector('dialog:modal');
  return player && modal?.contains(player.host) === false ? undefined : player;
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
  const player = playerFor(event);
  if (player === undefined || event.defaultPrevented || event.isComposing || !buttonNamed(event.code)) return;
  const { input } = (lastUsed = player);
  if (input.bindings.buttons.has(event.code) && !isShortcut(event, input)) event.preventDefault();
  if (event.repeat) return;
  // A key that is pressed afresh was released, even if no event said so.
  input.release(event.code);
  input.press(event.code);
}

function onKeyUp({ code }: KeyboardEvent): void {
  const isKey = (button: string): boolean => !/^(Mouse|Gamepad)/.test(button);
  // macOS sends no keyup for a key that is let go while Command is down.
  const isReleased = (button: string): boolean =>
    button === code || (code?.startsWith('Meta') && isKey(button) && !MODIFIER.test(button));
  for (const { input } of players) input.releaseAll(isReleased);
}

function onBlur(): void {
  isWindowBlurred = true;
  for (const { input } of players) input.releaseAll();
}

/** Whether a gamepad, which no focus aims, is playing this game. */
export function hasGamepad(input: Input): boolean {
  return !isWindowBlurred && (players.size === 1 || (lastUsed ?? firstInPage())?.input === input);
}

/** Lets a host take its share of the page's keys. `gamepadReturned` is called when a gamepad may be its again. */
export function listenToKeys(
  host: Element,
  input: Input,
  gamepadReturned: () => void,
  signal: AbortSignal,
): void {
  if (listening === undefined) {
    listening = new AbortController();
    const options = { signal: listening.signal };
    isWindowBlurred = false;
    addEventListener('keydown', onKeyDown, options);
    addEventListener('keyup', onKeyUp, { ...options, capture: true });
    addEventListener('blur', onBlur, options);
    addEventListener('focus', () => (isWindowBlurred = false), options);
  }
  const player = { host, input };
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
    input.releaseAll();
    if (lastUsed === player) lastUsed = undefined;
    if (players.size > 0) return;
    listening?.abort();
    listening = undefined;
  });
}
