import { NO_INSETS } from '../geometry/insets.ts';
import type { Matrix } from '../geometry/matrix.ts';
import type { DrawList } from '../paint/draw-list.ts';
import type { ImagePart } from '../paint/image-part.ts';
import { isOnlyMoved } from './placement.ts';
import { NO_DECORATION } from './records.ts';
import type { SceneNode } from './scene-node.ts';

/** The content of an object that shows an image. */
export interface ImageContent {
  /** The image, if that is still and is simply stretched over the object's content box. */
  readonly plainPart: ImagePart | undefined;
  readonly pixelated: boolean;
}

/**
 * Games have thousands of leaves that are one unturned image, so these skip the general way.
 * Returns false, and paints nothing, for any other object.
 */
export function paintPlainImage(list: DrawList, node: SceneNode, parent: Matrix, alpha: number): boolean {
  const { image, transform } = node;
  const part = image?.plainPart;
  if (part === undefined || node.first !== undefined || node.hasRenderHook) return false;
  if (node.decoration !== NO_DECORATION || node.padding !== NO_INSETS) return false;
  if (!isOnlyMoved(node, transform.lag) || !parent.isUpright) return false;
  const { a, d } = parent;
  const x = parent.e + a * (node.left + transform.x);
  const y = parent.f + d * (node.top + transform.y);
  list.owner = node;
  list.alpha = alpha;
  list.uprightImage(x, y, a * node.sizeX, d * node.sizeY, part, image!.pixelated);
  return true;
}
