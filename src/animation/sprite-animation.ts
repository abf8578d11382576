import { Sprite } from '../objects/sprite.ts';
import { SECONDS } from '../properties/list-kinds.ts';
import { suggest } from '../properties/near-miss.ts';
import { FRACTIONS } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { records } from '../properties/records-kind.ts';
import { listChoices } from '../properties/word-kinds.ts';
import { STATE } from '../scene/component-state.ts';
import { broadcast, reportProblem, systemOf } from '../scene/component-system.ts';
import { Component } from '../scene/component.ts';
import { NODE } from '../scene/scene-node.ts';
import { AnimationClip, clipMistake, frameAt, hasPlayed, type Clip } from './animation-clip.ts';
import { ADVANCE, AnimationSystem } from './animation-system.ts';

const SHOW = Symbol('show');
const shows = { changed: (animation: { [SHOW](): void }) => animation[SHOW]() };

/**
 * Plays clips on the sprite that it is in.
 * @fires game-animation-end A clip that does not loop has ended.
 */
export class SpriteAnimation extends Component.with({
  /** In markup, `<game-animation-clip>` children set it. */
  clips: records(AnimationClip, shows),
  /** The clip that it starts with. Unset, that is the first. */
  defaultClip: prop.string('', shows),
  /** The clip that it is on. Setting another plays that from its start. */
  clip: prop.string('', {
    show: (animation: SpriteAnimationState) => animation.current?.name ?? '',
    changed(animation: SpriteAnimationState & { [SHOW](): void }) {
      Object.assign(animation, { time: 0, playing: true });
      animation[SHOW]();
    },
  }),
  /** Whether its time runs. */
  playing: prop.boolean(true),
  /** The seconds since its clip began. */
  time: prop.number(0, { min: 0, units: SECONDS, ...shows }),
  /** Multiplies the time that passes. */
  speed: prop.number(1, { min: 0, max: 1000, units: FRACTIONS }),
}) {
  static override readonly typeName: string = 'game-sprite-animation';

  /** The clip that it is on. */
  get current(): Clip | undefined {
    const name = (CLIP.read(this) as string) || this.defaultClip;
    const clips = this.getProperty('clips');
    return clips.find((clip) => clip.name === name) ?? clips[0];
  }

  get isBusy(): boolean {
    const { current } = this;
    return (
      this.playing && this.speed > 0 && current !== undefined && (!current.loop || current.frames.length > 1)
    );
  }

  /** Plays a clip from its start, unless that one is running. With no name, it goes on with the one that it is on. */
  play(name?: string): void {
    this.game?.[NODE].stage?.platform.flush();
    if (name !== undefined && this.getProperty('clips').length > 0 && !this.knows(name, 'play')) return;
    const { current } = this;
    if (name !== undefined && name !== current?.name) this.clip = name;
    else if (current && !current.loop && hasPlayed(current, this.time)) this.time = 0;
    this.playing = true;
  }

  pause(): void {
    this.playing = false;
  }

  /** Pauses on its clip's first frame. */
  stop(): void {
    this.playing = false;
    this.time = 0;
  }

  /** Whether it has a clip. If not, it says so, and that `asker` wanted it. */
  knows(name: string, asker: string): boolean {
    const names = this.getProperty('clips').map((clip) => clip.name);
    if (!names.includes(name))
      reportProblem(this, `has no clip "${name}", for ${asker}. ${advice(name, names)}`);
    return names.includes(name);
  }

  override onAttach(): void {
    systemOf(this.game!, AnimationSystem).animations.add(this);
    if (!(this.owner instanceof Sprite))
      reportProblem(this, `does nothing in ${this.owner.toString()}. Put it in a <game-sprite>.`);
    this[SHOW]();
  }

  [ADVANCE](dt: number): void {
    const clip = this.playing ? this.current : undefined;
    if (clip === undefined || clipMistake(clip)) return;
    // Most frames show nothing new, and so must not ask for a repaint.
    TIME.write(this, this.time + dt * this.speed);
    this.showFrame(clip);
    if (clip.loop || !hasPlayed(clip, this.time)) return;
    this.playing = false;
    broadcast(this.owner, 'onAnimationEnd', clip.name);
    this.game?.[NODE].stage?.platform.emit(this, 'game-animation-end', { name: clip.name });
  }

  [SHOW](): void {
    const clips = this.getProperty('clips');
    if (this[STATE].attachedIn === undefined || clips.length === 0) return;
    for (const mistake of clips.map(clipMistake)) if (mistake) reportProblem(this, mistake);
    for (const [name, asker] of [
      [CLIP.read(this) as string, 'clip'],
      [this.defaultClip, 'default-clip'],
    ])
      if (name !== '') this.knows(name, asker);
    if (!clipMistake(this.current!)) this.showFrame(this.current!);
  }

  private showFrame(clip: Clip): void {
    if (this.owner instanceof Sprite) this.owner.frame = frameAt(clip, this.time);
  }
}

interface SpriteAnimationState {
  readonly current: Clip | undefined;
}

const [CLIP, TIME] = ['clip', 'time'].map((name) => SpriteAnimation.table.byName.get(name)!);

/** A sentence for a name that is not among the known ones. */
export function advice(name: string, known: readonly string[]): string {
  return (
    suggest(name, known).trim() || (known.length > 0 ? `Expected ${listChoices(known)}.` : 'It has none.')
  );
}
