import type { GameObject } from '../scene/game-object.ts';
import { Game } from '../scene/game.ts';
import { report } from '../scene/guard.ts';
import { NODE } from '../scene/scene-node.ts';
import type { Blueprint } from './blueprint.ts';
import { Builder } from './builder.ts';
import { capture, type FindById } from './capture.ts';
import type { SceneData } from './file-format.ts';
import { readFile } from './file-reader.ts';
import { writeFile } from './file-writer.ts';

/** A subtree with its components, to make copies of. It does not change when its original does. */
export class Prefab<Root extends GameObject = GameObject> {
  private constructor(
    private readonly root: Blueprint,
    /** Reported with the first copy, when there is a game to report to. */
    private notes: readonly string[] = [],
  ) {}

  /** `findById` resolves the `#id` references inside it, where it is not in a page. */
  static capture<Root extends GameObject>(object: Root, findById?: FindById): Prefab<Root> {
    if ((object as Root | undefined)?.[NODE] === undefined || object instanceof Game) {
      throw new TypeError(
        'Prefab.capture expected an object. Use saveScene for a game, and prefabFromTemplate for a <template>.',
      );
    }
    return new Prefab(capture(object, findById));
  }

  /** Takes the data or its JSON text. Throws an error that names the place of any mistake. */
  static fromJSON(data: SceneData | string): Prefab {
    const { root, notes } = readFile(data);
    return new Prefab(root, notes);
  }

  /** A new copy, with new uuids, whose references to parts of the prefab point at its own. */
  instantiate(parent?: GameObject | null): Root {
    const builder = new Builder(false);
    const object = builder.create(this.root) as GameObject;
    builder.resolveReferences();
    parent?.add(object);
    if (this.notes.length > 0) {
      for (const note of this.notes) report(object[NODE].stage, object, note);
      this.notes = [];
    }
    builder.runHooks();
    return object as Root;
  }

  toJSON(): SceneData {
    return writeFile(this.root);
  }
}
