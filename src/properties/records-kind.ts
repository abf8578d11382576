import type { PropertyOptions, ValuesOf } from './declaration.ts';
import { readJson } from './json-kind.ts';
import { isSameJson, wrongType, type Kind } from './kind.ts';
import { classOf, Model, type ModelClass, type PropertiesOf, type RowsOf } from './model.ts';
import { compound, type Compound } from './prop.ts';
import type { Property } from './property.ts';

export const RECORDS_KIND = 'records';

/** A model that only describes an item of another's list, such as a clip. In markup it is a child element. */
export class Item extends Model {
  constructor(properties?: object) {
    super();
    classOf(this).table.initialize(this, properties);
  }
}

export type RecordOf<Type> = Readonly<ValuesOf<RowsOf<Type>>>;

export interface RecordsKind<Type extends Item = Item> extends Kind<readonly RecordOf<Type>[]> {
  readonly itemType: ModelClass<Type>;
}

export function itemTypeOf(property: Property): ModelClass<Item> {
  return (property.kind as unknown as RecordsKind).itemType;
}

export function recordOf<Type extends Item>(item: Type): RecordOf<Type> {
  const entries = classOf(item).table.all.map((property) => [property.name, property.read(item)]);
  return Object.freeze(Object.fromEntries(entries)) as RecordOf<Type>;
}

/** A row for a list of records, each with the properties of a class. */
export function records<Type extends Item>(
  itemType: ModelClass<Type>,
  options?: PropertyOptions,
): Compound<readonly RecordOf<Type>[], string | readonly PropertiesOf<Type>[]> {
  const { all } = itemType.table;
  const parseItem = (input: unknown): RecordOf<Type> => {
    if (typeof input !== 'object' || input === null) throw wrongType();
    return recordOf(new (itemType as new (properties: object) => Type)(input));
  };
  const formatItem = (record: Record<string, unknown>): object => {
    const given = all.filter(
      ({ name, defaultValue }) => JSON.stringify(record[name]) !== JSON.stringify(defaultValue),
    );
    return Object.fromEntries(given.map(({ name, kind }) => [name, kind.format(record[name])]));
  };
  const kind: RecordsKind<Type> = {
    name: RECORDS_KIND,
    itemType,
    expected: `a list of objects with ${all.map(({ name }) => name).join(', ')}`,
    parse(input) {
      const list = typeof input === 'string' ? readJson(input) : input;
      if (!Array.isArray(list)) throw wrongType();
      return Object.freeze(Array.from(list, parseItem));
    },
    format: (list) => list.map(formatItem),
    equals: isSameJson,
  };
  return compound<readonly RecordOf<Type>[], string | readonly PropertiesOf<Type>[]>(kind, [], options);
}
