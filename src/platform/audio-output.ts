/** Decoded audio. The engine reads only its length. */
export interface Sound {
  /** In seconds. */
  readonly duration: number;
}

export interface VoiceSettings {
  readonly gain: number;
  readonly loop: boolean;
  readonly rate: number;
}

/** One playing of a sound. */
export interface Voice {
  update(settings: VoiceSettings): void;
  /** Returns the seconds into the sound that it had reached. */
  stop(): number;
}

export interface AudioOutput {
  /** Whether the browser lets it play yet. */
  readonly isUnlocked: boolean;
  /** The sound at once if it is at hand. Rejects with words that complete "expected …". */
  load(url: string): Sound | Promise<Sound>;
  /** While the output is locked, the voice waits. `ended` is called only if it runs to its end. */
  play(sound: Sound, from: number, settings: VoiceSettings, ended: () => void): Voice;
}
