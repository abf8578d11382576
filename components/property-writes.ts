import { isColor } from '../src/browser/css-watcher.ts';
import { colorKind } from '../src/properties/color-kind.ts';
import type { Model } from '../src/properties/model.ts';
import type { Property } from '../src/properties/property.ts';
import { reportOnce } from './problems.ts';

/**
 * Bad values are reported a microtask later, because frameworks pass through them: Vue writes 0 on its way to
 * removing an attribute, and any of them may set a grid's `rows` just before removing its `columns`.
 */
const rejections = new Map<Element, Map<Property, string>>();

function attempt(model: Model, property: Property, input: unknown): string | undefined {
  try {
    if (property.kind === colorKind) {
      const color = property.parse(model, input) as string | undefined;
      if (color !== undefined && !isColor(color)) return property.complaint(model, input);
    }
    property.set(model, input);
    return undefined;
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) return error.message;
    throw error;
  }
}

function reportRejections(): void {
  const all = [...rejections];
  rejections.clear();
  for (const [element, rejected] of all)
    for (const message of rejected.values()) reportOnce(element, message);
}

function reject(element: Element, property: Property, message: string): void {
  if (rejections.size === 0) queueMicrotask(reportRejections);
  rejections.set(element, (rejections.get(element) ?? new Map<Property, string>()).set(property, message));
}

/** Values that were refused only because of another property, and are tried again when that changes. */
const conflicts = new WeakMap<Model, Map<Property, unknown>>();

/** Writes through an element: a bad value is reported, not thrown, and the default is used. */
export function writeProperty(element: Element, model: Model, property: Property, input: unknown): void {
  const message = attempt(model, property, input);
  if (message !== undefined) {
    property.set(model, undefined);
    reject(element, property, message);
  } else if (rejections.size > 0) {
    rejections.get(element)?.delete(property);
  }
  if (property.declaration.check === undefined) return;

  const waiting = conflicts.get(model) ?? new Map<Property, unknown>();
  waiting.delete(property);
  for (const [other, wanted] of waiting)
    if (attempt(model, other, wanted) === undefined) writeProperty(element, model, other, wanted);
  if (message !== undefined) conflicts.set(model, waiting.set(property, input));
}
