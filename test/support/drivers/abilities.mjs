import { browserName } from './launch.mjs';

/** What each driver cannot do. A test that comes to one of these is skipped from there on. */
const LACKING = {
  chromium: [],
  firefox: [
    'accessibility',
    'ime',
    'media',
    'gc',
    'offline-audio',
    'gestures',
    'drag-and-drop',
    'touch-gestures',
    'tabs',
  ],
  webkit: [
    'accessibility',
    'ime',
    'media',
    'gc',
    'touch',
    'touch-gestures',
    'pixel-ratio',
    'right-button',
    'meta-key',

    'drag-and-drop',
    'gestures',
    'tabs',
  ],
};

export const lacks = (ability) => LACKING[browserName].includes(ability);
