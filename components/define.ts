import type { Control } from '../src/controls/control.ts';
import type { Dialog } from '../src/controls/dialog.ts';
import type { TextField } from '../src/controls/field/text-field.ts';
import type { List } from '../src/controls/list.ts';
import type { Select } from '../src/controls/select.ts';
import type { Tilemap } from '../src/objects/tilemap.ts';
import { register } from '../src/prefabs/registry.ts';
import type { Declarations, FieldsOf } from '../src/properties/declaration.ts';
import type { Model, ModelClass, RowsOf } from '../src/properties/model.ts';
import type { Property } from '../src/properties/property.ts';
import { Component } from '../src/scene/component.ts';
import { GameObject } from '../src/scene/game-object.ts';
import { ComponentElement } from './component-element.ts';
import type { ControlElement } from './controls/control-element.ts';
import type { DialogElement } from './controls/dialog-element.ts';
import type { FieldElement } from './controls/field-element.ts';
import type { ListElement } from './controls/list-element.ts';
import type { SelectElement } from './controls/select-element.ts';
import { kitTags } from './linking.ts';
import { mirrorProperties, type MirrorClass } from './mirror-element.ts';
import { ObjectElement } from './object-element.ts';
import type { TilemapElement } from './tilemap-element.ts';

export type FieldsOfModel<Type> =
  RowsOf<Type> extends infer Rows extends Declarations ? FieldsOf<Rows> : never;

/** The type of the element that mirrors a class's instances. */
export type ElementOf<Type extends Model> = FieldsOfModel<Type> &
  (Type extends TextField
    ? FieldElement<Type>
    : Type extends Select
      ? SelectElement<Type>
      : Type extends Control
        ? ControlElement<Type>
        : Type extends Dialog
          ? DialogElement<Type>
          : Type extends List
            ? ListElement<Type>
            : Type extends Tilemap
              ? TilemapElement<Type>
              : Type extends GameObject
                ? ObjectElement<Type>
                : Type extends Component
                  ? ComponentElement<Type>
                  : HTMLElement);

/** The element class that each class, and its subclasses, are mirrored by. */
const mirrors = new Map<unknown, MirrorClass>([
  [GameObject, ObjectElement],
  [Component, ComponentElement],
]);

/** The HTML attributes that mean nothing on a game's elements, and so may be a property's name. */
const FREE_HTML_NAMES = new Set([
  'title',
  'dir',
  'translate',
  'draggable',
  'prefix',
  'role',
  'part',
  'focus',
  'blur',
]);

const sourceOf = (type: ModelClass): string => Function.prototype.toString.call(type);

export function mirrorWith(type: ModelClass, elementClass: MirrorClass): void {
  mirrors.set(type, elementClass);
}

function mirrorOf(type: unknown): MirrorClass | undefined {
  return type === null ? undefined : (mirrors.get(type) ?? mirrorOf(Object.getPrototypeOf(type)));
}

function checkName(tag: string, base: MirrorClass, { name, attribute, declaration }: Property): void {
  const isTaken = name in base.prototype || ['renderRoot', 'isUpdatePending', 'hasUpdated'].includes(name);
  if (!isTaken || declaration.html || base.mirrored.has(attribute) || FREE_HTML_NAMES.has(name)) return;
  throw new TypeError(
    `<${tag}> cannot have a property named "${name}": its element has a member of that name.`,
  );
}

/**
 * Gives a class a tag, and a name in saved files. Markup may come before or after the call.
 * A tag that is already defined stays as it is, so that loading a script twice is harmless.
 */
export function define<Type extends Model>(tag: string, type: ModelClass<Type>): new () => ElementOf<Type> {
  const base = typeof type === 'function' ? mirrorOf(type) : undefined;
  if (base === undefined)
    throw new TypeError(`<${tag}> needs a class that extends GameObject, Component or Behavior.`);
  const earlier = (customElements.get(tag) as MirrorClass | undefined)?.modelClass;
  if (earlier && sourceOf(earlier) !== sourceOf(type) && !Object.hasOwn(type, 'typeName'))
    console.warn(
      `<${tag}> is already defined, and a page cannot define it again. Reload it to use the new class.`,
    );
  if (customElements.get(tag) === undefined) {
    const properties = base.propertiesToMirror(type);
    // A browser that gains a member of one of the kit's own names must not stop the kit from loading.
    if (!kitTags.has(tag)) for (const property of properties) checkName(tag, base, property);
    const elementClass = class extends (base as typeof ObjectElement) {
      static override modelClass: ModelClass = type;
    };
    mirrorProperties(elementClass, properties);
    register(tag, type);
    kitTags.add(tag);
    customElements.define(tag, elementClass);
  }
  return customElements.get(tag) as unknown as new () => ElementOf<Type>;
}

/** Defines several of the kit's own classes. While they upgrade, none takes another for a mere wrapper. */
export function defineAll(types: readonly ModelClass[]): void {
  for (const { typeName } of types) if (customElements.get(typeName) === undefined) kitTags.add(typeName);
  for (const type of types) define(type.typeName, type);
}
