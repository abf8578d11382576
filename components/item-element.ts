import { classOf } from '../src/properties/model.ts';
import type { Property } from '../src/properties/property.ts';
import { itemTypeOf, recordOf, RECORDS_KIND, type Item } from '../src/properties/records-kind.ts';
import { isKit, LINKED_TO, MODEL } from './element-keys.ts';
import { flatChildren } from './flat-tree.ts';
import { hold } from './held-changes.ts';
import { LINK, RESLOT, type Linkable } from './linking.ts';
import { MirrorElement } from './mirror-element.ts';

/** What each element's children last came to. Until that changes, a list that was set in code stands. */
const lastRead = new WeakMap<Element, Map<Property, string>>();
const stale = new Set<MirrorElement>();

function itemsIn(element: Element): ItemElement[] {
  return flatChildren(element).flatMap((child) =>
    child instanceof ItemElement ? [child as ItemElement] : isKit(child) ? [] : itemsIn(child),
  );
}

/** Hands an element's model the lists that its children make up. */
function readItems(element: MirrorElement): void {
  const model = element[MODEL];
  const items = itemsIn(element);
  const known = lastRead.get(element) ?? new Map<Property, string>();
  items.forEach(readItems);
  lastRead.set(element, known);
  for (const property of classOf(model).table.ofKind(RECORDS_KIND)) {
    const list = items
      .filter(({ object }) => object instanceof itemTypeOf(property))
      .map(({ object }) => recordOf(object));
    const text = JSON.stringify(list);
    if (text === (known.get(property) ?? '[]')) continue;
    known.set(property, text);
    property.write(model, Object.freeze(list));
    changes.push(() => property.notify(model));
  }
}

/** Lists refer to one another, so all are written before anyone is told. */
const changes: (() => void)[] = [];

function readStale(): void {
  for (const element of stale) if (stale.delete(element)) readItems(element);
  for (const tell of changes.splice(0)) tell();
}

/** For an element whose model has lists of items, when its children may have changed. */
export function itemsChanged(element: MirrorElement): void {
  if (classOf(element[MODEL]).table.ofKind(RECORDS_KIND).length === 0) return;
  stale.add(element);
  hold(readStale);
}

/** Mirrors an `Item`: one entry in a list of the element around it. */
export class ItemElement<Type extends Item = Item> extends MirrorElement {
  get object(): Type {
    return this[MODEL] as Type;
  }

  [LINK](parent: Element | null): boolean {
    (this[LINKED_TO] as Linkable | null)?.[RESLOT]?.();
    this[LINKED_TO] = parent;
    this[RESLOT]();
    return false;
  }

  [RESLOT](): void {
    (this[LINKED_TO] as Linkable | null)?.[RESLOT]?.();
  }

  override modelChanged(): void {
    this[RESLOT]();
  }
}
