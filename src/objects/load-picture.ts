import type { Picture } from '../platform/platform.ts';
import { complain } from '../properties/kind.ts';
import type { GameObject } from '../scene/game-object.ts';
import { report } from '../scene/guard.ts';
import { reasonOf } from '../scene/hooks.ts';
import { LoadState, NODE } from '../scene/scene-node.ts';

/** Loads the image at the address in one of an object's properties, and shows it unless that has changed by then. */
export function loadPicture(
  object: GameObject,
  attribute: string,
  address: () => string,
  show: (picture: Picture | undefined) => void,
): void | Promise<void> {
  const { stage } = object[NODE];
  const url = address();
  if (stage === undefined) return undefined;
  const picture = url === '' ? undefined : stage.platform.loadImage(url);
  if (!(picture instanceof Promise)) return show(picture);
  return picture.then(
    (loaded) => void (address() === url && show(loaded)),
    (error: unknown) => {
      if (address() !== url) return;
      show(undefined);
      report(
        object[NODE].stage ?? stage,
        object,
        complain(`${object.toString()} ${attribute}`, url, reasonOf(error)),
      );
    },
  );
}

/** For a row that holds an image's address. */
export function imageChanged(object: GameObject): void {
  const { stage, loadState } = object[NODE];
  if (loadState !== LoadState.NotBegun) stage?.track(object.loadAssets());
}
