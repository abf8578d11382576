import { html, type TemplateResult } from 'lit';
import { Prefab } from '../../src/prefabs/prefab.ts';
import { VIEW } from '../../src/properties/model.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { elementIdOf, fullLabel, typeLabel } from './labels.ts';
import { beginDrag, type Workbench } from './workbench.ts';

function download(name: string, prefab: Prefab): string {
  const file = new Blob([JSON.stringify(prefab, undefined, 2)], { type: 'application/json' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `${name}.json`,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Downloaded ${link.download}.`;
}

/** The prefabs that have been saved or opened, to be dropped into the tree. */
export class PrefabShelf {
  private readonly names = new Map<Prefab, string>();

  constructor(private readonly bench: Workbench) {}

  save(object: GameObject): string {
    this.names.set(Prefab.capture(object), object.name || elementIdOf(object) || typeLabel(object));
    const hasTemplate = (object[VIEW] as Element | undefined)?.querySelector('template');
    const loss = hasTemplate ? ' A prefab cannot hold a <template>: copy this as markup to keep that.' : '';
    return `Saved ${fullLabel(object)}. Drag it from the shelf onto an object.${loss}`;
  }

  offerDrop(event: DragEvent): void {
    if (this.bench.carried instanceof Prefab || event.dataTransfer!.types.includes('Files'))
      event.preventDefault();
  }

  drop(event: DragEvent, parent: GameObject): void {
    const { carried } = this.bench;
    const [file] = event.dataTransfer!.files;
    event.preventDefault();
    this.bench.attempt(async () =>
      this.place(carried instanceof Prefab ? carried : await this.open(file), parent),
    );
  }

  render(parent: GameObject): TemplateResult {
    return html`<div class="shelf" role="group" aria-label="Prefabs">
      <label class="button">
        Open a prefab…
        <input type="file" accept=".json" @change=${(event: Event) => this.onChosen(event)} />
      </label>
      ${[...this.names].map(([prefab, name]) => this.renderPrefab(prefab, name, parent))}
    </div>`;
  }

  private renderPrefab(prefab: Prefab, name: string, parent: GameObject): TemplateResult {
    const { bench } = this;
    return html`<span
      class="prefab"
      draggable="true"
      @dragstart=${(event: DragEvent) => beginDrag(bench, event, prefab)}
    >
      ${name}
      <button
        aria-label="Add ${name}"
        title="Add to the selected object"
        @click=${() => bench.attempt(() => this.place(prefab, parent))}
      >
        +
      </button>
      <button
        aria-label="Download ${name}"
        title="Download"
        @click=${() => bench.attempt(() => download(name, prefab))}
      >
        ↓
      </button>
    </span>`;
  }

  private onChosen({ target }: Event): void {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    // The same file may be chosen again.
    input.value = '';
    this.bench.attempt(async () => `Opened ${this.names.get(await this.open(file))}.`);
  }

  private async open(file: File): Promise<Prefab> {
    const prefab = Prefab.fromJSON(await file.text());
    this.names.set(prefab, file.name.replace(/\.json$/i, ''));
    return prefab;
  }

  private place(prefab: Prefab, parent: GameObject): string {
    this.bench.select(prefab.instantiate(parent));
    return `Added ${this.names.get(prefab)} to ${fullLabel(parent)}.`;
  }
}
