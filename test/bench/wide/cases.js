import { icons } from '../frames/scenes.js';

const { src } = icons[0];
const place = (index) => ({ x: 24 * (index % 400), y: 24 * Math.floor(index / 400) });
const text = (index) => ({ text: `Item ${index}` });
const box = {
  values: (index) => ({ width: 10 + (index % 17), height: 12, background: 'teal' }),
  change: { width: 9 },
};
const field = { values: (index) => ({ value: `Name ${index}` }), change: { value: 'other' } };
const onBox = {
  owner: ['game-box', (index) => ({ ...place(index), width: 10, height: 10 })],
  holder: 'game-object',
};
const onSprite = { owner: ['game-sprite', () => ({ src, frameSize: 8 })] };
const named = (index) => ({ name: `n${index}` });

/**
 * For each tag: the `values` of each of many, and a `change` to them all. They go in one `holder`, each in an `owner` of
 * its own if it needs one, `beside` another component there. `before` is markup ahead of the holder. Without elements,
 * those that have a `list` are the items of that property of their holder.
 */
export const CASES = {
  'game-object': { values: place, change: { x: 5 } },
  ...Object.fromEntries(
    'box padding row column expanded align grid wrap safe-area scroll'
      .split(' ')
      .map((name) => [`game-${name}`, { ...box, holder: 'game-column' }]),
  ),
  'game-text': { values: text, change: { text: 'Other words' } },
  'game-span': {
    values: () => ({ color: 'red' }),
    change: { color: 'blue' },
    holder: 'game-text',
    content: 'word ',
    list: 'spans',
  },
  'game-sprite': { values: (index) => ({ src: icons[index % 8].src }), change: { tint: 'red' } },
  'game-button': { values: text, change: { text: 'Other' } },
  'game-toggle': {
    values: (index) => ({ ...text(index), type: 'radio', name: `group${index >> 2}` }),
    change: { checked: true },
  },
  'game-slider': { values: (index) => ({ value: index % 100 }), change: { value: 7 } },
  'game-select': { values: () => ({ options: 'a, b, c' }), change: { value: 'b' } },
  'game-bar': { values: (index) => ({ value: (index % 100) / 100 }), change: { value: 0.3 } },
  'game-text-box': field,
  'game-text-area': field,
  'game-dialog': { values: () => ({ width: 50 }), change: { width: 60 } },
  'game-tooltip': { ...onBox, values: text, change: { text: 'Other' } },
  'game-list': { values: () => ({ count: 5, width: 20, height: 20 }), change: { count: 9 } },
  'game-skin': { values: named, change: { name: 'other' } },
  'game-draggable': { ...onBox, values: () => ({ type: 'a' }), change: { type: 'b' } },
  'game-drop-target': { ...onBox, values: () => ({ accepts: 'a' }), change: { accepts: 'b' } },
  'game-action': { values: (index) => ({ ...named(index), keys: 'Space' }), change: { keys: 'KeyA' } },
  'game-axis': { values: (index) => ({ ...named(index), positive: 'Space' }), change: { positive: 'KeyA' } },
  'game-world': { values: () => ({ width: 9, height: 9 }), change: { width: 8 }, child: 'game-camera' },
  'game-camera': {
    values: (index) => ({ ...place(index), viewport: '0 0 0.1 0.1' }),
    change: { zoom: 2 },
    owner: ['game-world', () => ({ width: 9, height: 9 })],
  },
  'game-tilemap': { values: () => ({ src, tileSize: 8, tiles: '0,1\n1,0' }), change: { tiles: '1,1\n0,0' } },
  'game-sprite-animation': {
    ...onSprite,
    values: () => ({ clips: '[{"frames":"0-3"}]' }),
    change: { speed: 2 },
  },
  'game-animation-clip': {
    values: (index) => ({ ...named(index), frames: '0 1' }),
    change: { loop: false },
    holder: 'game-sprite-animation',
    list: 'clips',
  },
  'game-animator': {
    ...onSprite,
    values: () => ({ parameters: '[{"name":"a"}]' }),
    change: { values: '{"a":1}' },
  },
  'game-animator-parameter': {
    values: named,
    change: { value: 2 },
    holder: 'game-animator',
    list: 'parameters',
  },
  'game-animator-state': {
    values: (index) => ({ ...named(index), clip: 'a' }),
    change: { clip: 'b' },
    holder: 'game-animator',
    list: 'states',
  },
  'game-animator-transition': {
    values: () => ({ to: 'a' }),
    change: { exitTime: 2 },
    holder: 'game-animator',
    list: 'transitions',
  },
  'game-audio-source': { values: (index) => ({ group: `n${index}` }), change: { volume: 0.5 } },
  'game-audio-group': { values: named, change: { volume: 0.5 } },
  'game-rigid-body': { ...onBox, values: () => ({ type: 'dynamic' }), change: { gravityScale: 2 } },
  'game-box-collider': { ...onBox, values: () => ({ friction: 0.5 }), change: { size: 8 } },
  'game-circle-collider': { ...onBox, values: () => ({ friction: 0.5 }), change: { radius: 3 } },
  'game-tilemap-collider': {
    owner: ['game-tilemap', (index) => ({ ...place(index), src, tileSize: 8, tiles: '0,1' })],
    holder: 'game-object',
    values: () => ({}),
    change: { solid: '0' },
  },
  'game-joint': {
    ...onBox,
    before: '<game-box id="post" width="8" height="8"><game-rigid-body></game-rigid-body></game-box>',
    beside: ['game-rigid-body', { type: 'dynamic' }],
    values: () => ({ connectedBody: '#post' }),
    change: { length: 9 },
  },
  'game-physics': { ...onBox, values: () => ({ gravity: '0 10' }), change: { gravity: '0 20' } },
};

/** What a holder of items needs around it. */
export const SPRITE = `<game-sprite src="${src}" frame-size="8">`;
export const CLIPS = `<game-sprite-animation clips='[{"name":"a","frames":0},{"name":"b","frames":1}]'></game-sprite-animation>`;
