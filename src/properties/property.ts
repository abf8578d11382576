import { BoundedCache } from '../platform/bounded-cache.ts';
import type { Declaration, Dirties, Store } from './declaration.ts';
import { quote, Refusal, type Kind } from './kind.ts';

/** Where an owner keeps the values of rows that have no store: an array, made at the first write. */
export const VALUES = Symbol('values');
/** The method that an owner is told of a change through. */
export const CHANGED = Symbol('changed');

export interface PropertyOwner {
  [VALUES]: unknown[] | undefined;
  [CHANGED](property: Property): void;
  /** How messages name it. */
  toString(): string;
}

type Fields = Record<string, unknown>;

const REMEMBERED_TEXTS = 256;
const LONGEST_REMEMBERED_TEXT = 64;

/** A named row of a table: the one way that its value is parsed, read and written. */
export class Property {
  readonly attribute: string;
  readonly kind: Kind<unknown>;
  readonly defaultValue: unknown;
  readonly dirties: Dirties;
  private readonly store: Store<PropertyOwner> | undefined;
  /** Markup repeats itself, so this saves parsing, and lets objects share their values. */
  private readonly parsedTexts = new BoundedCache<string, unknown>(REMEMBERED_TEXTS);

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
    this.store = declaration.store;
  }

  /** The value as stored. */
  read(owner: PropertyOwner): unknown {
    if (this.store !== undefined) return (this.store.view(owner) as Fields)[this.name];
    return owner[VALUES]?.[this.index] ?? this.defaultValue;
  }

  /** The value as users see it. */
  get(owner: PropertyOwner): unknown {
    return this.read(owner) ?? this.declaration.fallback?.(owner as never);
  }

  /** Stores a parsed value and tells no one. */
  write(owner: PropertyOwner, value: unknown): void {
    if (this.store !== undefined) (this.store.edit(owner) as Fields)[this.name] = value;
    else (owner[VALUES] ??= new Array<unknown>(this.index + 1))[this.index] = value;
  }

  set(owner: PropertyOwner, input: unknown): void {
    const value = this.parse(owner, input);
    if (this.holds(owner, value)) return;
    this.write(owner, value);
    this.declaration.changed?.(owner as never);
    owner[CHANGED](this);
  }

  holds(owner: PropertyOwner, value: unknown): boolean {
    const current = this.read(owner);
    if (current === value) return true;
    if (typeof current !== 'object' || typeof value !== 'object') return false;
    return this.kind.equals?.(current, value) ?? false;
  }

  /** Throws a `TypeError` or `RangeError` that names the owner, the attribute, the input and what is right. */
  parse(owner: PropertyOwner, input: unknown): unknown {
    if (input === undefined || input === null) return this.defaultValue;
    try {
      const value = typeof input === 'string' ? this.parseText(input) : this.kind.parse(input);
      if (value !== undefined) this.declaration.check?.(owner as never);
      return value;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new error.errorType(this.complaint(owner, input, error.expected));
    }
  }

  complaint(owner: PropertyOwner, input: unknown, expected = this.kind.expected): string {
    return `${owner.toString()} ${this.attribute}=${quote(input)}: expected ${expected}.`;
  }

  private parseText(text: string): unknown {
    if (this.kind.keepsEmptyText) return this.kind.parse(text);
    const known = this.parsedTexts.get(text);
    if (known !== undefined) return known;
    if (text.trim() === '') return this.defaultValue;
    const value = this.kind.parse(text);
    return text.length > LONGEST_REMEMBERED_TEXT ? value : this.parsedTexts.set(text, value);
  }
}
