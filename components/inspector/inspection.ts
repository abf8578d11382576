import { html, nothing, type TemplateResult } from 'lit';
import type { Prefab } from '../../src/prefabs/prefab.ts';
import type { Model } from '../../src/properties/model.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { reasonOf } from '../../src/scene/hooks.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import type { GameCanvasElement } from '../element-types.ts';
import { frameListeners, type FrameReport } from '../host/frame-reports.ts';
import { HostSettings } from '../host/host-settings.ts';
import { MODEL_OF } from '../mirror-element.ts';
import { DetailsPane } from './details-pane.ts';
import { FrameTimings } from './frame-timings.ts';
import { HostOverlay, type Picker } from './host-overlay.ts';
import { PrefabShelf } from './prefab-shelf.ts';
import { toMarkup } from './to-markup.ts';
import { TreePane } from './tree-pane.ts';
import type { Workbench } from './workbench.ts';

/** What is typed here is no shortcut of the page's, and no game input. */
const keepFromPage = (event: Event): void => event.stopPropagation();

/** One inspector's work on one host. */
export class Inspection implements Workbench, Picker {
  selected: GameObject | undefined;
  carried: GameObject | Prefab | undefined;
  private hovered: GameObject | undefined;
  private isPicking = false;
  private showsDiagram = true;
  private status = { text: '', isError: false };
  private markup = '';
  private readonly ending = new AbortController();
  private readonly overlay: HostOverlay;
  private readonly timings = new FrameTimings();
  private readonly shelf = new PrefabShelf(this);
  private readonly tree = new TreePane(this, this.shelf);
  private readonly details = new DetailsPane(this);

  constructor(
    readonly host: GameCanvasElement,
    readonly refresh: () => void,
  ) {
    const { signal } = this.ending;
    const onFrame = (report: FrameReport): unknown => report.host === host && this.frameDrawn(report);
    frameListeners.add(onFrame);
    signal.addEventListener('abort', () => frameListeners.delete(onFrame));
    addEventListener('keydown', (event) => this.onKey(event), { signal, capture: true });
    this.overlay = new HostOverlay(host, this, signal);
    this.redraw();
  }

  end(): void {
    this.ending.abort();
  }

  select(object: GameObject): void {
    this.selected = object;
    this.markup = '';
    this.tree.reveal(object);
    this.refresh();
  }

  pointedAt(object: GameObject | undefined): void {
    this.hovered = object;
    this.showOverlay();
  }

  picked(object: GameObject): void {
    this.setPicking(false);
    this.select(object);
  }

  attempt(action: () => string | Promise<string>): void {
    void new Promise<string>((resolve) => resolve(action()))
      .then(
        (text) => (this.status = { text, isError: false }),
        (error: unknown) => (this.status = { text: reasonOf(error), isError: true }),
      )
      .then(() => this.redraw());
  }

  render(): TemplateResult {
    const { game } = this.host;
    if (this.selected?.[NODE].stage !== game[NODE].stage) this.selected = undefined;
    const object = this.selected ?? game;
    const { text, isError } = this.status;
    return html`<section
      aria-label="Inspector"
      @keydown=${keepFromPage}
      @keyup=${keepFromPage}
      @dragend=${() => (this.carried = undefined)}
    >
      ${this.renderToolbar(object)} ${this.tree.render(game[NODE])}
      ${this.details.render(object, object === game ? [this.settings] : [])}
      <footer>
        ${this.shelf.render(object)}
        <p role="status" class=${isError ? 'error' : ''}>${text}</p>
        ${this.markup === '' ? nothing : html`<textarea class="markup" aria-label="Markup" readonly .value=${this.markup} @blur=${() => (this.markup = '')}></textarea>`}
      </footer>
    </section>`;
  }

  rendered(): void {
    this.tree.scrollToRevealed();
    this.showOverlay();
  }

  private get settings(): Model {
    return this.host[MODEL_OF](HostSettings.table.all[0]);
  }

  private renderToolbar(object: GameObject): TemplateResult {
    const { host } = this;
    const toggle = (name: string, isOn: boolean, set: (isOn: boolean) => unknown): TemplateResult =>
      html`<button aria-pressed=${isOn} @click=${() => this.attempt(() => (set(!isOn), ''))}>
        ${name}
      </button>`;
    return html`<div class="toolbar">
      ${toggle('Pick', this.isPicking, (isOn) => this.setPicking(isOn))}
      ${toggle('Boxes', this.showsDiagram, (isOn) => (this.showsDiagram = isOn))}
      ${toggle('Pause', host.paused, (isOn) => (host.paused = isOn))}
      <button @click=${() => this.attempt(() => this.step())}>Step</button>
      <button @click=${() => this.attempt(() => this.copy(object))}>Copy as markup</button>
      <button ?disabled=${object === host.game} @click=${() => this.attempt(() => this.shelf.save(object))}>
        Save as prefab
      </button>
      ${this.timings.render()}
    </div>`;
  }

  private step(): string {
    this.host.paused = true;
    this.host.step();
    return '';
  }

  /** The markup may have to be shown, as plain http has no clipboard and a frame may be denied it. */
  private async copy(object: GameObject): Promise<string> {
    const { settings } = this;
    const rows =
      object === this.host.game ? HostSettings.table.all.filter((row) => !row.isUnset(settings)) : [];
    this.markup = toMarkup(
      object,
      rows.map((row) => [row, row.read(settings)]),
    );
    try {
      await navigator.clipboard.writeText(this.markup);
      this.markup = '';
      return 'Copied.';
    } catch {
      return 'This page may not write to the clipboard. Copy it from here.';
    }
  }

  private setPicking(isPicking: boolean): void {
    this.isPicking = isPicking;
    this.hovered = undefined;
    this.refresh();
  }

  private onKey(event: KeyboardEvent): void {
    if (!this.isPicking || event.key !== 'Escape') return;
    event.preventDefault();
    this.setPicking(false);
  }

  private frameDrawn(report: FrameReport): void {
    this.timings.add(report);
    this.overlay.toCss = report.toCss;
    this.showOverlay();
  }

  private showOverlay(): void {
    this.overlay.show(this.hovered ?? (this.showsDiagram ? this.selected : undefined), this.isPicking);
  }

  /** `ready` draws with any clock. */
  private redraw(): void {
    this.host.game.invalidate();
    void this.host.ready;
    this.refresh();
  }
}
