import type { Declarations, FieldsOf, InputsOf, ValuesOf } from './declaration.ts';
import { PropertyTable } from './property-table.ts';
import { CHANGED, VALUES, WEAR, type Property, type Wear } from './property.ts';

/** The element that mirrors a model, if there is one. */
export const VIEW = Symbol('view');

export interface ModelView {
  modelChanged(property: Property): void;
  modelDestroyed(): void;
}

/** Carries a class's rows in its type. It does not exist at run time. */
export declare const rows: unique symbol;

export type RowsOf<Instance> = Instance extends { readonly [rows]: infer Rows }
  ? { [Name in keyof Rows]: Extract<Rows[Name], Declarations[string]> }
  : never;

/** What the constructor of a model takes. */
export type PropertiesOf<Instance> = InputsOf<RowsOf<Instance>>;

export interface ModelClass<Instance extends Model = Model> {
  new (): Instance;
  readonly name: string;
  readonly prototype: object;
  readonly table: PropertyTable;
  readonly typeName: string;
}

type AnyClass = abstract new (...parameters: never[]) => Model;
type LaterParameters<Base> = Base extends abstract new (first: never, ...later: infer Later) => unknown
  ? Later
  : [];
type WithRows<Base extends AnyClass, Rows extends Declarations> = InstanceType<Base> &
  FieldsOf<Rows> & { readonly [rows]: Rows };

export type Extended<Base extends AnyClass, Rows extends Declarations> = Omit<Base, 'prototype'> & {
  new (
    properties?: PropertiesOf<WithRows<Base, Rows>>,
    ...later: LaterParameters<Base>
  ): WithRows<Base, Rows>;
};

export function classOf(model: Model): ModelClass {
  return model.constructor as ModelClass;
}

/** Anything that has a property table. A subclass's constructor calls `table.initialize` once its stores exist. */
export class Model {
  static readonly table: PropertyTable = new PropertyTable();
  /** Its tag, and its name in messages and saved files. */
  static readonly typeName: string = 'model';

  declare readonly [rows]: unknown;
  declare [VALUES]: unknown[] | undefined;
  declare [VIEW]: ModelView | undefined;
  declare [WEAR]: Wear | undefined;

  constructor() {
    this[VALUES] = undefined;
    this[VIEW] = undefined;
    this[WEAR] = undefined;
  }

  /** A subclass with more properties, or with other defaults for inherited ones. */
  static with<Base extends AnyClass, Rows extends Declarations>(
    this: Base,
    newRows: Rows,
  ): Extended<Base, Rows> {
    const base = this as unknown as typeof Model;
    const table = new PropertyTable(base.table, newRows);
    const subclass = class extends base {
      static override readonly table = table;
    };
    Object.defineProperty(subclass, 'name', { value: '' });
    for (const name of Object.keys(newRows)) {
      if (name in base.prototype && !base.table.byName.has(name)) {
        throw new TypeError(
          `A property cannot be named "${name}": <${base.typeName}> has a member of that name.`,
        );
      }
      const property = table.byName.get(name)!;
      Object.defineProperty(subclass.prototype, name, {
        configurable: true,
        get(this: Model) {
          return property.get(this);
        },
        set: property.makeSetter(),
      });
    }
    return subclass as unknown as Extended<Base, Rows>;
  }

  /** Reads a property with its exact type, where the field's type also admits the short forms. */
  getProperty<Name extends keyof RowsOf<this>>(name: Name): ValuesOf<RowsOf<this>>[Name] {
    const property = classOf(this).table.require(this, String(name));
    return property.get(this) as ValuesOf<RowsOf<this>>[Name];
  }

  [CHANGED](property: Property): void {
    this[VIEW]?.modelChanged(property);
  }

  toString(): string {
    const type = classOf(this);
    return Object.hasOwn(type, 'typeName') || type.name === '' ? `<${type.typeName}>` : type.name;
  }
}
