import { clamp } from '../../geometry/rect.ts';
import type { Platform } from '../../platform/platform.ts';
import { classOf, type Model, type ModelClass } from '../../properties/model.ts';
import type { Look, Property } from '../../properties/property.ts';
import { splitList } from '../../properties/shape-kinds.ts';
import { transitionKind } from '../../properties/transition-kind.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { STATE_NAMES, type StateName } from './states.ts';

/** Property values, as a constructor takes them. A number may also be a `var()` with a fallback. */
export type SkinValues = Readonly<Record<string, unknown>>;

/** The values for `base`, which is every state, and those for a state or for several with spaces between them. */
export type SkinData = Readonly<Record<string, SkinValues>>;

const NUMBER_VARIABLE = /^\s*var\(\s*--[^,]+(?:,(.*))?\)\s*$/is;

/** The states that a variant's name stands for. NaN if it has a word that is none. */
export function statesNamed(variant: string): number {
  const bits = splitList(variant.toLowerCase()).map((word) =>
    word === 'base' ? 0 : 2 ** STATE_NAMES.indexOf(word as StateName),
  );
  return bits.includes(0.5) ? NaN : bits.reduce((all, bit) => all | bit, 0);
}

/** The row that a skin's value is for, by its name or its attribute's. A skin cannot set what chooses skins, or HTML's own. */
export function skinnableRow(type: ModelClass, name: string): Property | undefined {
  const property = type.table.byName.get(
    name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase()),
  );
  return property?.declaration.html || ['class', 'checked'].includes(name) ? undefined : property;
}

function resolveValue(object: Model, property: Property, input: unknown, platform: Platform): unknown {
  const variable = property.kind.range && typeof input === 'string' && NUMBER_VARIABLE.exec(input);
  // One skin may be worn by several classes, each with only some of the properties that it moves.
  if (property.kind === transitionKind && input) return property.kind.parse(input);
  if (!variable) return property.parse(object, input);
  const number = platform.resolveNumber(input);
  return number === undefined ? property.parse(object, variable[1]) : clamp(number, ...property.kind.range);
}

/** What some skins, the last one winning, give an object of that class in those states. What it cannot take is left out. */
export function lookFrom(
  skins: readonly SkinData[],
  object: GameObject,
  states: number,
  platform: Platform,
): Look {
  const look = new Map<Property, unknown>();
  for (const skin of skins) {
    const variants = Object.keys(skin).filter(
      (variant) => (statesNamed(variant) & states) === statesNamed(variant),
    );
    for (const [name, input] of variants
      .sort((a, b) => statesNamed(a) - statesNamed(b))
      .flatMap((variant) => Object.entries(skin[variant]))) {
      const property = skinnableRow(classOf(object), name);
      try {
        if (property) look.set(property, resolveValue(object, property, input, platform));
      } catch {
        // The skin has reported it, unless it is meant for another class.
      }
    }
  }
  return look;
}
