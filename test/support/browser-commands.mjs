import { lacks } from './drivers/abilities.mjs';
import { browserName } from './drivers/launch.mjs';

function flatten(node) {
  return [{ role: node.role, name: node.name }, ...(node.children ?? []).flatMap(flatten)];
}

const PLAIN_ROLES = /^(RootWebArea|generic|none|StaticText|InlineTextBox|paragraph|form|LabelText)$/;

/** Each node that has a role of interest, as one line: its role, name, value and states. */
function controlsIn({ role, name, value, children = [], ...states }) {
  const { description } = states;
  const flags = ['checked', 'disabled', 'expanded', 'selected', 'modal', 'multiline'].filter(
    (state) => states[state],
  );
  const line = [
    role,
    `"${name}"`,
    ...(value === undefined ? [] : [value]),
    ...flags,
    ...(description ? [`(${description})`] : []),
  ].join(' ');
  return [...(PLAIN_ROLES.test(role) ? [] : [line]), ...children.flatMap(controlsIn)];
}

async function send(page, method, parameters) {
  page.inputClient ??= await page.createCDPSession();
  await page.inputClient.send(method, parameters);
}

/** As in Chromium's protocol: a start lists every finger that is down, and an end those that lift, or none for all. */
async function touchByActions(page, { type, points }) {
  const fingers = (page.fingers ??= new Map());
  for (const { x, y, id = 0 } of points) {
    if (type === 'touchMove') await fingers.get(id).move(x, y);
    if (type === 'touchStart' && !fingers.has(id)) fingers.set(id, await page.touchscreen.touchStart(x, y));
  }
  if (type !== 'touchEnd') return;
  for (const id of points.length > 0 ? points.map((point) => point.id) : [...fingers.keys()]) {
    await fingers.get(id).end();
    fingers.delete(id);
  }
}

/** The ability that a command needs, where that is not its own name. */
const NEEDS = {
  'accessibility-tree': 'accessibility',
  'accessible-controls': 'accessibility',
  'reduce-motion': 'media',
  'safe-area': 'media',
  compose: 'ime',
  'insert-text': 'ime',
  'composing-key': 'ime',
};

const commands = {
  needs: () => true,
  gc: (page) => send(page, 'HeapProfiler.collectGarbage'),
  // Emulation tells media queries of a new ratio only when the size changes too.
  'pixel-ratio': (page, ratio) =>
    page.setViewport({ width: 800, height: 596 + 4 * ratio, deviceScaleFactor: ratio }),
  'accessibility-tree': async (page) =>
    flatten(await page.accessibility.snapshot({ interestingOnly: false })),
  'accessible-controls': async (page) =>
    controlsIn(await page.accessibility.snapshot({ interestingOnly: false })),
  touch: (page, { type, points }) =>
    browserName === 'chromium'
      ? send(page, 'Input.dispatchTouchEvent', { type, touchPoints: points })
      : touchByActions(page, { type, points }),
  'reduce-motion': (page, value) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]),
  'safe-area': (page, insets) => send(page, 'Emulation.setSafeAreaInsetsOverride', { insets }),
  compose: (page, text) =>
    send(page, 'Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length }),
  'insert-text': (page, text) => send(page, 'Input.insertText', { text }),
  'composing-key': (page, key) =>
    send(page, 'Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 }),
  async wheel(page, { x, y, deltaY }) {
    await page.mouse.move(x, y);
    await page.mouse.wheel({ deltaY });
  },
};

/** What tests need of the browser beyond the runner's own commands. */
export function browserCommands() {
  return {
    name: 'browser-commands',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(commands, command)) return undefined;
      if (lacks(command === 'needs' ? payload : (NEEDS[command] ?? command))) return { isLacking: true };
      return (await commands[command](session.browser.getPage(session.id), payload)) ?? true;
    },
  };
}
