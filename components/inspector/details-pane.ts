import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Box } from '../../src/objects/box.ts';
import { classOf, type Model } from '../../src/properties/model.ts';
import type { Property } from '../../src/properties/property.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { fullLabel } from './labels.ts';
import { PropertyField } from './property-field.ts';
import { sizeReasons } from './size-reasons.ts';
import type { Workbench } from './workbench.ts';

const FIRST = ['name', 'tag', 'active'];

/** What names it comes first, then what has been set, then what its own type adds. */
function rankOf(model: Model, property: Property): number {
  if (FIRST.includes(property.name)) return 0;
  if (!property.isUnset(model)) return 1;
  return Box.table.byName.has(property.name) ? 3 : 2;
}

/** The size and the properties of the selected object, and those of its components. */
export class DetailsPane {
  private readonly fields = new WeakMap<Model, PropertyField[]>();
  private fieldCount = 0;
  private filter = '';

  constructor(private readonly bench: Workbench) {}

  /** `others` are shown along with the object's components. */
  render(object: GameObject, others: readonly Model[]): TemplateResult {
    object[NODE].stage?.layOut();
    const models = [...others, ...object.components, object];
    return html`<div class="details">
      <h2>${fullLabel(object)}</h2>
      ${sizeReasons(object[NODE]).map((reason) => html`<p class="reason">${reason}</p>`)}
      <input
        type="search"
        aria-label="Filter properties"
        placeholder="Filter properties"
        @input=${(event: Event) => this.onFilter(event)}
      />
      ${repeat(
        models,
        (model) => model,
        (model) => this.renderModel(model),
      )}
    </div>`;
  }

  private renderModel(model: Model): TemplateResult {
    const shown = this.fieldsOf(model).filter(({ property }) => property.attribute.includes(this.filter));
    return html`<details open>
      <summary>${fullLabel(model)}</summary>
      ${repeat(
        shown,
        (field) => field,
        (field) => field.render(),
      )}
    </details>`;
  }

  /** Sorted once, so that no field moves while it is being edited. */
  private fieldsOf(model: Model): PropertyField[] {
    if (!this.fields.has(model)) {
      const properties = classOf(model).table.all.toSorted((a, b) => rankOf(model, a) - rankOf(model, b));
      this.fields.set(
        model,
        properties.map(
          (property) => new PropertyField(this.bench, model, property, `field-${this.fieldCount++}`),
        ),
      );
    }
    return this.fields.get(model)!;
  }

  private onFilter({ target }: Event): void {
    this.filter = (target as HTMLInputElement).value.trim().toLowerCase();
    this.bench.refresh();
  }
}
