import type { Insets } from '../geometry/insets.ts';
import type { AudioOutput } from './audio-output.ts';
import type { TextEngine, TextStyle } from './text-engine.ts';

/** Something that a renderer can draw. The engine reads only its size. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly source: unknown;
  /** Whether its pixels and size may change at any time. */
  readonly isLive: boolean;
  /** Whether it is sharp at any size. */
  readonly isVector: boolean;
}

export interface Problem {
  readonly message: string;
  /** The object, component or system that the message is about. */
  readonly source: object;
  /** What was thrown, if anything. */
  readonly error?: unknown;
}

/** All that a game needs from outside. */
export interface Platform {
  /** Undefined where no fonts can be measured; text is then estimated. */
  readonly text: TextEngine | undefined;
  /** Undefined where nothing can be heard. */
  readonly audio: AudioOutput | undefined;
  /** What the root of the tree inherits. */
  readonly textStyle: TextStyle;
  /** The picture at once if it is at hand. Rejects with words that complete "expected …". */
  loadImage(url: string): Picture | Promise<Picture>;
  /** The picture of a canvas or a video, which may be given as an `#id`. Undefined for anything else. */
  pictureOf(source: object | string, holder: object): Picture | undefined;
  /** A colour that needs no context to draw, or undefined if the text names none. */
  resolveColor(color: string): string | undefined;
  /** The same colour in a short form that can be mixed with another. */
  flattenColor(color: string): string | undefined;
  readonly prefersReducedMotion: boolean;
  /** How far a phone's notch, corners and home bar reach into the game, in logical pixels. */
  readonly safeInsets: Insets;
  /** The value of a `var()` that stands for a number or a length. */
  resolveNumber(variable: string): number | undefined;
  /** The object or component of the element with that id, as seen from `holder`'s place in the page. */
  findById(id: string, holder: object): unknown;
  /** Fires an event on the element of an object or component. Returns false if a listener prevented its default. */
  emit(source: object, type: string, detail?: unknown): boolean;
  /** Whether any of the kit's elements has been given a listener for an event that is too frequent to fire unheard. */
  isListenedFor(type: string): boolean;
  report(problem: Problem): void;
  /** Called when the game has work for a frame. */
  requestFrame(): void;
  /** Called before layout, to hand in changes that were being held back. */
  flush(): void;
}
