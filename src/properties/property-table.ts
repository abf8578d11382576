import type { Declarations } from './declaration.ts';
import { suggest } from './near-miss.ts';
import { Property, type PropertyOwner } from './property.ts';

/** All the properties of one class, its ancestors' included. */
export class PropertyTable {
  readonly byName: ReadonlyMap<string, Property>;
  readonly all: readonly Property[];
  private readonly byKind = new Map<string, readonly Property[]>();
  private hiddenByFields = new WeakMap<object, Property[]>();
  /** The rows whose default is not what their store starts with. Found on the first instance. */
  private seeded: Property[] | undefined;

  constructor(inherited?: PropertyTable, rows: Declarations = {}) {
    const byName = new Map(inherited?.byName);
    for (const [name, row] of Object.entries(rows)) {
      // A row that is declared again keeps its store and effects, so that a subclass can just change a default.
      const earlier = byName.get(name);
      byName.set(
        name,
        new Property(name, { ...earlier?.declaration, ...row }, earlier?.index ?? byName.size),
      );
    }
    this.byName = byName;
    this.all = [...byName.values()];
  }

  ofKind(name: string): readonly Property[] {
    if (!this.byKind.has(name))
      this.byKind.set(
        name,
        this.all.filter(({ kind }) => kind.name === name),
      );
    return this.byKind.get(name)!;
  }

  require(owner: PropertyOwner, name: string): Property {
    const property = this.byName.get(name);
    if (property !== undefined) return property;
    throw new TypeError(`${owner.toString()} has no property "${name}".${suggest(name, this.byName.keys())}`);
  }

  /** A class field such as `priority = 5` hides the accessor of that name. This makes it the value instead. */
  absorbFields(owner: PropertyOwner): void {
    let hidden = this.hiddenByFields.get(owner.constructor);
    if (hidden === undefined) {
      hidden = this.all.filter(({ name }) => Object.hasOwn(owner, name));
      this.hiddenByFields.set(owner.constructor, hidden);
    }
    for (const property of hidden) {
      if (!Object.hasOwn(owner, property.name)) continue;
      const value: unknown = Reflect.get(owner, property.name);
      Reflect.deleteProperty(owner, property.name);
      // A value that the constructor was given, or that a file had, wins over the class's own.
      if (property.isUnset(owner)) property.set(owner, value);
    }
  }

  /** Gives a new owner its defaults and first values. */
  initialize(owner: PropertyOwner, inputs: object | undefined): void {
    this.seeded ??= this.all.filter((property) => !property.holds(owner, property.defaultValue));
    for (const property of this.seeded) property.write(owner, property.defaultValue);
    if (inputs === undefined) return;
    for (const name in inputs) {
      const property = this.require(owner, name);
      property.write(owner, property.take(owner, (inputs as Record<string, unknown>)[name]));
    }
  }
}
