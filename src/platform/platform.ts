import type { TextEngine, TextStyle } from './text-engine.ts';

/** Something that a renderer can draw. The engine reads only its size. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly source: unknown;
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
  /** What the root of the tree inherits. */
  readonly textStyle: TextStyle;
  /** The picture at once if it is at hand. Rejects with the reason, in words for a user. */
  loadImage(url: string): Picture | Promise<Picture>;
  /** A colour that needs no context to draw, or undefined if the text names none. */
  resolveColor(color: string): string | undefined;
  /** The object or component of the element with that id, as seen from `holder`'s place in the page. */
  findById(id: string, holder: object): unknown;
  actionPressed(name: string): void;
  report(problem: Problem): void;
  /** Called when the game has work for a frame. */
  requestFrame(): void;
  /** Called before layout, to hand in changes that were being held back. */
  flush(): void;
}
