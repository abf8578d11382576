import { IDENTITY, Matrix } from '../geometry/matrix.ts';
import { enterChild } from '../scene/placement.ts';
import { NO_LAG } from '../scene/records.ts';
import type { SceneNode } from '../scene/scene-node.ts';

/** The space that a parent gives its children, as physics sees it. It is replaced whenever it changes. */
export interface ParentFrame {
  readonly matrix: Matrix;
  readonly inverse: Matrix;
  /** In degrees, and not wrapped. */
  readonly angle: number;
  /** -1 where it mirrors, and so turns its children the other way. */
  readonly turning: number;
}

const PLAIN: ParentFrame = { matrix: IDENTITY, inverse: IDENTITY, angle: 0, turning: 1 };
const scratch = new Matrix();

/** Works out each parent's frame once in a pass over the bodies. */
export class ParentFrames {
  private readonly known = new WeakMap<SceneNode, { frame: ParentFrame; pass: number }>();
  private pass = 0;

  beginPass(): void {
    this.pass++;
  }

  around({ parent }: SceneNode): ParentFrame {
    if (parent?.parent === undefined || parent.extras.lens !== undefined) return PLAIN;
    const known = this.known.get(parent);
    if (known?.pass === this.pass) return known.frame;
    const outer = this.around(parent);
    const matrix = enterChild(scratch.copy(outer.matrix), parent, NO_LAG);
    const angle = outer.angle + outer.turning * parent.transform.rotation;
    const isSame = known?.frame.angle === angle && matrix.isNear(known.frame.matrix);
    const turning = matrix.a * matrix.d < matrix.b * matrix.c ? -1 : 1;
    const frame = isSame
      ? known.frame
      : { matrix: new Matrix().copy(matrix), inverse: matrix.inverse(), angle, turning };
    this.known.set(parent, { frame, pass: this.pass });
    return frame;
  }
}
