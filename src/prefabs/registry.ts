import { Model, type ModelClass } from '../properties/model.ts';

const typesByName = new Map<string, ModelClass>();

/** Gives a class its name in messages and saved files. */
export function register(name: string, type: ModelClass): void {
  if (typeof name !== 'string' || name === '' || !(type?.prototype instanceof Model)) {
    throw new TypeError(
      'Expected a name, and then a class that extends GameObject, Component or one of their kin.',
    );
  }
  typesByName.set(name, type);
  if (!Object.hasOwn(type, 'typeName')) Object.defineProperty(type, 'typeName', { value: name });
}

export function registeredTypes(): ReadonlyMap<string, ModelClass> {
  return typesByName;
}
