import type { Insets } from '../geometry/insets.ts';
import type { Matrix } from '../geometry/matrix.ts';
import type { Size } from '../geometry/rect.ts';
import type { DrawList } from '../paint/draw-list.ts';
import { imagePart, type ImagePart } from '../paint/image-part.ts';
import { isSliced, leavesMiddle, paintSlices } from '../paint/nine-slice.ts';
import { BoundedCache } from '../platform/bounded-cache.ts';
import type { Picture } from '../platform/platform.ts';
import type { Declaration, PropertyOptions } from '../properties/declaration.ts';
import { complain, quote, type Kind } from '../properties/kind.ts';
import { classOf, type Model } from '../properties/model.ts';
import { prop } from '../properties/prop.ts';
import { urlKind } from '../properties/word-kinds.ts';
import type { GameObject } from './game-object.ts';
import { report } from './guard.ts';
import { reasonOf } from './hooks.ts';
import { NODE, type SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';

export const ART_KIND = 'art';

const artKind: Kind<string> = {
  ...urlKind,
  name: ART_KIND,
  expected: 'the address of an image',
  parse: (input) =>
    urlKind
      .parse(input)
      .replace(/^none$/i, '')
      .replace(/^url\(\s*(["']?)(.*?)\1\s*\)$/is, '$2'),
};

/** A row for the address of an image that a box or a part of a control is drawn with. */
export function artRow(options?: PropertyOptions): Declaration<string, string, string> {
  return prop.of(artKind, '', { ...options, changed: requestArt });
}

/** Starts to load all of an object's art, so that `ready` waits for it. */
export function requestArt(owner: GameObject): void {
  const { stage } = owner[NODE];
  for (const property of stage ? classOf(owner).table.ofKind(ART_KIND) : [])
    stage!.art.part(property.read(owner) as string, owner, property.attribute);
}

/** The images of a game's boxes and controls. An object does not wait for them to mount. */
export class Art {
  /** Null for one that is loading, or has failed. */
  private readonly parts = new BoundedCache<string, ImagePart | null>(1024);

  constructor(private readonly stage: Stage) {}

  /** The image, if it is at hand. A failure is reported as that of `asker`'s attribute. */
  part(url: string, asker: Model, attribute: string): ImagePart | undefined {
    const { stage, parts } = this;
    const known = url === '' ? null : parts.get(url);
    if (known !== undefined) return known ?? undefined;
    const keep = (picture: Picture): ImagePart | null =>
      parts.set(
        url,
        picture.width > 0
          ? imagePart(picture, { x: 0, y: 0, width: picture.width, height: picture.height })
          : null,
      );
    const picture = stage.platform.loadImage(url);
    if (!(picture instanceof Promise)) return keep(picture) ?? undefined;
    parts.set(url, null);
    stage.track(
      picture.then(keep, (error: unknown) =>
        report(stage, asker, complain(`${asker.toString()} ${attribute}`, url, reasonOf(error))),
      ),
    );
    return undefined;
  }

  /** For another host, which may have other pictures. */
  forget(): void {
    this.parts.clear();
  }
}

/** Draws an image over a size, in nine slices if it has insets. */
export function paintArt(
  list: DrawList,
  matrix: Matrix,
  size: Size,
  node: SceneNode,
  url: string,
  slice: Insets,
): void {
  const part = node.stage?.art.part(url, node.owner, 'image');
  const { imageScale: scale, imageRendering } = node.decoration;
  const pixelated = imageRendering === 'pixelated';
  if (part === undefined) return;
  if (isSliced(slice, part)) return paintSlices(list, matrix, size, part, slice, { pixelated, scale });
  if (!leavesMiddle(slice, part))
    report(
      node.stage,
      node.owner,
      `${node.owner.toString()} cannot slice ${quote(url)}: expected insets that leave a middle in its ${part.width} × ${part.height} pixels.`,
    );
  return list.image(matrix, size.width, size.height, part, undefined, pixelated);
}
