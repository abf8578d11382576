import type { AudioOutput, Sound, Voice, VoiceSettings } from '../platform/audio-output.ts';
import { complain } from '../properties/kind.ts';
import { FRACTIONS } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { CHANGED, type Property } from '../properties/property.ts';
import { urlKind } from '../properties/word-kinds.ts';
import { holderOf } from '../scene/component-lifecycle.ts';
import { STATE } from '../scene/component-state.ts';
import { isRunning, systemOf } from '../scene/component-system.ts';
import { Component } from '../scene/component.ts';
import { report } from '../scene/guard.ts';
import { reasonOf } from '../scene/hooks.ts';
import { AudioSystem, FOLLOW_OWNER, volumeKind } from './audio-system.ts';

const LOAD = Symbol('load');
/** Past this many overlapping shots, the oldest is cut off. */
const MOST_SHOTS = 16;

/**
 * Plays a sound. It pauses with its owner, and stops when that is removed.
 * @fires game-audio-end Its sound has run to its end.
 */
export class AudioSource extends Component.with({
  /** The sound's address. */
  src: prop.of(urlKind, '', { changed: (source: { [LOAD](): void }) => source[LOAD]() }),
  /** Starts again at its end. */
  loop: prop.boolean(),
  /** Multiplied by the volumes of its group and of `master`. */
  volume: prop.of(volumeKind, 1),
  /** Plays whenever its owner has entered a game, and is running. */
  playOnStart: prop.boolean(),
  /** The name of a `<game-audio-group>`. */
  group: prop.string(),
  /** Multiplies its speed and its pitch. */
  playbackRate: prop.number(1, { min: 0.01, max: 16, units: FRACTIONS }),
}) {
  static override readonly typeName: string = 'game-audio-source';
  static override readonly repeats = true;

  private sound: Sound | undefined;
  private voice: Voice | undefined;
  private readonly shots = new Set<Voice>();
  private system: AudioSystem | undefined;
  private isWanted = false;
  private position = 0;

  /** Whether it has been started and has not ended, though it may be waiting for its file, a gesture or its owner. */
  get isPlaying(): boolean {
    return this.isWanted;
  }

  /** Goes on after `pause`. Otherwise it plays from the start. */
  play(): void {
    if (this.isWanted) this.stop();
    this.isWanted = true;
    this[FOLLOW_OWNER]();
  }

  /** Plays it once over whatever it is playing. One that cannot be heard now is dropped. */
  playOneShot(): void {
    const { sound, output, shots } = this;
    if (sound === undefined || !output?.isUnlocked || !this.isAudible) return;
    const shot = output.play(sound, 0, { ...this.settings, loop: false }, () => shots.delete(shot));
    const [oldest] = shots.add(shot);
    if (shots.size > MOST_SHOTS && shots.delete(oldest)) oldest.stop();
  }

  pause(): void {
    this.isWanted = false;
    this[FOLLOW_OWNER]();
  }

  stop(): void {
    this.pause();
    this.stopShots();
    this.position = 0;
  }

  override onAttach(): void {
    if (this.system) return;
    this.system = systemOf(this.game!, AudioSystem);
    this.system.sources.add(this);
    this.isWanted ||= this.playOnStart;
    this[LOAD]();
  }

  /** A move to another parent is no removal. */
  override onDetach(): void {
    const stage = holderOf(this)?.stage;
    if (!stage?.lifecycle.isOpen || stage.game !== this.system?.game) this.onDestroy();
  }

  override onDestroy(): void {
    this.stop();
    this.system?.sources.delete(this);
    this.system = undefined;
  }

  override [CHANGED](property: Property): void {
    if (this.system) this[FOLLOW_OWNER]();
    super[CHANGED](property);
  }

  [LOAD](): void {
    const { src, output } = this;
    const stage = this[STATE].attachedIn;
    this.sound = undefined;
    this[FOLLOW_OWNER]();
    this.position = 0;
    if (output === undefined || src === '') return;
    const take = (sound: Sound): void => {
      if (this.src === src) this.sound = sound;
      this[FOLLOW_OWNER]();
    };
    const refuse = (error: unknown): void => {
      if (this.src !== src) return;
      this.isWanted = false;
      report(stage, this, complain(`${this.toString()} src`, src, reasonOf(error)));
    };
    const sound = output.load(src);
    if (sound instanceof Promise) stage!.track(sound.then(take, refuse));
    else take(sound);
  }

  [FOLLOW_OWNER](): void {
    const { sound, voice, isAudible } = this;
    if (!isAudible) this.stopShots();
    for (const shot of this.shots) shot.update({ ...this.settings, loop: false });
    if (!this.isWanted || !isAudible || sound === undefined) {
      this.position = voice?.stop() ?? this.position;
      this.voice = undefined;
    } else if (voice) {
      voice.update(this.settings);
    } else {
      this.voice = this.output?.play(sound, this.position, this.settings, () => this.ended());
    }
  }

  private get output(): AudioOutput | undefined {
    return this[STATE].attachedIn?.platform.audio;
  }

  private get isAudible(): boolean {
    return this.system !== undefined && this.game !== null && isRunning(this, this.game.paused);
  }

  private get settings(): VoiceSettings {
    return {
      gain: this.volume * this.system!.volumeOf(this.group),
      loop: this.loop,
      rate: this.playbackRate,
    };
  }

  private stopShots(): void {
    for (const shot of this.shots) shot.stop();
    this.shots.clear();
  }

  private ended(): void {
    this.voice = undefined;
    this.isWanted = false;
    this.position = 0;
    this[STATE].attachedIn?.platform.emit(this, 'game-audio-end');
  }
}
