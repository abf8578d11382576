import type { Prefab } from '../../src/prefabs/prefab.ts';
import type { GameObject } from '../../src/scene/game-object.ts';

/** What the parts of one inspector share. */
export interface Workbench {
  readonly selected: GameObject | undefined;
  /** What is being dragged from the tree or the shelf. A drag's own data can only be text. */
  carried: GameObject | Prefab | undefined;
  select(object: GameObject): void;
  pointedAt(object: GameObject | undefined): void;
  /** Does what a user has asked for. Shows what it returns or throws, and the game as it then is. */
  attempt(action: () => string | Promise<string>): void;
  refresh(): void;
}

export function beginDrag(bench: Workbench, event: DragEvent, carried: GameObject | Prefab): void {
  bench.carried = carried;
  // Firefox and Safari start no drag that has no data.
  event.dataTransfer!.setData('application/x-game-elements', '1');
}
