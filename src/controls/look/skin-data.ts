import { clamp } from '../../geometry/rect.ts';
import type { Platform } from '../../platform/platform.ts';
import { classOf } from '../../properties/model.ts';
import type { Look, Property } from '../../properties/property.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { STATE_NAMES, type StateName } from './states.ts';

/** Property values, as a constructor takes them. A number may also be a `var()` with a fallback. */
export type SkinValues = Readonly<Record<string, unknown>>;

/** The values for every state, and those that replace them in one. */
export type SkinData = Readonly<Partial<Record<'base' | StateName, SkinValues>>>;

const NUMBER_VARIABLE = /^\s*var\(\s*--[^,]+(?:,(.*))?\)\s*$/is;

function resolve(object: GameObject, property: Property, input: unknown, platform: Platform): unknown {
  const variable = property.kind.range && typeof input === 'string' && NUMBER_VARIABLE.exec(input);
  if (!variable) return property.parse(object, input);
  const [min, max] = property.kind.range;
  const number = platform.resolveNumber(input);
  return number === undefined ? property.parse(object, variable[1]) : clamp(number, min, max);
}

/** What some skins, the last one winning, give an object of that class in those states. */
export function lookFrom(
  skins: readonly SkinData[],
  object: GameObject,
  states: number,
  platform: Platform,
): Look {
  const variants = ['base' as const, ...STATE_NAMES.filter((_, bit) => states & (1 << bit))];
  const { byName } = classOf(object).table;
  const look = new Map<Property, unknown>();
  for (const skin of skins) {
    for (const [name, input] of variants.flatMap((variant) => Object.entries(skin[variant] ?? {}))) {
      const property = byName.get(name);
      if (property) look.set(property, resolve(object, property, input, platform));
    }
  }
  return look;
}
