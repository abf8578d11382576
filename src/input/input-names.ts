import { suggest } from '../properties/near-miss.ts';
import { squash } from '../properties/word-kinds.ts';

/** In the order of the bits of `MouseEvent.buttons`. A finger or a pen is the left button. */
export const MOUSE_BUTTONS = ['Left', 'Right', 'Middle', 'Back', 'Forward'].map((name) => `Mouse${name}`);

/** In the order of the standard gamepad layout. */
export const GAMEPAD_BUTTONS =
  `A B X Y LeftBumper RightBumper LeftTrigger RightTrigger Back Start LeftStick RightStick
  Up Down Left Right Home`
    .split(/\s+/)
    .map((name) => `Gamepad${name}`);

/** Each axis of the standard layout, as two analogue buttons: negative, then positive. */
export const GAMEPAD_AXES = ['Left', 'Right'].flatMap((side) => [
  [`Gamepad${side}StickLeft`, `Gamepad${side}StickRight`],
  [`Gamepad${side}StickUp`, `Gamepad${side}StickDown`],
]);

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const DIGITS = [...'0123456789'];
const ARROWS = ['Up', 'Down', 'Left', 'Right'];

const KEYS = [
  ...LETTERS.map((letter) => `Key${letter}`),
  ...DIGITS.flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...ARROWS.map((arrow) => `Arrow${arrow}`),
  ...Array.from({ length: 24 }, (_, index) => `F${index + 1}`),
  ...['Shift', 'Control', 'Alt', 'Meta', 'Bracket'].flatMap((key) => [`${key}Left`, `${key}Right`]),
  ...`Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown Backquote Backslash Comma Equal Minus
    Period Quote Semicolon Slash CapsLock NumLock ScrollLock ContextMenu PrintScreen Pause Convert NonConvert KanaMode
    Help`.split(/\s+/),
];

/** The families of rarer `KeyboardEvent.code`s. */
const RARE_KEY = /^(Numpad|Intl|Lang|Media|Audio|Browser|Launch)[A-Z\d]\w*$/;

const NAMES = [...KEYS, ...MOUSE_BUTTONS, ...GAMEPAD_BUTTONS, ...GAMEPAD_AXES.flat()];

const SPELLINGS = new Map<string, string>([
  ...NAMES.map((name) => [squash(name), name] as const),
  ...LETTERS.map((letter) => [squash(letter), `Key${letter}`] as const),
  ...DIGITS.map((digit) => [digit, `Digit${digit}`] as const),
  ...ARROWS.map((arrow) => [squash(arrow), `Arrow${arrow}`] as const),
  ['esc', 'Escape'],
]);

/** The key or button that a name stands for: `KeyW`, `keyw` and `W` are the same. */
export function buttonNamed(name: unknown): string | undefined {
  if (typeof name !== 'string') return undefined;
  return SPELLINGS.get(squash(name)) ?? (RARE_KEY.test(name) ? name : undefined);
}

export const EXPECTED_BUTTONS = 'key codes or buttons, such as Space, KeyW, MouseLeft or GamepadA';

export function suggestButton(name: unknown, others: Iterable<string> = []): string {
  const text = String(name);
  return suggest(text, [...others, ...NAMES]) || suggest(`${text.replace(/^ctrl$/i, 'Control')}Left`, KEYS);
}
