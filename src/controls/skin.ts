import { registeredTypes } from '../prefabs/registry.ts';
import { namesKind } from '../properties/list-kinds.ts';
import { classOf, type ModelClass } from '../properties/model.ts';
import { suggest } from '../properties/near-miss.ts';
import { compound, prop } from '../properties/prop.ts';
import type { Property } from '../properties/property.ts';
import { splitList } from '../properties/shape-kinds.ts';
import { listChoices } from '../properties/word-kinds.ts';
import { ART_KIND } from '../scene/art.ts';
import { STATE } from '../scene/component-state.ts';
import { reportProblem } from '../scene/component-system.ts';
import { Component } from '../scene/component.ts';
import { GameObject } from '../scene/game-object.ts';
import { report } from '../scene/guard.ts';
import type { Stage } from '../scene/stage.ts';
import { skinnableRow, statesNamed, type SkinData, type SkinValues } from './look/skin-data.ts';
import { STATE_NAMES } from './look/states.ts';
import { Wardrobe } from './look/wardrobe.ts';
import { menuTypes } from './menu.ts';

/** Property values for the objects of a `class` or of a tag, throughout its game. An object's own value wins. */
export class Skin extends Component.with({
  /** The `class` that it is for. */
  name: prop.string(),
  /** The tags that it is for, such as `game-button`. With a `name` too, an object must have both. */
  for: compound<readonly string[], string>(namesKind, ''),
  /** The values, by property or attribute. In markup, they are its other attributes. */
  values: prop.json<SkinValues>({}),
  /** Values for a state, or for several such as `checked hover`. In markup, `<game-variant>` children set it. */
  variants: prop.json<SkinData>({}),
}) {
  static override readonly typeName: string = 'game-skin';
  static override readonly repeats = true;

  private wardrobe: Wardrobe | undefined;

  get data(): SkinData {
    return { ...this.variants, base: this.values };
  }

  matches(object: GameObject, classes: readonly string[]): boolean {
    const tags = this.getProperty('for');
    const names = splitList(this.name).map((name) => name.replace(/^\./, ''));
    const isOfType = tags.length === 0 ? names.length > 0 : tags.includes(classOf(object).typeName);
    return isOfType && names.every((name) => classes.includes(name));
  }

  override onAttach(): void {
    const stage = this[STATE].attachedIn!;
    this.wardrobe = (stage.wardrobe ??= new Wardrobe(stage)) as Wardrobe;
    this.onFieldChanged();
  }

  override onDetach(): void {
    this.wardrobe?.update(this, false);
    this.wardrobe = undefined;
  }

  override onFieldChanged(): void {
    const stage = this[STATE].attachedIn;
    this.wardrobe?.update(this, true);
    stage?.lifecycle.defer(() => this.check(stage));
  }

  /** Reports what can have no effect, and loads the art of every state ahead of its use. */
  private check(stage: Stage): void {
    const tags = this.getProperty('for');
    const all = [...registeredTypes(), ...menuTypes].filter(
      ([, type]) => type === GameObject || type.prototype instanceof GameObject,
    );
    const types = all.filter(([tag]) => tags.length === 0 || tags.includes(tag)).map(([, type]) => type);
    if (this.name === '' && tags.length === 0)
      reportProblem(this, 'is for nothing. Give it a name to use as a class, or a tag in for.');
    for (const tag of tags)
      if (!all.some(([known]) => known === tag))
        reportProblem(
          this,
          `is for <${tag}>, which is not defined.${suggest(
            tag,
            all.map(([known]) => known),
          )}`,
        );
    for (const [variant, values] of types.length > 0 ? Object.entries(this.data) : []) {
      if (Number.isNaN(statesNamed(variant)))
        reportProblem(this, `has a variant for "${variant}": expected ${listChoices(STATE_NAMES)}.`);
      for (const [name, input] of Object.entries(values ?? {})) this.checkValue(stage, types, name, input);
    }
  }

  private checkValue(stage: Stage, types: readonly ModelClass[], name: string, input: unknown): void {
    const rows = [...new Set(types.flatMap((type) => skinnableRow(type, name) ?? []))];
    const accepts = (property: Property): boolean => {
      try {
        const isVariable = property.kind.range && /^\s*var\(/i.test(String(input));
        const value = isVariable || input === null || input === '' ? undefined : property.kind.parse(input);
        if (property.kind.name === ART_KIND && value) stage.art.part(value as string, this, name);
        return true;
      } catch {
        return false;
      }
    };
    const known = (): string[] =>
      types
        .flatMap((type) => type.table.all.map(({ attribute }) => attribute))
        .filter((other) => other !== name);
    if (rows.length === 0)
      reportProblem(this, `${name} does nothing: a skin can set no such attribute.${suggest(name, known())}`);
    else if (!rows.some(accepts)) report(stage, this, rows[0].complaint(this, input));
  }
}
