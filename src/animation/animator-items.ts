import { shareKind } from '../properties/number-kinds.ts';
import { compound, prop } from '../properties/prop.ts';
import { Item, records } from '../properties/records-kind.ts';
import { conditionsKind, parameterValueKind, type Condition } from './conditions.ts';

/** A value that transitions test. */
export class AnimatorParameter extends Item.with({
  /** What conditions and `set` know it by. */
  name: prop.string(),
  /** A trigger stays set until a transition uses it. */
  type: prop.keyword(['float', 'bool', 'trigger']),
  /** What it starts as. */
  value: compound<number, boolean | string>(parameterValueKind, 0),
}) {
  static override readonly typeName: string = 'game-animator-parameter';
}

/** A way into a state. */
export class AnimatorTransition extends Item.with({
  /** The state that it leaves. Unset, that is the state that it is written in, or else any. */
  from: prop.string(),
  /** The state that it enters. */
  to: prop.string(),
  /** What must all hold, such as `speed > 0.1, grounded, !hurt`. */
  conditions: compound<readonly Condition[], string | readonly string[]>(conditionsKind, ''),
  /** How many times the clip must have played through first, such as 1 or 0.5. */
  exitTime: prop.of(shareKind, undefined),
}) {
  static override readonly typeName: string = 'game-animator-transition';
}

/** A state, and the clip that plays in it. */
export class AnimatorState extends Item.with({
  /** What transitions know it by. */
  name: prop.string(),
  /** Unset, it is the clip of the state's own name. */
  clip: prop.string(),
  /** The ways out of it. In markup, `<game-animator-transition>` children set it. */
  transitions: records(AnimatorTransition),
}) {
  static override readonly typeName: string = 'game-animator-state';
}
