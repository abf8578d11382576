import type { Kind } from './kind.ts';

/** What has to be done again after a change. Layout and transform imply paint. */
export type Dirties = 'layout' | 'transform' | 'paint' | 'nothing';

/** Where one property's value is kept. */
export interface Slot<Owner = never> {
  read(this: void, owner: Owner): unknown;
  write(this: void, owner: Owner, value: never): void;
}

/** Keeps values in a fixed-shape record that a hot loop reads, under the properties' own names. */
export type Store<Owner = never> = (name: string) => Slot<Owner>;

/** `edit` gives the record to write to, which may first have to be copied from a shared one. */
export function recordStore<Owner>(view: (owner: Owner) => object, edit = view): Store<Owner> {
  return (name) => ({
    read: (owner) => (view(owner) as Record<string, unknown>)[name],
    write(owner, value) {
      (edit(owner) as Record<string, unknown>)[name] = value;
    },
  });
}

export interface PropertyOptions {
  /** The default is `paint`. */
  dirties?: Dirties;
  store?: Store;
  /** Runs after each change, but not for the values that a constructor is given. */
  changed?: (owner: never) => void;
  /** Throws a `Refusal` for a value that is wrong beside the owner's other values. */
  check?: (owner: never, value: never) => void;
  /** What users read, if that is not the stored value. */
  show?: (owner: never, property: never) => unknown;
  /** A boolean attribute of HTML's own: true when present, and kept in step with the property. */
  html?: boolean;
  /** Whether it bears on what a screen reader says. */
  spoken?: boolean;
  /** False keeps the property out of saved files. */
  saved?: boolean | ((owner: never) => boolean);
}

/**
 * One row of a property table. `Value` is what is stored and `Input` what else may be given for it.
 * TypeScript cannot derive a getter and a setter of different types, so `Field` is the type of both.
 */
export interface Declaration<Value = unknown, Input = unknown, Field = unknown> extends PropertyOptions {
  readonly kind: Kind<unknown>;
  readonly defaultValue: unknown;
  /** Never there at run time. */
  readonly types?: { value: Value; input: Input; field: Field };
}

export type Declarations = Record<string, Declaration>;

type TypesOf<Row extends Declaration> = NonNullable<Row['types']>;

export type FieldsOf<Rows extends Declarations> = {
  -readonly [Name in keyof Rows]: TypesOf<Rows[Name]>['field'];
};
export type ValuesOf<Rows extends Declarations> = { [Name in keyof Rows]: TypesOf<Rows[Name]>['value'] };
export type InputsOf<Rows extends Declarations> = {
  [Name in keyof Rows]?: TypesOf<Rows[Name]>['value'] | TypesOf<Rows[Name]>['input'] | null;
};

/** Gives several rows the same options. A row's own options win. */
export function rowsWith<Rows extends Declarations>(options: PropertyOptions, rows: Rows): Rows {
  const entries = Object.entries(rows).map(([name, row]) => [name, { ...options, ...row }]);
  return Object.fromEntries(entries) as Rows;
}
