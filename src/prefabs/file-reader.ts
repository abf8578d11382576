import { readJson } from '../properties/json-kind.ts';
import { quote } from '../properties/kind.ts';
import type { ModelClass } from '../properties/model.ts';
import { suggest } from '../properties/near-miss.ts';
import type { Property, PropertyOwner } from '../properties/property.ts';
import { Behavior } from '../scene/behavior.ts';
import { Component, type ComponentClass } from '../scene/component.ts';
import { GameObject } from '../scene/game-object.ts';
import { Game } from '../scene/game.ts';
import { reasonOf } from '../scene/hooks.ts';
import { REFERENCE_KIND } from '../scene/reference.ts';
import { DEEPEST_TREE } from '../scene/tree.ts';
import {
  Blueprint,
  linkParts,
  UnknownComponent,
  UnknownObject,
  withFileFields,
  type Entries,
} from './blueprint.ts';
import { FORMAT, MOST_OBJECTS, tooManyObjects, VERSION } from './file-format.ts';
import { registeredTypes } from './registry.ts';

type Data = Record<string, unknown>;

const FILE_KEYS = ['format', 'version', 'root'];
const COMPONENT_KEYS = ['type', 'uuid', 'part', 'properties'];
const OBJECT_KEYS = [...COMPONENT_KEYS, 'removedParts', 'components', 'children'];
const MOST_NOTES = 50;

export interface ReadFile {
  readonly root: Blueprint;
  /** One message for each type or field that this version does not know. */
  readonly notes: readonly string[];
}

function mistake(place: string, found: unknown, expected: string): TypeError {
  return new TypeError(
    `At ${place}: expected ${expected}, but found ${found === undefined ? 'nothing' : quote(found)}.`,
  );
}

function asData(value: unknown, place: string, expected: string): Data {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw mistake(place, value, expected);
  return value as Data;
}

function asList(value: unknown, place: string): unknown[] {
  if (value === undefined || value === null) return [];
  if (!Array.isArray(value)) throw mistake(place, value, 'a list');
  return value;
}

/** A quick pass, so that a file past a limit is refused before any of it is read. */
function checkLimits(root: Data): void {
  let objects = 0;
  const visit = (data: Data | undefined, depth: number): void => {
    if (depth > DEEPEST_TREE)
      throw new RangeError(`The file is nested past the limit on depth, ${DEEPEST_TREE}.`);
    if (!Array.isArray(data?.children)) return;
    objects += data.children.length;
    if (objects > MOST_OBJECTS) throw tooManyObjects();
    for (const child of data.children) visit(child as Data, depth + 1);
  };
  visit(root, 0);
}

function isKindOf(type: ModelClass, base: ModelClass): boolean {
  return type === base || type.prototype instanceof base;
}

class FileReader {
  readonly notes = new Map<string, string>();
  readonly all: Blueprint[] = [];
  readonly byUuid = new Map<unknown, Blueprint>();
  private readonly types = new Map<string, ModelClass>([
    ...[Component, Behavior].map((type) => [type.typeName, type] as const),
    ...registeredTypes(),
  ]);

  object(value: unknown, place: string, rootType?: ModelClass): Blueprint {
    const data = asData(value, place, 'an object with a "type"');
    const blueprint = this.model(
      data,
      place,
      rootType ?? this.typeOf(data, place, GameObject) ?? UnknownObject,
      OBJECT_KEYS,
    );
    for (const key of asList(data.removedParts, `${place}.removedParts`))
      blueprint.removedKeys.push(String(key));
    asList(data.components, `${place}.components`).forEach((component, index) => {
      blueprint.components.push(this.component(component, `${place}.components[${index}]`, blueprint));
    });
    asList(data.children, `${place}.children`).forEach((child, index) => {
      blueprint.children.push(this.object(child, `${place}.children[${index}]`));
    });
    return blueprint;
  }

  /** Copies of the entries that are not among the known keys. */
  strays(data: Data, place: string, known: readonly string[]): Entries {
    const strays = Object.keys(data).filter((key) => !known.includes(key));
    for (const key of strays) this.note(key, place, `the field ${quote(key)}`, key, known);
    return strays.map((key) => keep(data, key, place));
  }

  private component(value: unknown, place: string, owner: Blueprint): Blueprint {
    const data = asData(value, place, 'a component with a "type"');
    const type = this.typeOf(data, place, Component) ?? UnknownComponent;
    if (
      !(type as unknown as ComponentClass).repeats &&
      owner.components.some((other) => other.type === type)
    ) {
      throw mistake(`${place}.type`, data.type, 'no more than one component of this type on an object');
    }
    return this.model(data, place, type, COMPONENT_KEYS);
  }

  private typeOf({ type: name }: Data, place: string, base: ModelClass): ModelClass | undefined {
    if (typeof name !== 'string' || name === '')
      throw mistake(`${place}.type`, name, 'the name of a type, such as "game-box"');
    const type = name === Game.typeName ? Game : this.types.get(name);
    if (type === undefined) this.note(name, place, `the type ${quote(name)}`, name, this.types.keys());
    else if (isKindOf(type, Game))
      throw mistake(`${place}.type`, name, 'an object, as a game can only be the root of a scene');
    else if (!isKindOf(type, base))
      throw mistake(`${place}.type`, name, base === Component ? 'a component' : 'an object');
    return type;
  }

  private model(data: Data, place: string, type: ModelClass, keys: readonly string[]): Blueprint {
    const blueprint = new Blueprint(type);
    this.all.push(blueprint);
    const { uuid, part } = data;
    if (typeof part === 'string') blueprint.key = part;
    else if (part !== undefined && part !== null) throw mistake(`${place}.part`, part, 'text');
    if (uuid !== undefined && uuid !== null) {
      if (typeof uuid !== 'string' || !/^[^#]/.test(uuid)) throw mistake(`${place}.uuid`, uuid, 'a uuid');
      if (this.byUuid.has(uuid))
        throw mistake(`${place}.uuid`, uuid, 'a uuid that nothing else in the file has');
      this.byUuid.set((blueprint.uuid = uuid), blueprint);
    }
    const isUnknown = type === UnknownObject || type === UnknownComponent;
    const values = asData(data.properties ?? {}, `${place}.properties`, 'names and values');
    const properties = isUnknown
      ? Object.keys(values).map((name) => keep(values, name, `${place}.properties`))
      : this.properties(values, `${place}.properties`, blueprint);
    const fields = this.strays(data, place, keys);
    if (isUnknown || properties.length + fields.length > 0) {
      blueprint.unknowns = { type: isUnknown ? (data.type as string) : undefined, properties, fields };
    }
    return blueprint;
  }

  /** Returns the unknown ones. */
  private properties(values: Data, place: string, blueprint: Blueprint): Entries {
    const { table, typeName } = blueprint.type;
    // Stands in for the owner in messages and in checks between properties, so that no user's class runs yet.
    const standIn: Data = { constructor: blueprint.type, toString: () => `<${typeName}>` };
    const unknown: [string, unknown][] = [];
    for (const [name, input] of Object.entries(values)) {
      const property = table.byName.get(name) ?? table.all.find(({ attribute }) => attribute === name);
      if (property === undefined) {
        this.note(
          `${typeName} ${name}`,
          place,
          `the property ${quote(name)} of <${typeName}>`,
          name,
          table.byName.keys(),
        );
        unknown.push(keep(values, name, place));
      } else if (property.kind.name === REFERENCE_KIND) {
        if (typeof input !== 'string' && input !== null) throw mistake(`${place}.${name}`, input, 'a uuid');
        blueprint.references.push([property, input ?? undefined]);
      } else {
        blueprint.values.push([
          property,
          (standIn[property.name] = parse(property, standIn, input, `${place}.${name}`)),
        ]);
      }
    }
    return unknown;
  }

  private note(key: string, place: string, what: string, name: string, known: Iterable<string>): void {
    if (this.notes.has(key) || this.notes.size >= MOST_NOTES) return;
    this.notes.set(
      key,
      `At ${place}: ${what} is not known, so it is kept but has no effect.${suggest(name, known)}`,
    );
  }
}

function keep(data: Data, key: string, place: string): [string, unknown] {
  try {
    return [key, (readJson([data[key]]) as unknown[])[0]];
  } catch {
    throw mistake(`${place}.${key}`, data[key], 'plain JSON data');
  }
}

function parse(property: Property, standIn: Data, input: unknown, place: string): unknown {
  try {
    return property.parse(standIn as unknown as PropertyOwner, input);
  } catch (error) {
    throw new (error instanceof RangeError ? RangeError : TypeError)(`At ${place}: ${reasonOf(error)}`, {
      cause: error,
    });
  }
}

function parseText(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new SyntaxError(`The file is not valid JSON: ${reasonOf(error)}`, { cause: error });
  }
}

/** Checks all of a file and makes nothing. A root of the type that `target` has is read as that very class. */
export function readFile(input: unknown, target?: ModelClass): ReadFile {
  const file = asData(
    typeof input === 'string' ? parseText(input) : input,
    'the top',
    'a saved scene or prefab',
  );
  if (file.format !== FORMAT) throw mistake('format', file.format, `"${FORMAT}"`);
  if (file.version !== VERSION) {
    const isNewer = typeof file.version === 'number' && file.version > VERSION;
    throw mistake(
      'version',
      file.version,
      isNewer ? `${VERSION} (a newer game-elements saved this file)` : String(VERSION),
    );
  }
  const rootData = asData(file.root, 'root', 'an object with a "type"');
  checkLimits(rootData);

  const reader = new FileReader();
  const targetName = target && (isKindOf(target, Game) ? Game.typeName : target.typeName);
  const root = reader.object(rootData, 'root', rootData.type === targetName ? target : undefined);
  const fileFields = reader.strays(file, 'the top', FILE_KEYS);
  if (fileFields.length > 0) root.unknowns = withFileFields(root.unknowns, fileFields);
  linkParts(reader.all, (link) => reader.byUuid.get(link));
  return { root, notes: [...reader.notes.values()] };
}
