import { BoundedCache } from '../platform/bounded-cache.ts';

const packedColors = new BoundedCache<string, number>(4096);
let probe: OffscreenCanvasRenderingContext2D | undefined;

/** Each from 0 to 255. */
export function channelsOf(color: string): [red: number, green: number, blue: number, alpha: number] {
  const bytes = packColor(color);
  return [bytes & 255, (bytes >> 8) & 255, (bytes >> 16) & 255, bytes >>> 24];
}

export function isOpaque(color: string | undefined): boolean {
  return color !== undefined && packColor(color) >>> 24 === 255;
}

/** A CSS colour as sRGB bytes in the order red, green, blue, alpha from the low end. Not premultiplied. */
export function packColor(color: string): number {
  const known = packedColors.get(color);
  if (known !== undefined) return known;
  probe ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  probe.globalCompositeOperation = 'copy';
  probe.fillStyle = color;
  probe.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = probe.getImageData(0, 0, 1, 1).data;
  return packedColors.set(color, red | (green << 8) | (blue << 16) | (alpha << 24));
}
