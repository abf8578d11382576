import { WEAR, Wear, type Look, type PropertyOwner } from './property.ts';

/** Gives an owner a look's values, where it has none of its own. `isNew` writes them without telling anyone. */
export function wearLook(owner: PropertyOwner, look: Look, isNew = false): void {
  const wear = (owner[WEAR] ??= new Wear());
  const old = wear.look;
  if (look === old) return;
  wear.look = look;
  for (const [property, value] of look) {
    if (wear.own.includes(property)) continue;
    if (!old?.has(property) && !property.holds(owner, property.defaultValue)) property.claim(owner, value);
    else if (isNew) property.write(owner, value);
    else property.assign(owner, value);
  }
  for (const property of old?.keys() ?? []) {
    if (!look.has(property) && !wear.own.includes(property)) property.assign(owner, property.defaultValue);
  }
}
