import 'game-elements/lit';
import type { ListRange } from 'game-elements/lit';
import { html, LitElement, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ITEMS, LOG, rotated, type Item } from '../stock.ts';

export class MyApp extends LitElement {
  static override properties = {
    items: { state: true },
    chosen: { state: true },
    owner: { state: true },
    range: { state: true },
  };

  items = ITEMS;
  chosen: Item | undefined;
  owner = 'Wren';
  range: ListRange = { start: 0, end: 0 };

  override render() {
    const { items, chosen, owner, range } = this;
    return html`<game-canvas width="480" height="360">
      <game-column gap="8" cross-axis-alignment="start">
        <game-text id="title" font-size=${chosen ? 24 : 16}>${owner}'s bag</game-text>
        <game-text-box id="owner" label="Owner" .value=${owner} @input=${this.rename}></game-text-box>
        <game-row id="items" gap="4" .opacity=${chosen ? 0.5 : undefined}>
          ${repeat(
            items,
            (item) => item.name,
            (item) =>
              html`<game-button
                id=${item.name}
                width="80"
                @click=${() => (this.chosen = item === chosen ? undefined : item)}
                >${item.name}</game-button
              >`,
          )}
        </game-row>
        ${chosen ? html`<game-text id="weight">${chosen.weight} kg</game-text>` : nothing}
        <game-button id="rotate" @click=${() => (this.items = rotated(items))}>Rotate</game-button>
        <game-list
          id="log"
          height="100"
          count=${LOG.length}
          first-index=${range.start}
          @game-range=${(event: CustomEvent<ListRange>) => (this.range = event.detail)}
        >
          ${repeat(
            LOG.slice(range.start, range.end),
            (entry) => entry,
            (entry) => html`<game-text height="20">${entry}</game-text>`,
          )}
        </game-list>
      </game-column>
    </game-canvas>`;
  }

  private rename(event: Event) {
    this.owner = (event.currentTarget as HTMLElementTagNameMap['game-text-box']).value;
  }
}
customElements.define('my-app', MyApp);
