import type { Rect } from '../../geometry/rect.ts';
import type { Vector } from '../../geometry/vector.ts';
import { rowsWith, type Declaration } from '../../properties/declaration.ts';
import { asIs, wrongType, type Kind } from '../../properties/kind.ts';
import { numberKind } from '../../properties/number-kinds.ts';
import { compound, prop, type VectorInput } from '../../properties/prop.ts';
import { rectKind, sizePairKind, vectorKind } from '../../properties/shape-kinds.ts';
import { urlKind } from '../../properties/word-kinds.ts';
import { layoutSetting } from '../../scene/stores.ts';
import { imageChanged } from '../load-picture.ts';

/** The method that works out again which part of its image a sprite shows. */
export const REFRAME = Symbol('reframe');

const sourceKind: Kind<object | string> = {
  name: 'source',
  expected: 'a canvas, a video or an ImageBitmap, or the id of an element, such as "#map"',
  format: asIs,
  parse(input) {
    if (typeof input === 'string' && /^\s*#./.test(input)) return input.trim();
    if (typeof input === 'object' && input !== null && 'width' in input) return input;
    throw wrongType();
  },
};

export const frameSizeKind = vectorKind(
  numberKind({ min: 1 }),
  'a width and a height of at least 1, such as 32 or "32 48"',
);

const reframes = { changed: (sprite: { [REFRAME](): void }) => sprite[REFRAME]() };

export const spriteRows = {
  /** The image's address. */
  src: prop.of(urlKind, '', { changed: imageChanged }),
  /** A canvas or a video to show live, in place of `src`. It is not saved. */
  source: prop.of(sourceKind, undefined, {
    changed: imageChanged,
    saved: false,
  }) as Declaration as Declaration<object | string | undefined, never, object | string | undefined>,
  /** What a screen reader says for it. */
  alt: prop.string('', { spoken: true }),

  ...rowsWith(reframes, {
    /** The part of the image to show, or to cut frames from: `x y width height`. */
    sourceRect: compound<Readonly<Rect> | undefined, string | readonly number[]>(rectKind, undefined),
    /** Which frame of the sheet to show: from 0, row by row. */
    frame: prop.number(0, { min: 0, integer: true, units: {} }),
    /** The size of each frame. It makes the image a sheet. */
    frameSize: compound<Vector | undefined, VectorInput>(frameSizeKind, undefined),
    /** The room before the sheet's first frame. */
    frameMargin: compound<Vector, VectorInput>(sizePairKind, 0),
    /** The room between frames. */
    frameSpacing: compound<Vector, VectorInput>(sizePairKind, 0),
  }),

  ...rowsWith(
    { ...layoutSetting, dirties: 'paint' },
    {
      /** Nine-slice insets: the corners keep their size, and the edges and the middle stretch. */
      slice: prop.insets(0, reframes),
      /** How the frame fills a box of another size, as CSS's `object-fit`. */
      fit: prop.keyword(['fill', 'contain', 'cover', 'none', 'scale-down']),
      /** Mirrors the image, but not the children, from left to right. */
      flipX: prop.boolean(),
      /** Mirrors the image, but not the children, from top to bottom. */
      flipY: prop.boolean(),
      /** A colour that every pixel is multiplied by. */
      tint: prop.color(),
      /** Enlarges it without smoothing. */
      pixelated: prop.boolean(),
    },
  ),
};
