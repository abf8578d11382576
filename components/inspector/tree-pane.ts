import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { clamp } from '../../src/geometry/rect.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { NODE, type SceneNode } from '../../src/scene/scene-node.ts';
import { detailLabel, typeLabel } from './labels.ts';
import type { PrefabShelf } from './prefab-shelf.ts';
import { beginDrag, type Workbench } from './workbench.ts';

export const ROW_HEIGHT = 22;
const INDENT = 14;
/** Objects down to this depth start open, unless they have very many children. */
const OPEN_DEPTH = 3;
const MOST_CHILDREN_OPEN = 50;

/** The scene tree. Only the rows in view are in the page, so a scene may be of any size. */
export class TreePane {
  private readonly scroller = createRef<HTMLElement>();
  private readonly opened = new WeakMap<SceneNode, boolean>();
  private rows: SceneNode[] = [];
  private toReveal: SceneNode | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly shelf: PrefabShelf,
  ) {}

  reveal(object: GameObject): void {
    this.toReveal = object[NODE];
    for (let node = this.toReveal.parent; node; node = node.parent) this.opened.set(node, true);
  }

  render(root: SceneNode): TemplateResult {
    const rows = (this.rows = this.rowsOf(root, []));
    const first = Math.floor((this.scroller.value?.scrollTop ?? 0) / ROW_HEIGHT);
    const shown = rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT) + 1);
    const hasSelected = shown.some(({ owner }) => owner === this.bench.selected);
    return html`<div
      class="tree"
      role="tree"
      aria-label="Scene"
      aria-activedescendant=${hasSelected ? 'selected' : nothing}
      tabindex="0"
      ${ref(this.scroller)}
      @scroll=${() => this.bench.refresh()}
      @keydown=${(event: KeyboardEvent) => this.onKey(event)}
      @pointerleave=${() => this.bench.pointedAt(undefined)}
    >
      <div .style=${`height: ${rows.length * ROW_HEIGHT}px; padding-top: ${first * ROW_HEIGHT}px`}>
        ${shown.map((node) => this.renderRow(node))}
      </div>
    </div>`;
  }

  /** To be called once the rows are in the page. */
  scrollToRevealed(): void {
    const scroller = this.scroller.value;
    const top = this.toReveal ? this.rows.indexOf(this.toReveal) * ROW_HEIGHT : -1;
    this.toReveal = undefined;
    if (scroller && top >= 0)
      scroller.scrollTop = clamp(scroller.scrollTop, top + ROW_HEIGHT - scroller.clientHeight, top);
  }

  private isOpen(node: SceneNode): boolean {
    return this.opened.get(node) ?? (node.depth <= OPEN_DEPTH && node.childCount <= MOST_CHILDREN_OPEN);
  }

  private setOpen(node: SceneNode, isOpen: boolean): void {
    this.opened.set(node, isOpen);
    this.bench.refresh();
  }

  private rowsOf(node: SceneNode, rows: SceneNode[]): SceneNode[] {
    rows.push(node);
    if (node.first && this.isOpen(node)) for (const child of node.children) this.rowsOf(child, rows);
    return rows;
  }

  private renderRow(node: SceneNode): TemplateResult {
    const { bench, shelf } = this;
    const { owner, depth } = node;
    const isSelected = owner === bench.selected;
    const isOpen = this.isOpen(node);
    return html`<div
      role="treeitem"
      id=${isSelected ? 'selected' : nothing}
      class=${node.isRunning ? '' : 'inactive'}
      aria-level=${depth + 1}
      aria-selected=${isSelected}
      aria-expanded=${node.first ? isOpen : nothing}
      draggable="true"
      .style=${`padding-left: ${depth * INDENT}px`}
      @click=${() => bench.select(owner)}
      @pointerenter=${() => bench.pointedAt(owner)}
      @dragstart=${(event: DragEvent) => beginDrag(bench, event, owner)}
      @dragover=${(event: DragEvent) => shelf.offerDrop(event)}
      @drop=${(event: DragEvent) => shelf.drop(event, owner)}
    >
      <span
        class="arrow"
        aria-hidden="true"
        @click=${(event: Event) => (event.stopPropagation(), this.setOpen(node, !isOpen))}
      ></span>
      <span class="type">${typeLabel(owner)}</span>
      <span>${detailLabel(owner)}</span>
      ${node.components.map((component) => html`<span class="badge">${typeLabel(component)}</span>`)}
    </div>`;
  }

  private onKey(event: KeyboardEvent): void {
    const { rows } = this;
    const current = this.bench.selected?.[NODE] ?? rows[0];
    const index = rows.indexOf(current);
    const isOpen = current.first !== undefined && this.isOpen(current);
    const targets: Record<string, SceneNode | undefined> = {
      ArrowUp: rows[index - 1],
      ArrowDown: rows[index + 1],
      ArrowLeft: isOpen ? undefined : current.parent,
      ArrowRight: isOpen ? current.first : undefined,
      Home: rows[0],
      End: rows.at(-1),
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const target = targets[event.key];
    if (target) this.bench.select(target.owner);
    else if (/Left|Right/.test(event.key)) this.setOpen(current, event.key === 'ArrowRight');
  }
}
