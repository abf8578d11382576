import type { SkinValues } from '../../src/controls/look/skin-data.ts';
import type { Skin } from '../../src/controls/skin.ts';
import { ComponentElement } from '../component-element.ts';
import { watchContent } from '../element-content.ts';
import { hold } from '../held-changes.ts';
import { RESLOT } from '../linking.ts';

/** A skin's own attributes, and those that belong to HTML or to a framework. */
const NOT_VALUES =
  /^(name|for|state|enabled|values|variants|id|slot|is|key|ref|.*[:@_.].*|(data|aria|v|ng)-.*)$/;

function valuesOf(element: Element): SkinValues {
  const names = element.getAttributeNames().filter((name) => !NOT_VALUES.test(name));
  return Object.fromEntries(names.map((name) => [name, element.getAttribute(name)]));
}

/** Mirrors a `Skin`. Its other attributes are the skin's values, and its `<game-variant>` children its variants. */
export class SkinElement<Type extends Skin = Skin> extends ComponentElement<Type> {
  static override readonly checksOwnAttributes = true;

  /** What the markup last said. Until that changes, what was set in code stands. */
  private markup = '[{},{}]';
  private readonly read = (): void => this.readMarkup();

  constructor() {
    super();
    watchContent(this, 'all');
  }

  override [RESLOT](): void {
    hold(this.read);
  }

  private readMarkup(): void {
    const values = valuesOf(this);
    const variants = new Map<string, SkinValues>();
    for (const variant of this.querySelectorAll('game-variant')) {
      const state = variant.getAttribute('state') || 'none';
      variants.set(state, { ...variants.get(state), ...valuesOf(variant) });
    }
    const markup = JSON.stringify([values, Object.fromEntries(variants)]);
    if (markup !== this.markup)
      Object.assign(this.component, { values, variants: Object.fromEntries(variants) });
    this.markup = markup;
  }
}
