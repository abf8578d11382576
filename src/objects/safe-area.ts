import type { TextStyle } from '../platform/text-engine.ts';
import type { Store } from '../properties/declaration.ts';
import type { Kind } from '../properties/kind.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { compound } from '../properties/prop.ts';
import { pinKind } from '../properties/shape-kinds.ts';
import type { GameObject } from '../scene/game-object.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { NODE } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { Padding } from './padding.ts';

const FIT = Symbol('fit');

/** It works its pin out itself. */
const noStore: Store = () => ({ read: () => undefined, write() {} });

/** Fills the part of the host that a phone's notch, corners and home bar leave. Its parent must fill the host. */
export class SafeArea extends Padding.with({
  /** It has no use for one. */
  pin: compound<undefined, never>(pinKind as Kind<never>, undefined, { store: noStore, saved: false }),
}) {
  static override readonly typeName: string = 'game-safe-area';

  private fittedTo = '';
  private style: TextStyle | undefined;
  private readonly [FIT] = (): void => this.fit();

  constructor(properties?: PropertiesOf<SafeArea>, children?: Iterable<GameObject>) {
    super(properties, children);
    this[NODE].pin = { minX: 0, minY: 0, maxX: 1, maxY: 1 };
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    if (isMounted) stage.beforeLayout.add(this[FIT]);
    else stage.beforeLayout.delete(this[FIT]);
  }

  /** The host's style is renewed when the insets change. */
  private fit(): void {
    const node = this[NODE];
    if (node.stage === undefined) return;
    const { platform, size } = node.stage;
    const fittedTo = `${size.width} ${size.height}`;
    if ((fittedTo === this.fittedTo && platform.textStyle === this.style) || size.width * size.height === 0)
      return;
    const { top, right, bottom, left } = platform.safeInsets;
    this.fittedTo = fittedTo;
    this.style = platform.textStyle;
    node.pin = {
      minX: left / size.width,
      minY: top / size.height,
      maxX: 1 - right / size.width,
      maxY: 1 - bottom / size.height,
    };
    node.styleChanged();
  }
}
