import type { Vector } from '../../src/geometry/vector.ts';
import type { Kind } from '../../src/properties/kind.ts';
import { classOf, Model } from '../../src/properties/model.ts';
import { numberKind } from '../../src/properties/number-kinds.ts';
import { compound, prop, type VectorInput } from '../../src/properties/prop.ts';
import { vectorKind } from '../../src/properties/shape-kinds.ts';

const sizes = vectorKind(numberKind({ min: 1, max: 1_000_000 }), 'a width and a height, such as "1280 720"');

const resolutionKind: Kind<Vector> = {
  ...sizes,
  parse: (input) => sizes.parse(typeof input === 'string' ? input.replace(/(?<!p)[x×]/i, ' ') : input),
};

/** The properties of a host that are not its game's. */
export class HostSettings extends Model.with({
  /** A hint for its CSS width, as on an image. */
  width: prop.length(),
  /** A hint for its CSS height, as on an image. */
  height: prop.length(),
  /** A fixed logical size. Unset, a logical pixel is a CSS pixel. */
  resolution: compound<Vector | undefined, VectorInput>(resolutionKind, undefined),
  /** How a `resolution` fills the host: centred with bars, grown into the spare room, or in whole pixels. */
  scaleMode: prop.keyword(['fit', 'expand', 'integer']),
  /** `auto` is WebGL2 on a hardware GPU, and Canvas 2D elsewhere. */
  renderer: prop.keyword(['auto', 'canvas', 'webgl']),
  /** Lets mouse, touch and wheel through to the page wherever it is not solid, and hears keys wherever focus is. */
  overlay: prop.boolean(),
  /** With `manual`, frames run only on `step`. */
  clock: prop.keyword(['auto', 'manual']),
}) {
  static override readonly typeName: string = 'game-canvas';

  constructor() {
    super();
    classOf(this).table.initialize(this, undefined);
  }
}
