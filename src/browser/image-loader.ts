import { BoundedCache } from '../platform/bounded-cache.ts';
import type { Picture } from '../platform/platform.ts';

const loading = new Map<string, Promise<Picture>>();
/** A picture lives while any object shows it… */
const loaded = new Map<string, WeakRef<Picture>>();
/** …and the latest ones live on, for objects that come and go. */
const recent = new BoundedCache<string, Picture>(256);
const cleaner = new FinalizationRegistry<string>(
  (address) => loaded.get(address)?.deref() ?? loaded.delete(address),
);

const VECTOR = /^data:image\/svg|^[^?#]*\.svgz?($|[?#])/i;

const addresses = new BoundedCache<string, string>(1024);
let addressBase = '';

function absolute(url: string): string {
  if (document.baseURI !== addressBase) addresses.clear();
  addressBase = document.baseURI;
  return addresses.get(url) ?? addresses.set(url, URL.parse(url, addressBase)?.href ?? url);
}

function remember(address: string, image: HTMLImageElement): Picture {
  const { naturalWidth: width, naturalHeight: height } = image;
  const picture = { width, height, source: image, isLive: false, isVector: VECTOR.test(address) };
  loaded.set(address, new WeakRef(picture));
  cleaner.register(picture, address);
  return recent.set(address, picture);
}

/** Loads each image once for the whole page. A failure is not remembered, so a later request tries again. */
export function loadImage(url: string): Picture | Promise<Picture> {
  const address = absolute(url);
  const known = loaded.get(address)?.deref() ?? loading.get(address);
  if (known !== undefined) return known;
  const image = new Image();
  image.src = address;
  // One that the page has already loaded needs no wait.
  if (image.complete && image.naturalWidth > 0) return remember(address, image);
  const request = new Promise<Picture>((resolve, reject) => {
    image.onload = () => resolve(remember(address, image));
    image.onerror = () => reject(new Error('the address of an image, but none could be loaded from there'));
  }).finally(() => loading.delete(address));
  loading.set(address, request);
  return request;
}
