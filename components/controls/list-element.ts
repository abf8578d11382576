import { emit } from '../../src/controls/hub/contracts.ts';
import type { List, ListRange } from '../../src/controls/list.ts';
import type { RowMaker } from '../../src/controls/list/row-pool.ts';
import { GameObject } from '../../src/scene/game-object.ts';
import { MODEL } from '../element-keys.ts';
import { RESLOT } from '../linking.ts';
import { LISTENED_FOR } from '../mirror-element.ts';
import { elementOf } from '../object-element.ts';
import { instanceOf } from '../template-prefab.ts';
import { WidgetElement } from './widget-element.ts';

/** Mirrors a `List`, and makes its rows from its `<template>`. */
export class ListElement<Type extends List = List> extends WidgetElement<Type> {
  private template: HTMLTemplateElement | undefined;

  constructor() {
    super();
    new MutationObserver(() => this[RESLOT]()).observe(this, { childList: true });
  }

  /** The items that need rows. */
  get range(): ListRange {
    return this.object.range;
  }

  /** The item that an element or an object is in the row of. -1 if it is in none. */
  indexOf(inner: Element | GameObject): number {
    const object = inner instanceof Element ? (Reflect.get(inner, MODEL) as unknown) : inner;
    return object instanceof GameObject ? this.object.indexOf(object) : -1;
  }

  /** Binds every row again, after a change inside the items. */
  refresh(): void {
    this.object.refresh();
  }

  /** Scrolls an item into view. */
  scrollToIndex(index: number, align?: Parameters<List['scrollToIndex']>[1]): void {
    this.object.scrollToIndex(index, align);
  }

  /** A framework that hydrates a list starts to listen long after its first range. */
  override [LISTENED_FOR](type: string): void {
    super[LISTENED_FOR](type);
    if (type === 'game-range' && this.range.end > 0)
      queueMicrotask(() => emit(this.object, type, this.range));
  }

  override [RESLOT](): void {
    const template = this.querySelector<HTMLTemplateElement>(':scope > template') ?? undefined;
    if (template === this.template) return;
    this.template = template;
    // A copy of this element has the rows of the original.
    for (const row of this.querySelectorAll(':scope > [data-game-row]')) row.remove();
    this.object.useRowMaker(template && this.rowMakerFor(template));
  }

  private rowMakerFor(template: HTMLTemplateElement): RowMaker {
    return {
      create() {
        const { root } = instanceOf(template);
        root.toggleAttribute('data-game-row', true);
        return root.object;
      },
      insert: (row, before) => this.insertBefore(elementOf(row)!, before ? elementOf(before)! : null),
      remove: (row) => elementOf(row)!.remove(),
      bind: (row, index) => this.object.bindRow(elementOf(row), index),
    };
  }
}
