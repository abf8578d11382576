import { Command, Field, scaleAcross, scaleDown } from '../../paint/commands.ts';
import type { DrawList } from '../../paint/draw-list.ts';
import type { ImagePart } from '../../paint/image-part.ts';
import { stampLength } from '../stamps.ts';
import { isCopiedImage } from './command-traits.ts';
import { imageStamp, scaledStamp } from './stamp-cache.ts';

/** What an image command is drawn from. For one that is copied, it has the command's own size. */
export function stampOfImage(list: DrawList, index: number): CanvasImageSource {
  const { numbers } = list;
  const at = index * Field.Count;
  const part = list.subjects[index] as ImagePart;
  const pixelated = list.commands[index] === Command.PixelatedImage;
  const width = numbers[at + Field.Width];
  const height = numbers[at + Field.Height];
  const stampWidth = stampLength(part, part.width, width * scaleAcross(numbers, at), pixelated);
  const stampHeight = stampLength(part, part.height, height * scaleDown(numbers, at), pixelated);
  const stamp = imageStamp(part, stampWidth, stampHeight, list.accents[index]);
  const isRightSize = width === stampWidth && height === stampHeight;
  return isRightSize || !isCopiedImage(list, index) ? stamp : scaledStamp(stamp, width, height, pixelated);
}
