import { NO_INSETS } from '../geometry/insets.ts';
import type { Picture, Platform } from './platform.ts';

declare const console: { error(...parts: unknown[]): void };

const NO_PICTURE: Picture = { width: 0, height: 0, source: undefined, isLive: false, isVector: false };

/** The platform of a game that has no host. */
export const headlessPlatform: Platform = {
  text: undefined,
  audio: undefined,
  textStyle: {
    fontFamily: 'sans-serif',
    fontSize: 16,
    fontWeight: 400,
    fontStyle: 'normal',
    lineHeight: 'normal',
    color: 'black',
  },
  loadImage: () => NO_PICTURE,
  pictureOf: () => NO_PICTURE,
  resolveColor: (color) => color,
  // Mixtures of mixtures must not grow for ever.
  flattenColor: (color) => (color.length < 200 ? color : undefined),
  prefersReducedMotion: false,
  safeInsets: NO_INSETS,
  resolveNumber: () => undefined,
  findById: () => undefined,
  emit: () => true,
  isListenedFor: () => false,
  report({ message, error }) {
    if (error === undefined) console.error(message);
    else console.error(message, error);
  },
  requestFrame() {},
  flush() {},
};
