import { classOf, VIEW } from '../properties/model.ts';
import { linkComponent, removeComponent } from '../scene/component-lifecycle.ts';
import type { GameObject } from '../scene/game-object.ts';
import { Game, hostedRows } from '../scene/game.ts';
import { report } from '../scene/guard.ts';
import { NODE } from '../scene/scene-node.ts';
import { checkDepth } from '../scene/tree.ts';
import { unknownsOf, type Blueprint } from './blueprint.ts';
import { Builder } from './builder.ts';
import { capture } from './capture.ts';
import type { SceneData } from './file-format.ts';
import { readFile } from './file-reader.ts';
import { writeFile } from './file-writer.ts';

/** Saves a game, or any object that holds a part of one, as plain data for `JSON.stringify`. */
export function saveScene(root: GameObject): SceneData {
  root[NODE].stage?.platform.flush();
  return writeFile(capture(root, { withUuids: true }));
}

function setRootValues(root: GameObject, blueprint: Blueprint): void {
  const values = new Map(blueprint.values);
  const isHost = root instanceof Game && root[VIEW] !== undefined;
  for (const property of classOf(root).table.all) {
    // A file that says nothing of them leaves the host's attributes alone.
    const isKept =
      property.declaration.saved === false ||
      (isHost && property.name in hostedRows && !values.has(property));
    if (!isKept) property.set(root, values.get(property));
  }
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

  const builder = new Builder(true);
  const components = isWhole ? blueprint.components.map((part) => builder.component(part)) : [];
  const children = (isWhole ? blueprint.children : [blueprint]).map((part) => builder.object(part));
  for (const child of children) checkDepth(child[NODE], node.depth + 1);

  const replace = (): void => {
    if (root.isDestroyed) return;
    for (const child of root.children) child.destroy();
    node.stage?.destroyDoomed();
    if (isWhole) {
      for (const component of node.components) removeComponent(component);
      unknownsOf.delete(root);
      setRootValues(root, blueprint);
      builder.identify(root, blueprint);
    }
    for (const component of components) linkComponent(node, component);
    for (const child of children) root.add(child);
    builder.resolveReferences();
    for (const note of notes) report(node.stage, root, note);
    builder.runHooks();
    for (const component of components) node.stage?.lifecycle.attachLater(component);
  };
  if (node.stage) node.stage.frames.afterUpdates(replace);
  else replace();
}
