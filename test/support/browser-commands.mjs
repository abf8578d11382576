function flatten(node) {
  return [{ role: node.role, name: node.name }, ...(node.children ?? []).flatMap(flatten)];
}

const commands = {
  // Emulation tells media queries of a new ratio only when the size changes too.
  'pixel-ratio': (page, ratio) =>
    page.setViewport({ width: 800, height: 596 + 4 * ratio, deviceScaleFactor: ratio }),
  'accessibility-tree': async (page) =>
    flatten(await page.accessibility.snapshot({ interestingOnly: false })),
  async touch(page, { type, points }) {
    page.touchClient ??= await page.createCDPSession();
    await page.touchClient.send('Input.dispatchTouchEvent', { type, touchPoints: points });
  },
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
      return (await commands[command](session.browser.getPage(session.id), payload)) ?? true;
    },
  };
}
