import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { channelsOf } from '../../src/browser/colors.ts';
import { quote } from '../../src/properties/kind.ts';
import type { Model } from '../../src/properties/model.ts';
import type { Property } from '../../src/properties/property.ts';
import { GameObject } from '../../src/scene/game-object.ts';
import { reasonOf } from '../../src/scene/hooks.ts';
import { EXISTING_TARGET, REFERENCE_KIND, type Reference } from '../../src/scene/reference.ts';
import { fullLabel } from './labels.ts';
import { shortestText } from './value-text.ts';
import type { Workbench } from './workbench.ts';

const LONGEST_EDITED = 100_000;
const LONG_KINDS = ['json', 'records', 'spans', 'choices', 'tiles'];
/** What only code can make. */
const OPAQUE_KINDS = ['function', 'items', 'source'];

function hexOf(color: string): string {
  return `#${channelsOf(color)
    .slice(0, 3)
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('')}`;
}

/** The editor of one property of one object or component. */
export class PropertyField {
  /** What is being typed, which the game's own changes must not overwrite. */
  private draft: string | undefined;
  /** What it was before the draft. Undefined is the default. */
  private before: unknown;
  private error = '';
  private shown = { value: undefined as unknown, text: '' };

  constructor(
    private readonly bench: Workbench,
    private readonly model: Model,
    readonly property: Property,
    private readonly id: string,
  ) {}

  render(): TemplateResult {
    const { property, id, error } = this;
    const isSet = !property.isUnset(this.model);
    return html`<div class="field ${isSet ? 'set' : ''}" data-name=${property.attribute}>
      <label for=${id} title=${property.kind.expected}>${property.attribute}</label>
      ${this.renderEditor()}
      <button
        aria-label="Reset ${property.attribute}"
        title="Reset"
        ?disabled=${!isSet}
        @click=${() => this.write(undefined)}
      >
        ×
      </button>
      ${error === '' ? nothing : html`<p class="error" role="alert">${error}</p>`}
    </div>`;
  }

  private renderEditor(): TemplateResult {
    const { model, property, id } = this;
    const { name } = property.kind;
    if (name === REFERENCE_KIND) return this.renderReference(property.get(model) as Reference);
    // Showing a tilemap's tiles would copy them all.
    const value = name === 'tiles' ? property.read(model) : property.get(model);
    if (OPAQUE_KINDS.includes(name))
      return html`<output id=${id}>${value === undefined ? '' : quote(value)}</output>`;
    if (name === 'boolean') {
      const onChange = ({ target }: Event): void => this.write((target as HTMLInputElement).checked);
      return html`<input id=${id} type="checkbox" .checked=${live(value === true)} @change=${onChange} />`;
    }
    if (value !== this.shown.value) this.shown = { value, text: shortestText(property.kind, value) };
    return name === 'keyword'
      ? this.renderChoice(this.shown.text)
      : this.renderText(this.draft ?? this.shown.text);
  }

  private renderChoice(chosen: string): TemplateResult {
    const { kind, defaultValue } = this.property;
    const words = [...(defaultValue === undefined ? [''] : []), ...kind.words!];
    return html`<select
      id=${this.id}
      @change=${({ target }: Event) => this.write((target as HTMLSelectElement).value)}
    >
      ${words.map((word) => html`<option .selected=${live(word === chosen)}>${word}</option>`)}
    </select>`;
  }

  private renderText(text: string): TemplateResult {
    const { id } = this;
    const { name, words = [] } = this.property.kind;
    const onInput = ({ target }: Event): void => this.type((target as HTMLInputElement).value);
    const onBlur = (): void => this.dropDraft();
    if (text.length > LONGEST_EDITED) return html`<output id=${id}>Too long to edit here</output>`;
    if (LONG_KINDS.includes(name) || this.shown.text.includes('\n'))
      return html`<textarea
        id=${id}
        spellcheck="false"
        .value=${live(text)}
        @input=${onInput}
        @blur=${onBlur}
      ></textarea>`;
    const swatch = html`<input
      type="color"
      aria-label="Choose ${this.property.attribute}"
      .value=${live(name === 'color' ? hexOf(text || 'black') : '')}
      @input=${onInput}
      @blur=${onBlur}
    />`;
    return html`<input
        id=${id}
        list=${words.length > 0 ? `${id}-words` : nothing}
        spellcheck="false"
        autocomplete="off"
        .value=${live(text)}
        @input=${onInput}
        @blur=${onBlur}
        @keydown=${(event: KeyboardEvent) => this.nudge(event)}
      />
      ${words.length > 0 ? html`<datalist id="${id}-words">${words.map((word) => html`<option>${word}</option>`)}</datalist>` : nothing}
      ${name === 'color' ? swatch : nothing}`;
  }

  private renderReference(reference: Reference): TemplateResult {
    const target = reference.get();
    const text = target ? fullLabel(target) : typeof reference.link === 'string' ? reference.link : '';
    return html`<input
      id=${this.id}
      class="reference"
      placeholder="Drag from the tree, or #id"
      .value=${live(this.draft ?? text)}
      @input=${({ target }: Event) => (this.draft = (target as HTMLInputElement).value)}
      @change=${() => this.link(reference)}
      @blur=${() => this.dropDraft()}
      @dragover=${(event: DragEvent) => this.bench.carried instanceof GameObject && event.preventDefault()}
      @drop=${(event: DragEvent) => this.takeDrop(event)}
    />`;
  }

  private link(reference: Reference): void {
    this.write(this.draft);
    if (this.error === '' && reference.link !== undefined && reference.get() === null)
      this.error = this.property.complaint(this.model, this.draft, EXISTING_TARGET);
  }

  /** Each key takes effect. A text that turns out wrong leaves the value from before it. */
  private type(text: string): void {
    const { model, property } = this;
    if (this.draft === undefined) this.before = property.isUnset(model) ? undefined : property.read(model);
    this.write((this.draft = text));
    if (this.error !== '') property.set(model, this.before);
  }

  /** An object stands for whichever of its components the field takes. */
  private takeDrop(event: DragEvent): void {
    const { carried } = this.bench;
    if (!(carried instanceof GameObject)) return;
    event.preventDefault();
    this.draft = undefined;
    for (const candidate of [carried, ...carried.components]) {
      this.write(candidate);
      if (this.error === '') return;
    }
    this.error = this.error.replace(/=\{.*\}/, ` cannot be ${fullLabel(carried)}`);
  }

  private nudge(event: KeyboardEvent): void {
    const value = this.property.get(this.model);
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (typeof value !== 'number' || direction === undefined) return;
    event.preventDefault();
    this.draft = undefined;
    this.write(Number((value + direction * (event.shiftKey ? 10 : event.altKey ? 0.1 : 1)).toFixed(6)));
  }

  /** Its error stays, or the fields under it would move in the middle of a click on one. */
  private dropDraft(): void {
    this.draft = undefined;
    this.bench.refresh();
  }

  private write(input: unknown): void {
    try {
      this.property.set(this.model, input);
      this.error = '';
    } catch (error) {
      this.error = reasonOf(error);
    }
    this.bench.attempt(() => '');
  }
}
