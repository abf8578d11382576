import type { Picture } from '../platform/platform.ts';
import { AssetCache } from './asset-cache.ts';

const VECTOR = /^data:image\/svg|^[^?#]*\.svgz?($|[?#])/i;

function fetchImage(address: string): Picture | Promise<Picture> {
  const image = Object.assign(new Image(), { src: address });
  const pictureOf = (): Picture => ({
    width: image.naturalWidth,
    height: image.naturalHeight,
    source: image,
    isLive: false,
    isVector: VECTOR.test(address),
  });
  // One that the page has already loaded needs no wait.
  if (image.complete && image.naturalWidth > 0) return pictureOf();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(pictureOf());
    image.onerror = () => reject(new Error('the address of an image, but none could be loaded from there'));
  });
}

export const images = new AssetCache(fetchImage, 256);
