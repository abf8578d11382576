const BUTTONS = { left: 0, middle: 1, right: 2 };

/** WebDriver's code points for the keys that are no character. */
const KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
  '\n': '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Alt: '\ue00a',
  Escape: '\ue00c',
  Space: '\ue00d',
  PageUp: '\ue00e',
  PageDown: '\ue00f',
  End: '\ue010',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
  Delete: '\ue017',
};

const keyOf = (name) => KEYS[name] ?? (/^(Key|Digit).$/.test(name) ? name.at(-1).toLowerCase() : name);

/** Puppeteer's `keyboard`, over WebDriver. */
export function keyboardOf(send) {
  const perform = (...steps) =>
    send('POST', '/actions', {
      actions: [
        { id: 'keys', type: 'key', actions: steps.map(([type, name]) => ({ type, value: keyOf(name) })) },
      ],
    });
  const press = (name) => perform(['keyDown', name], ['keyUp', name]);
  return {
    down: (name) => perform(['keyDown', name]),
    up: (name) => perform(['keyUp', name]),
    press,
    async type(text) {
      for (const character of text) await press(character);
    },
  };
}

/** Puppeteer's `mouse`, over WebDriver. */
export function mouseOf(send) {
  let at = { x: 0, y: 0 };
  // The driver scrolls by the difference from the last action's delta.
  let scrolled = 0;
  const perform = (...actions) =>
    send('POST', '/actions', { actions: [{ id: 'mouse', type: 'pointer', actions }] });
  const mouse = {
    async move(x, y, { steps = 1 } = {}) {
      const from = at;
      for (let step = 1; step <= steps; step++) {
        at = {
          x: Math.round(from.x + ((x - from.x) * step) / steps),
          y: Math.round(from.y + ((y - from.y) * step) / steps),
        };
        await perform({ type: 'pointerMove', duration: 0, ...at });
      }
    },
    down: ({ button = 'left' } = {}) => perform({ type: 'pointerDown', button: BUTTONS[button] }),
    up: ({ button = 'left' } = {}) => perform({ type: 'pointerUp', button: BUTTONS[button] }),
    async click(x, y, options) {
      await mouse.move(x, y);
      await mouse.down(options);
      await mouse.up(options);
    },
    wheel: ({ deltaY }) =>
      send('POST', '/actions', {
        actions: [
          {
            id: 'wheel',
            type: 'wheel',
            actions: [{ type: 'scroll', ...at, deltaX: 0, deltaY: (scrolled += deltaY) }],
          },
        ],
      }),
    async reset() {
      await send('DELETE', '/actions');
      scrolled = 0;
      await mouse.move(0, 0);
    },
  };
  return mouse;
}
