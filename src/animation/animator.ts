import { quote } from '../properties/kind.ts';
import { prop } from '../properties/prop.ts';
import { records, type RecordOf } from '../properties/records-kind.ts';
import { STATE } from '../scene/component-state.ts';
import { reportProblem, systemOf } from '../scene/component-system.ts';
import { Component } from '../scene/component.ts';
import { NODE } from '../scene/scene-node.ts';
import { hasPlayed } from './animation-clip.ts';
import { ADVANCE, AnimationSystem } from './animation-system.ts';
import { AnimatorParameter, AnimatorState, AnimatorTransition } from './animator-items.ts';
import { holds } from './conditions.ts';
import { advice, SpriteAnimation } from './sprite-animation.ts';

type AnimatorStateRecord = RecordOf<AnimatorState>;
type Transition = RecordOf<AnimatorTransition>;

const ENTER = Symbol('enter');
const reenters = { changed: (animator: { [ENTER](): void }) => animator[ENTER]() };

/**
 * A state machine that chooses the clips of its owner's `SpriteAnimation`.
 * @fires game-animator-change It has taken a transition.
 */
export class Animator extends Component.with({
  /** In markup, `<game-animator-parameter>` children set it. */
  parameters: records(AnimatorParameter, reenters),
  /** It starts in the first. In markup, `<game-animator-state>` children set it. */
  states: records(AnimatorState, reenters),
  /** Those that are not written inside a state. In markup, `<game-animator-transition>` children set it. */
  transitions: records(AnimatorTransition, reenters),
  /** The state that it is in. Setting it goes there at once. */
  state: prop.string('', {
    ...reenters,
    show: (animator: { current: AnimatorStateRecord | undefined }) => animator.current?.name ?? '',
  }),
  /** The parameters that have been set, by name. */
  values: prop.json<Record<string, number>>({}),
}) {
  static override readonly typeName: string = 'game-animator';

  /** Whether another update might take a transition. */
  isBusy = true;

  get current(): AnimatorStateRecord | undefined {
    const states = this.getProperty('states');
    return states.find(({ name }) => name === STATE_ROW.read(this)) ?? states[0];
  }

  /** A bool or a trigger reads as a boolean. */
  get(name: string): number | boolean {
    const parameter = this.parameter(name);
    const value = Object.hasOwn(this.values, name) ? this.values[name] : (parameter?.value ?? 0);
    return parameter?.type === 'float' ? value : value !== 0;
  }

  /** With no value, it sets a trigger. */
  set(name: string, value: number | boolean = true): void {
    if (!Number.isFinite(Number(value)))
      throw new TypeError(
        `${this.toString()} set("${name}", ${quote(value)}): expected a number or a boolean.`,
      );
    if (this.parameter(name) === undefined || Number(this.get(name)) === Number(value)) return;
    VALUES_ROW.assign(this, Object.freeze({ ...this.values, [name]: Number(value) }));
    this.isBusy = true;
  }

  override onAttach(): void {
    systemOf(this.game!, AnimationSystem).animators.add(this);
    this[ENTER]();
  }

  /** Takes at most one transition: the first of the current state's, then the first of those from any state. */
  [ADVANCE](): void {
    const { current } = this;
    if (current === undefined) return void (this.isBusy = false);
    const loose = this.getProperty('transitions');
    const candidates = [
      ...current.transitions,
      ...loose.filter(({ from }) => from === current.name),
      ...loose.filter(({ from, to }) => this.isAny(from) && to !== current.name),
    ].filter(
      ({ to, conditions }) =>
        this.stateNamed(to) &&
        conditions.every((condition) => holds(condition, Number(this.get(condition.parameter)))),
    );
    const taken = candidates.find((transition) => this.isTimeFor(transition));
    this.isBusy = taken !== undefined || (candidates.length > 0 && this.animation?.playing === true);
    return taken && this.take(taken, current);
  }

  /** Reports what does not add up, and plays the current state's clip. */
  [ENTER](): void {
    if (this[STATE].attachedIn === undefined) return;
    const states = this.getProperty('states');
    const all = [...this.getProperty('transitions'), ...states.flatMap(({ transitions }) => transitions)];
    const named = [
      ...all.flatMap(({ from, to }) => (this.isAny(from) ? [to] : [from, to])),
      ...[STATE_ROW.read(this) as string].filter(Boolean),
    ];
    for (const name of states.length > 0 ? named : []) {
      if (!this.stateNamed(name))
        reportProblem(
          this,
          `has no state "${name}". ${advice(
            name,
            states.map((state) => state.name),
          )}`,
        );
    }
    for (const { parameter } of all.flatMap(({ conditions }) => conditions)) this.parameter(parameter);
    this.isBusy = true;
    const { animation, current } = this;
    if (current === undefined) return;
    if (animation === null)
      return reportProblem(this, 'has no clips to play. Put a <game-sprite-animation> beside it.');
    for (const { name, clip } of states) animation.knows(clip || name, `the state "${name}"`);
    const clip = current.clip || current.name;
    if (animation.clip !== clip && animation.getProperty('clips').some(({ name }) => name === clip))
      animation.play(clip);
  }

  private get animation(): SpriteAnimation | null {
    return this.owner.getComponent(SpriteAnimation);
  }

  private stateNamed(name: string): AnimatorStateRecord | undefined {
    return this.getProperty('states').find((state) => state.name === name);
  }

  private isAny(from: string): boolean {
    return from === '' || (/^(any|\*)$/i.test(from) && !this.stateNamed(from));
  }

  private parameter(name: string): RecordOf<AnimatorParameter> | undefined {
    this.game?.[NODE].stage?.platform.flush();
    const parameters = this.getProperty('parameters');
    const found = parameters.find((parameter) => parameter.name === name);
    if (!found)
      reportProblem(
        this,
        `has no parameter "${name}". ${advice(
          name,
          parameters.map((parameter) => parameter.name),
        )}`,
      );
    return found;
  }

  /** A clip that has ended has played as far as it ever will. */
  private isTimeFor({ exitTime }: Transition): boolean {
    const { animation } = this;
    const clip = animation?.current;
    return (
      exitTime === undefined ||
      clip === undefined ||
      hasPlayed(clip, animation!.time, clip.loop ? exitTime : Math.min(1, exitTime))
    );
  }

  private take({ to, conditions }: Transition, from: AnimatorStateRecord): void {
    for (const { parameter } of conditions)
      if (this.parameter(parameter)?.type === 'trigger') this.set(parameter, false);
    this.state = to;
    // Two states may share a clip.
    this.animation?.stop();
    this.animation?.play();
    this.game?.[NODE].stage?.platform.emit(this, 'game-animator-change', { from: from.name, to });
  }
}

const [STATE_ROW, VALUES_ROW] = ['state', 'values'].map((name) => Animator.table.byName.get(name)!);
