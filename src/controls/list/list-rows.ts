import type { Vector } from '../../geometry/vector.ts';
import { readJson } from '../../properties/json-kind.ts';
import { asIs, outOfRange, wrongType, type Kind } from '../../properties/kind.ts';
import { distanceKind, numberKind } from '../../properties/number-kinds.ts';
import { compound, prop, type VectorInput } from '../../properties/prop.ts';
import type { Property, PropertyOwner } from '../../properties/property.ts';
import { sizePairKind } from '../../properties/shape-kinds.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { layoutSetting } from '../../scene/stores.ts';

const MOST_ITEMS_IN_LIST = 10_000_000;

export const ITEMS_CHANGED = Symbol('items changed');
export const REBUILD = Symbol('rebuild');

const itemsKind: Kind<readonly unknown[]> = {
  name: 'items',
  expected: 'an array, within the limit of 10,000,000 items',
  format: asIs,
  parse(input) {
    const items = typeof input === 'string' ? readJson(input) : input;
    if (!Array.isArray(items)) throw wrongType();
    if (items.length > MOST_ITEMS_IN_LIST) throw outOfRange();
    return Object.freeze((items as unknown[]).slice());
  },
};

const functionKind: Kind<unknown> = {
  name: 'function',
  expected: 'a function, set as a property',
  format: asIs,
  parse(input) {
    if (typeof input !== 'function') throw wrongType();
    return input;
  },
};

const countKind = numberKind({ min: 0, max: MOST_ITEMS_IN_LIST, integer: true, units: {} });
const recounts = {
  dirties: 'layout',
  changed: (list: { [ITEMS_CHANGED](): void }) => list[ITEMS_CHANGED](),
} as const;

/* eslint-disable @typescript-eslint/no-explicit-any -- the items and the rows are the user's */
type Bind = (row: any, item: any, index: number) => void;
/* eslint-enable @typescript-eslint/no-explicit-any */

export const listRows = {
  /** Assign an array again after changing it. It is not saved. */
  items: prop.of(itemsKind, undefined, { ...recounts, saved: false }),
  /** How many items there are, where `items` is not given. */
  count: prop.of(countKind, 0, {
    ...recounts,
    show: (list: { items?: unknown[] } & PropertyOwner, row: Property) =>
      list.items?.length ?? row.read(list),
  }),
  /** The field that tells an item in a new array for the same as one in the old. Unset, that is the item itself. */
  itemKey: prop.string('', { dirties: 'nothing' }),
  /** Makes a row show an item. The row is an element if it came from a `<template>`. */
  bind: prop.of(functionKind as Kind<Bind>, undefined, { ...recounts, saved: false }),
  /** Makes a row, where there is no `<template>`. */
  create: prop.of(functionKind as Kind<() => GameObject>, undefined, {
    saved: false,
    changed: (list: { [REBUILD](): void }) => list[REBUILD](),
  }),
  /** Where a framework renders the rows: the item that the first child stands for. */
  firstIndex: prop.of(countKind, undefined, { dirties: 'layout' }),
  /** Makes it a grid of cells of this size, as many across as fit. */
  cellSize: compound<Vector | undefined, VectorInput>(sizePairKind, undefined, layoutSetting),
  /** The room between items. */
  gap: prop.of(distanceKind, 0, layoutSetting),
};
