import { headlessPlatform } from '../../platform/headless-platform.ts';
import type { TextStyle } from '../../platform/text-engine.ts';
import { wearLook } from '../../properties/look.ts';
import type { Look } from '../../properties/property.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { NODE } from '../../scene/scene-node.ts';
import { isWidget } from '../hub/contracts.ts';
import { lookFrom, type SkinData } from './skin-data.ts';
import { inputStatesOf } from './states.ts';

/** The looks that have been worked out under one style of the host's, by class, skin and states. */
const looksByStyle = new WeakMap<TextStyle, Map<unknown, Map<SkinData, Look[]>>>();

function entry<Key, Value>(
  map: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Gives an object the look for its present states. */
export function restyle(object: GameObject, isNew = false): void {
  if (!isWidget(object)) return;
  const platform = object[NODE].stage?.platform ?? headlessPlatform;
  const skin = object.defaultSkin;
  const states = inputStatesOf(object) | object.ownStates;
  const byClass = entry(looksByStyle, platform.textStyle, () => new Map<unknown, Map<SkinData, Look[]>>());
  const looks = entry(
    entry(byClass, object.constructor, () => new Map<SkinData, Look[]>()),
    skin,
    (): Look[] => [],
  );
  wearLook(object, (looks[states] ??= lookFrom([skin], object, states, platform)), isNew);
}
