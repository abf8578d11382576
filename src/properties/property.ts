import { BoundedCache } from '../platform/bounded-cache.ts';
import type { Declaration, Dirties, Slot } from './declaration.ts';
import { complain, explain, type Kind } from './kind.ts';

/** Where an owner keeps the values of rows that have no store: an array, made at the first write. */
export const VALUES = Symbol('values');
/** The method that an owner is told of a change through. */
export const CHANGED = Symbol('changed');

/** Where an owner keeps its `Wear`. */
export const WEAR = Symbol('wear');

/** The values that a skin lends to the properties which an object has not set itself. */
export type Look = ReadonlyMap<Property, unknown>;

/** What takes an owner's properties to new values over time. */
export interface Mover {
  /** The values that are being moved to. */
  readonly targets: ReadonlyMap<Property, unknown>;
  /** Returns whether it will store the value itself. */
  begin(property: Property, value: unknown): boolean;
}

let drawingDepth = 0;

/** Runs work in which properties read as they are drawn, in the middle of a transition, and not as they were set. */
export function drawn<Result>(work: () => Result): Result {
  drawingDepth++;
  try {
    return work();
  } finally {
    drawingDepth--;
  }
}

const NONE: readonly Property[] = [];

export class Wear {
  mover: Mover | undefined = undefined;
  look: Look | undefined = undefined;
  /** What was set on the object, where the value alone does not tell: it is the default, or the look has one too. */
  own = NONE;
}

export interface PropertyOwner {
  [WEAR]: Wear | undefined;
  [VALUES]: unknown[] | undefined;
  [CHANGED](property: Property): void;
  /** How messages name it. */
  toString(): string;
}

function slotInValues(index: number, defaultValue: unknown): Slot<PropertyOwner> {
  return {
    read(owner) {
      const value = owner[VALUES]?.[index];
      return value === undefined ? defaultValue : (value ?? undefined);
    },
    write(owner, value) {
      // Null stands for a value of undefined, such as `auto`, which is not always the default.
      (owner[VALUES] ??= new Array<unknown>(index + 1))[index] = value ?? null;
    },
  };
}

const REMEMBERED_INPUTS = 256;
const LONGEST_REMEMBERED_TEXT = 64;

/** A named row of a table: the one way that its value is parsed, read and written. */
export class Property {
  readonly attribute: string;
  readonly kind: Kind<unknown>;
  readonly defaultValue: unknown;
  readonly dirties: Dirties;
  readonly isSpoken: boolean;
  // Copied from the declaration, whose shape differs from row to row.
  private readonly slot: Slot<PropertyOwner>;
  private readonly show: Declaration['show'];
  private readonly changed: Declaration['changed'];
  private readonly lowest: number;
  private readonly highest: number;
  private readonly alone: readonly Property[] = [this];
  /** Markup and code repeat themselves, so this saves parsing, and lets objects share their values. */
  private readonly parsed = new BoundedCache<string | number, unknown>(REMEMBERED_INPUTS);

  constructor(
    readonly name: string,
    readonly declaration: Declaration,
    /** Its place in the table, and in an owner's `VALUES`. */
    readonly index: number,
  ) {
    this.attribute = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    this.kind = declaration.kind;
    this.defaultValue = declaration.defaultValue;
    this.dirties = declaration.dirties ?? 'paint';
    this.isSpoken = declaration.spoken ?? false;
    this.slot = declaration.store?.(name) ?? slotInValues(index, this.defaultValue);
    this.show = declaration.show;
    this.changed = declaration.changed;
    [this.lowest, this.highest] = (declaration.check ? undefined : this.kind.range) ?? [Infinity, -Infinity];
  }

  /** The value as it was set. */
  read(owner: PropertyOwner): unknown {
    const targets = owner[WEAR]?.mover?.targets;
    return targets?.has(this) && drawingDepth === 0 ? targets.get(this) : this.slot.read(owner);
  }

  /** The value as users see it. */
  get(owner: PropertyOwner): unknown {
    return this.show === undefined ? this.read(owner) : this.show(owner as never, this as never);
  }

  /** Stores a parsed value and tells no one. */
  write(owner: PropertyOwner, value: unknown): void {
    this.slot.write(owner, value as never);
  }

  set(owner: PropertyOwner, input: unknown): void {
    this.assign(owner, this.take(owner, input));
  }

  /** `set` as an accessor. A plain number takes a short way, with calls that the compiler can inline for this one row. */
  makeSetter(): (this: PropertyOwner, input: unknown) => void {
    const { lowest, highest, defaultValue } = this;
    const { read, write } = this.slot;
    const set = this.set.bind(this);
    const notify = this.notify.bind(this);
    return function (input) {
      const wear = this[WEAR];
      const isPlain =
        typeof input === 'number' && input >= lowest && input <= highest && input !== defaultValue;
      if (!isPlain || wear?.look !== undefined || wear?.mover !== undefined) return set(this, input);
      if (read(this) === input) return undefined;
      write(this, input as never);
      return notify(this);
    };
  }

  /** Parses a value for an owner, and notes whether it is now the owner's own. No value gives the look's, or the default. */
  take(owner: PropertyOwner, input: unknown): unknown {
    const value = this.parse(owner, input);
    if (typeof value !== 'object' && value !== this.defaultValue && owner[WEAR] === undefined) return value;
    const isBlank = typeof input === 'string' && !this.kind.keepsEmptyText && input.trim() === '';
    return input === undefined || input === null || isBlank ? this.release(owner) : this.claim(owner, value);
  }

  /** Keeps any look from replacing a value that is about to be stored. */
  claim(owner: PropertyOwner, value: unknown): unknown {
    if (!owner[WEAR]?.look?.has(this) && !this.areEqual(value, this.defaultValue)) return value;
    const wear = (owner[WEAR] ??= new Wear());
    if (!wear.own.includes(this)) wear.own = wear.own.length === 0 ? this.alone : wear.own.concat(this);
    return value;
  }

  /** Whether its present value comes from a look. */
  isLent({ [WEAR]: wear }: PropertyOwner): boolean {
    return wear?.look?.has(this) === true && !wear.own.includes(this);
  }

  /** Whether nothing has been set that a copy of the owner would have to be given. */
  isUnset(owner: PropertyOwner): boolean {
    return owner[WEAR]?.look?.has(this) ? this.isLent(owner) : this.holds(owner, this.defaultValue);
  }

  /** Sets a value that is already parsed. */
  assign(owner: PropertyOwner, value: unknown): void {
    const mover = owner[WEAR]?.mover;
    const current = mover?.targets.has(this) ? mover.targets.get(this) : this.slot.read(owner);
    if (current === value || (typeof value === 'object' && this.areEqual(current, value))) return;
    if (!mover?.begin(this, value)) this.slot.write(owner, value as never);
    this.notify(owner);
  }

  notify(owner: PropertyOwner): void {
    this.changed?.(owner as never);
    owner[CHANGED](this);
  }

  holds(owner: PropertyOwner, value: unknown): boolean {
    return this.areEqual(this.read(owner), value);
  }

  /** Throws a `TypeError` or `RangeError` that names the owner, the attribute, the input and what is right. */
  parse(owner: PropertyOwner, input: unknown): unknown {
    const isPlainNumber = typeof input === 'number' && input >= this.lowest && input <= this.highest;
    return isPlainNumber ? input : this.parseOther(owner, input);
  }

  private areEqual(a: unknown, b: unknown): boolean {
    return a === b || (typeof a === 'object' && typeof b === 'object' && this.kind.equals?.(a, b) === true);
  }

  private release({ [WEAR]: wear }: PropertyOwner): unknown {
    if (wear === undefined) return this.defaultValue;
    wear.own = wear.own.filter((property) => property !== this);
    return wear.look?.has(this) ? wear.look.get(this) : this.defaultValue;
  }

  private parseOther(owner: PropertyOwner, input: unknown): unknown {
    if (input === undefined || input === null) return this.defaultValue;
    try {
      const value = typeof input === 'string' ? this.parseText(input) : this.parseValue(input);
      if (value !== undefined) this.declaration.check?.(owner as never, value as never);
      return value;
    } catch (error) {
      throw explain(error, (expected) => this.complaint(owner, input, expected));
    }
  }

  complaint(owner: PropertyOwner, input: unknown, expected = this.kind.expected): string {
    return complain(`${owner.toString()} ${this.attribute}`, input, expected);
  }

  private parseValue(input: unknown): unknown {
    const known = typeof input === 'number' ? this.parsed.get(input) : undefined;
    if (known !== undefined) return known;
    const value = this.kind.parse(input);
    // Fractions seldom come again: they are most often the steps of an animation.
    return Number.isInteger(input) && typeof value === 'object'
      ? this.parsed.set(input as number, value)
      : value;
  }

  private parseText(text: string): unknown {
    if (this.kind.keepsEmptyText) return this.kind.parse(text);
    const known = this.parsed.get(text);
    if (known !== undefined) return known;
    if (text.trim() === '') return this.defaultValue;
    const value = this.kind.parse(text);
    return text.length > LONGEST_REMEMBERED_TEXT ? value : this.parsed.set(text, value);
  }
}
