import { classOf } from '../properties/model.ts';
import { GameObject } from '../scene/game-object.ts';
import { report } from '../scene/guard.ts';
import type { Part } from '../scene/load-record.ts';
import { NODE } from '../scene/scene-node.ts';
import { checkDepth } from '../scene/tree.ts';
import { unknownsOf, withFileFields, type Blueprint } from './blueprint.ts';
import { Builder, discard, keyedParts, twinOf } from './builder.ts';
import { capture, partsOf } from './capture.ts';
import type { SceneData } from './file-format.ts';
import { readFile } from './file-reader.ts';
import { writeFile } from './file-writer.ts';

/** A hook of what is being removed may add more to remove, but not for ever. */
const MOST_CLEARINGS = 100;

/** A hook of the old scene may ask for yet another, and the last one wins. */
const latestLoads = new WeakMap<GameObject, object>();

/** Saves a game, or any object that holds a part of one, as plain data for `JSON.stringify`. */
export function saveScene(root: GameObject): SceneData {
  return writeFile(capture(root));
}

/**
 * Replaces the children, components and properties of a game, or of any object, with a file's. During a frame that
 * happens at its end. A bad file throws at once, and changes nothing. A file whose root is of another type becomes
 * the only child.
 */
export function loadScene(root: GameObject, data: SceneData | string): void {
  const node = root[NODE];
  const { root: blueprint, notes } = readFile(data, classOf(root));
  const isWhole = blueprint.type === classOf(root);
  const wanted = isWhole ? [...blueprint.components, ...blueprint.children] : [blueprint];

  // Made ahead, so that a constructor that throws leaves the running scene as it was.
  const builder = new Builder(true);
  const ready = new Map<Blueprint, Part>();
  for (const each of wanted) {
    if (each.key !== undefined && isWhole) continue;
    const part = builder.create(each);
    if (part instanceof GameObject) checkDepth(part[NODE], node.depth + 1);
    ready.set(each, part);
  }

  const replace = (): void => {
    const existing = keyedParts(node);
    const kept = new Set(wanted.map((each) => (ready.has(each) ? undefined : twinOf(node, each, existing))));
    for (
      let round = 0;
      round < MOST_CLEARINGS && latestLoads.get(root) === ready && !root.isDestroyed;
      round++
    ) {
      const leaving = partsOf(node).filter(
        (part) => !kept.has(part) && (isWhole || part instanceof GameObject),
      );
      if (leaving.length === 0) break;
      leaving.forEach(discard);
      node.stage?.destroyDoomed();
    }
    if (latestLoads.get(root) !== ready || root.isDestroyed) return;

    if (isWhole) {
      builder.restore(root, blueprint, ready);
    } else {
      root.add(ready.get(blueprint) as GameObject);
      unknownsOf.set(root, withFileFields(unknownsOf.get(root), blueprint.unknowns?.fileFields));
    }
    builder.resolveReferences();
    for (const note of notes) report(node.stage, root, note);
    builder.runHooks();
  };
  latestLoads.set(root, ready);
  if (node.stage) node.stage.frames.afterUpdates(replace);
  else replace();
}
