import { Prefab } from '../src/prefabs/prefab.ts';
import { isKit, MODEL } from './element-keys.ts';
import { flushHeldChanges } from './held-changes.ts';
import { adoptChildren, type Linkable } from './linking.ts';
import { ObjectElement } from './object-element.ts';

/** A copy of a template's content, which must be one object. */
export function instanceOf(template: HTMLTemplateElement): {
  content: DocumentFragment;
  root: ObjectElement;
} {
  const name = template.id === '' ? '<template>' : `<template id="${template.id}">`;
  const content = document.importNode(template.content, true);
  const undefinedTag = content.querySelector(':not(:defined)')?.localName;
  if (undefinedTag)
    throw new TypeError(
      `${name} has <${undefinedTag}>, which is not defined. Define it first, or correct it.`,
    );
  const root = content.firstElementChild;
  if (!(root instanceof ObjectElement) || content.childElementCount > 1) {
    throw new TypeError(
      `${name} must hold exactly one object, such as a <game-box>. Wrap several in a <game-object>.`,
    );
  }

  return { content, root: root as ObjectElement };
}

/** Makes a prefab of a template's content. Its copies are objects with no elements. */
export function prefabFromTemplate(template: HTMLTemplateElement): Prefab {
  if (!(template instanceof HTMLTemplateElement))
    throw new TypeError('prefabFromTemplate expected a <template> element.');
  const { content, root } = instanceOf(template);
  for (const element of content.querySelectorAll('*')) if (isKit(element)) adoptChildren(element as Linkable);
  flushHeldChanges();
  const findById = (id: string): unknown => Reflect.get(content.getElementById(id) ?? {}, MODEL);
  return Prefab.capture(root.object, findById);
}
