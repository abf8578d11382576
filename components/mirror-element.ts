import { ReactiveElement } from '@lit/reactive-element';
import { classOf, VIEW, type Model, type ModelClass, type ModelView } from '../src/properties/model.ts';
import type { Property } from '../src/properties/property.ts';
import { noHook } from '../src/scene/hooks.ts';
import { auditLater } from './audit/audit-queue.ts';
import { LINKED_TO, MODEL } from './element-keys.ts';
import { adoptChildren, LINK, link, type Linkable } from './linking.ts';
import { dispatchGameEvent, releaseHeldProblems } from './problems.ts';
import { writeProperty } from './property-writes.ts';

/** The method that tells which model a property belongs to. */
export const MODEL_OF = Symbol('model of');

/** The method that hears of each new listener for one of the kit's own events. */
export const LISTENED_FOR = Symbol('listened for');

export type MirrorClass = typeof MirrorElement & (new () => MirrorElement);

/** For elements that had properties set before their tag was defined: those win over the first attributes. */
const earlyWrites = new WeakMap<Element, Set<string>>();
let hasEarlyWrites = false;

/** The kit's own events that any of its elements has been given a listener for. */
export const listenedTypes = new Set<string>();

/** An element whose attributes and properties go straight to a model of the engine. It keeps no state of its own. */
export abstract class MirrorElement extends ReactiveElement implements ModelView, Linkable {
  declare static modelClass: ModelClass;
  /** The mirrored properties, by attribute. */
  static mirrored: ReadonlyMap<string, Property> = new Map();

  /** These two tell the check on markup what to leave alone. */
  static readonly checksOwnAttributes: boolean = false;
  static readonly takesStyle: boolean = false;

  static override get observedAttributes(): string[] {
    return [...(super.observedAttributes ?? []), ...this.mirrored.keys()];
  }

  static propertiesToMirror(type: ModelClass): readonly Property[] {
    return type.table.all;
  }

  declare [MODEL]: Model;
  declare [LINKED_TO]: Element | null;

  constructor() {
    super();
    this[MODEL] = new (this.constructor as MirrorClass).modelClass();
    classOf(this[MODEL]).table.absorbFields(this[MODEL]);
    this[MODEL][VIEW] = this;
    this[LINKED_TO] = null;
    this.takeOverEarlyWrites();
  }

  abstract [LINK](parent: Element | null, previous?: Element | null): boolean;

  [MODEL_OF](_property: Property): Model {
    return this[MODEL];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Lit's own has done its one job, and would hold 50 bytes for each element.
    this.enableUpdating = noHook;
    if (!link(this)) auditLater(this);
    adoptChildren(this);
    releaseHeldProblems(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!this.isConnected) link(this);
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    const property = (this.constructor as MirrorClass).mirrored.get(name);
    if (property === undefined) return super.attributeChangedCallback(name, old, text);
    if (hasEarlyWrites && earlyWrites.get(this)?.delete(name)) return;
    // HTML also spells a true boolean as its own name.
    const isPresence = property.declaration.html || (text === name && property.kind.name === 'boolean');
    writeProperty(this, this[MODEL_OF](property), property, isPresence ? text !== null : text);
  }

  /** Restores the default even if the value came through the property, which is how Vue unsets one. */
  override removeAttribute(name: string): void {
    const { mirrored } = this.constructor as MirrorClass;
    const property = mirrored.get(name) ?? [...mirrored.values()].find((row) => row.name === name);
    if (property && !this.hasAttribute(name))
      writeProperty(this, this[MODEL_OF](property), property, undefined);
    super.removeAttribute(name);
  }

  override addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void {
    super.addEventListener(type, listener, options);
    if (type.startsWith('game-')) this[LISTENED_FOR](type);
  }

  [LISTENED_FOR](type: string): void {
    listenedTypes.add(type);
  }

  /** There is nothing to render, so the update that every `ReactiveElement` starts with is skipped. */
  override requestUpdate(...parameters: Parameters<ReactiveElement['requestUpdate']>): void {
    if (this[MODEL] !== undefined) super.requestUpdate(...parameters);
  }

  modelChanged(property: Property): void {
    if (property.declaration.html)
      this.toggleAttribute(property.attribute, property.read(this[MODEL]) === true);
  }

  modelDestroyed(): void {
    dispatchGameEvent(this, 'game-destroy', undefined);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this;
  }

  /** A property that was set before the upgrade sits on the element itself, and would hide the accessor. */
  private takeOverEarlyWrites(): void {
    const { prototype, mirrored } = this.constructor as MirrorClass;
    for (const name of Object.keys(this)) {
      if (!(name in prototype) || name in ReactiveElement.prototype) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
      const attribute = [...mirrored.values()].find((row) => row.name === name)?.attribute;
      if (attribute === undefined || !this.hasAttribute(attribute)) continue;
      hasEarlyWrites = true;
      earlyWrites.set(this, (earlyWrites.get(this) ?? new Set<string>()).add(attribute));
    }
  }
}

/** Gives an element class an accessor and an observed attribute for each property. */
export function mirrorProperties(elementClass: MirrorClass, properties: Iterable<Property>): void {
  const mirrored = new Map(elementClass.mirrored);
  for (const property of properties) {
    const { name } = property;
    mirrored.set(property.attribute, property);
    // HTML's own accessor writes the attribute.
    if (property.declaration.html && name in elementClass.prototype) continue;
    Object.defineProperty(elementClass.prototype, name, {
      configurable: true,
      get(this: MirrorElement) {
        return property.get(this[MODEL_OF](property));
      },
      set(this: MirrorElement, input: unknown) {
        writeProperty(this, this[MODEL_OF](property), property, input);
      },
    });
  }
  elementClass.mirrored = mirrored;
}
