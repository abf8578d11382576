/** What a property can hold, and how it is read from code, markup and files. */
export interface Kind<Value> {
  readonly name: string;
  /** Completes the sentence "expected …". */
  readonly expected: string;
  /** Whether empty text is a value. For other kinds it stands for the default. */
  readonly keepsEmptyText?: boolean;
  /** Any number in this range is its own value, and need not be parsed. */
  readonly range?: readonly [number, number];
  /** The words that it takes, for an editor to offer. A keyword takes no others. */
  readonly words?: readonly string[];
  /** Takes a typed value or attribute text. Throws a `Refusal` for anything else. */
  parse(input: unknown): Value;
  /** A plain JSON value that `parse` takes back; as a string, it is the attribute text. */
  format(value: Value): unknown;
  /** For values that are objects. Others are compared by identity. */
  equals?(a: Value, b: Value): boolean;
}

/** A kind's "no", before anyone knows which object and property to name in the error. */
export class Refusal extends Error {
  constructor(
    readonly errorType: TypeErrorConstructor | RangeErrorConstructor,
    readonly expected?: string,
  ) {
    super();
  }
}

export function wrongType(expected?: string): Refusal {
  return new Refusal(TypeError, expected);
}

export function outOfRange(expected?: string): Refusal {
  return new Refusal(RangeError, expected);
}

export function asIs<Value>(value: Value): Value {
  return value;
}

export function isSameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Turns a refusal into the error that users see. Any other error is handed back as it is. */
export function explain(error: unknown, message: (expected: string | undefined) => string): unknown {
  return error instanceof Refusal ? new error.errorType(message(error.expected)) : error;
}

export function complain(place: string, input: unknown, expected: string): string {
  return `${place}=${quote(input)}: expected ${expected}${/[.?]$/.test(expected) ? '' : '.'}`;
}

const LONGEST_QUOTE = 60;

/** A value as a message shows it. */
export function quote(input: unknown): string {
  if (typeof input === 'function') return 'a function';
  if (typeof input === 'object' && input !== null) {
    if (!Array.isArray(input)) return `{${Object.keys(input).slice(0, 6).join(', ')}}`;
    const items = input.slice(0, 6).map((item) => (Array.isArray(item) ? '[…]' : quote(item)));
    return `[${items.join(', ')}]`;
  }
  if (typeof input !== 'string') return typeof input === 'bigint' ? `${input}n` : String(input);
  return `"${input.length > LONGEST_QUOTE ? `${input.slice(0, LONGEST_QUOTE)}…` : input}"`;
}
