import type { Rect } from '../geometry/rect.ts';
import { BoundedCache } from '../platform/bounded-cache.ts';
import type { Picture } from '../platform/platform.ts';

/** A rectangle of a picture. Equal ones are one object, so that renderers can keep what they make of it. */
export class ImagePart {
  /** For the renderer that draws most, which cannot afford a look-up for every command. */
  memo: unknown = undefined;

  constructor(
    readonly picture: Picture,
    readonly x: number,
    readonly y: number,
    readonly width: number,
    readonly height: number,
  ) {}
}

const partsOf = new WeakMap<Picture, BoundedCache<string, ImagePart>>();

export function imagePart(picture: Picture, { x, y, width, height }: Readonly<Rect>): ImagePart {
  let parts = partsOf.get(picture);
  if (parts === undefined) partsOf.set(picture, (parts = new BoundedCache(4096)));
  const key = `${x} ${y} ${width} ${height}`;
  return parts.get(key) ?? parts.set(key, new ImagePart(picture, x, y, width, height));
}
