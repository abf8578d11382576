import type { Model } from '../properties/model.ts';
import { Game } from '../scene/game.ts';
import { uuidOf } from '../scene/identity.ts';
import { Blueprint } from './blueprint.ts';
import {
  FORMAT,
  MOST_OBJECTS,
  tooManyObjects,
  VERSION,
  type ObjectData,
  type SceneData,
} from './file-format.ts';

/** Undefined for a class that is not registered. */
export function savedNameOf({ type, unknowns }: Blueprint): string | undefined {
  if (unknowns?.type !== undefined) return unknowns.type;
  if (type.prototype instanceof Game) return Game.typeName;
  return Object.hasOwn(type, 'typeName') ? type.typeName : undefined;
}

function refuseUnnamed({ type }: Blueprint): never {
  const name = type.name || 'Class';
  throw new TypeError(
    `${name} has no name to be saved under. Call define('my-tag', ${name}) or register first.`,
  );
}

function writeLink(link: unknown): unknown {
  if (link instanceof Blueprint) return link.uuid;
  return typeof link === 'object' ? uuidOf(link as Model) : link;
}

export function writeFile(root: Blueprint): SceneData {
  let objects = 0;

  function write(blueprint: Blueprint): ObjectData {
    const { uuid, unknowns, components, children } = blueprint;
    const properties = [
      ...blueprint.values.map(
        ([{ name, kind, defaultValue }, value]) =>
          [name, value === defaultValue ? null : kind.format(value)] as const,
      ),
      ...blueprint.references.map(([{ name }, link]) => [name, writeLink(link) ?? null] as const),
      ...(unknowns?.properties ?? []),
    ];
    objects += children.length;
    if (objects > MOST_OBJECTS) throw tooManyObjects();
    const data: ObjectData = {
      type: savedNameOf(blueprint) ?? refuseUnnamed(blueprint),
      ...Object.fromEntries(unknowns?.fields ?? []),
    };
    if (uuid !== undefined) data.uuid = uuid;
    if (blueprint.key !== undefined) data.part = blueprint.key;
    if (blueprint.removedKeys.length > 0) data.removedParts = [...blueprint.removedKeys];
    if (properties.length > 0) data.properties = Object.fromEntries(properties);
    if (components.length > 0) data.components = components.map(write);
    if (children.length > 0) data.children = children.map(write);
    return data;
  }

  return {
    format: FORMAT,
    version: VERSION,
    ...Object.fromEntries(root.unknowns?.fileFields ?? []),
    root: write(root),
  };
}
