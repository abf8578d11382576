import { NO_INSETS } from '../geometry/insets.ts';
import { UNIT, type Vector } from '../geometry/vector.ts';

/** What moves an object after layout. */
export class Transform {
  x = 0;
  y = 0;
  rotation = 0;
  scale: Vector = UNIT;
  pivot: Vector | undefined = undefined;
  opacity = 1;
  lag: Lag | undefined = undefined;
}

/** How far from its `x`, `y` and `rotation` an object is drawn, as physics draws it between two steps. */
export class Lag {
  x = 0;
  y = 0;
  rotation = 0;
}

export const NO_LAG = new Lag();

/** What a box paints behind its content. */
export class Decoration {
  background: string | undefined = undefined;
  borderColor: string | undefined = undefined;
  borderWidth = 0;
  radius = 0;
  clip = false;
  backgroundImage = '';
  backgroundSlice = NO_INSETS;
  imageScale = 1;
  imageRendering: 'auto' | 'pixelated' = 'auto';
}

/** Objects share these until their first write. */
export const NO_TRANSFORM = new Transform();
export const NO_DECORATION = new Decoration();
