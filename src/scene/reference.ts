import type { Declaration, PropertyOptions } from '../properties/declaration.ts';
import { wrongType, type Kind } from '../properties/kind.ts';
import type { Model } from '../properties/model.ts';
import type { Property } from '../properties/property.ts';
import { Component } from './component.ts';
import { GameObject } from './game-object.ts';
import { existingUuidOf, findByUuid, uuidOf } from './identity.ts';
import { NODE, type SceneNode } from './scene-node.ts';

type Target = GameObject | Component;
type TargetClass<Type extends Target> = abstract new (...parameters: never[]) => Type;

/** What a reference field stores: its target, a uuid, or an element's `#id`. */
export type Link = Target | string;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

export const REFERENCE_KIND = 'reference';
/** What a message expects of a reference that leads nowhere. */
export const EXISTING_TARGET = 'the id of an element of the right type, but found none';

function nodeOf(model: Model): SceneNode | undefined {
  const object =
    model instanceof Component
      ? model.owner
      : model instanceof GameObject
        ? model
        : (model as Partial<Component>).game;
  return object?.[NODE];
}

/** The value of a `prop.ref` field. It never dangles. */
export class Reference<Type extends Target = GameObject> {
  constructor(
    private readonly holder: Model,
    private readonly property: Property,
    private readonly type: TargetClass<Type>,
  ) {}

  /** What the field was set to. */
  get link(): Link | undefined {
    return this.property.read(this.holder) as Link | undefined;
  }

  /** The target's, also once it is gone. Null if there never was one. */
  get uuid(): string | null {
    const linked = this.linked();
    if (linked === undefined) return null;
    return typeof linked === 'string' ? linked : uuidOf(linked);
  }

  /** The target, or null once it is destroyed or in another scene. */
  get(): Type | null {
    const linked = this.linked();
    if (linked === undefined) return null;
    if (typeof linked !== 'string' && this.reaches(linked)) return linked as Type;
    // Loading a scene replaces an object with another of the same uuid.
    const uuid = typeof linked === 'string' ? linked : existingUuidOf(linked);
    return uuid === undefined
      ? null
      : ((findByUuid(uuid, (model) => this.reaches(model)) as Type | undefined) ?? null);
  }

  set(target: Type | string | null): void {
    this.property.set(this.holder, target);
  }

  /** The link, with an `#id` looked up by `find`. An object stands for its component, and the other way round. */
  linked(find = (id: string) => this.findInPage(id)): Link | undefined {
    const { link } = this;
    if (typeof link !== 'string' || !link.startsWith('#')) return link;
    const found = find(link.slice(1));
    const kin =
      found instanceof Component ? [found.owner] : found instanceof GameObject ? found.components : [];
    return [found, ...kin].find((model): model is Type => model instanceof this.type);
  }

  toJSON(): string | null {
    return this.uuid;
  }

  private findInPage(id: string): unknown {
    const node = nodeOf(this.holder);
    return (node?.stage ?? node?.hookStage)?.platform.findById(id, this.holder);
  }

  private reaches(model: Model): boolean {
    if (!(model instanceof this.type) || model.isDestroyed) return false;
    const from = nodeOf(this.holder);
    const stage = nodeOf(model)?.stage;
    return stage === from?.stage || (stage !== undefined && stage === from?.hookStage);
  }
}

function referenceKind(typeOf: () => TargetClass<Target>): Kind<Link | undefined> {
  return {
    name: REFERENCE_KIND,
    expected: `an object or component, its uuid, or an element's id such as "#score"`,
    format: (link) => (typeof link === 'object' ? uuidOf(link) : link),
    parse(input) {
      if (input instanceof Reference) return input.link;
      if (typeof input === 'string') {
        const text = input.trim();
        if (/^#./.test(text) || UUID.test(text) || findByUuid(text, () => true)) return text;
        throw wrongType();
      }
      const type = typeOf();
      const { object, component } = input as { object?: unknown; component?: unknown };
      const target = [input, object, component].find((model): model is Target => model instanceof type);
      if (target === undefined)
        throw wrongType(`an instance of ${String(Object.create(type.prototype as object))}`);
      return target;
    },
  };
}

/** A row that points at another object or component. For a class that is declared later, give `() => Class`. */
export function ref<Type extends Target = GameObject>(
  type: TargetClass<Type> | (() => TargetClass<Type>) = GameObject as unknown as TargetClass<Type>,
  options?: PropertyOptions,
): Declaration<Reference<Type>, Type | string, Reference<Type>> {
  const typeOf = 'table' in type ? () => type as TargetClass<Type> : (type as () => TargetClass<Type>);
  return {
    ...options,
    kind: referenceKind(typeOf),
    defaultValue: undefined,
    show: (holder: Model, property: Property) => new Reference(holder, property, typeOf()),
  };
}
