import { art, coreScript, inspectorScript, physicsScript } from 'playground-files';

const script = (code) => `<script>${code}</script>`;

function withArtInside(markup) {
  return markup.replace(/(?<=["'(`])art\/([\w-]+\.\w+)/g, (address, name) =>
    Object.hasOwn(art, name) ? art[name] : address,
  );
}

function pageOf(markup, firstScripts = [], lastScripts = []) {
  const usesPhysics = /rigid-?body|collider|joint|game-physics|raycast/i.test(markup);
  const scripts = [...firstScripts, coreScript, ...(usesPhysics ? [physicsScript] : []), ...lastScripts];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Made with game-elements</title>
<style>
  html, body { height: 100%; margin: 0; background: #0f1224; color: #f4f2ff; font-family: system-ui, sans-serif; }
</style>
${scripts.map(script).join('\n')}

${markup}`;
}

/** A whole page that needs no other file. */
export const downloadOf = (markup) => pageOf(withArtInside(markup));

// These two are turned into text, and run in the frame.
function passErrorsUp() {
  const tell = (message) => parent.postMessage(String(message), '*');
  const log = console.error;
  console.error = (...parts) => {
    tell(parts.filter((part) => !(part instanceof Node)).join(' '));
    log(...parts);
  };
  addEventListener('error', ({ message }) => tell(message));
  addEventListener('unhandledrejection', ({ reason }) => tell(reason));
}

function dockInspector(isShown) {
  const inspector = document.createElement('game-inspector');
  const height = 'min(60%, max(44%, 400px))';
  inspector.style.cssText = `position: fixed; inset: auto 0 0; height: ${height}`;
  function show(isWanted) {
    document.documentElement.style.overflow = 'hidden';
    Object.assign(document.body.style, {
      overflow: 'auto',
      height: isWanted ? `calc(100% - ${height})` : '',
    });
    if (isWanted) document.body.append(inspector);
    else inspector.remove();
  }
  addEventListener('DOMContentLoaded', () => show(isShown));
  addEventListener('message', ({ source, data }) => source === parent && show(data.hasInspector));
}

export function previewOf(markup, hasInspector) {
  // A sandboxed frame can load nothing from file://.
  const shown = location.protocol === 'file:' ? withArtInside(markup) : markup;
  return pageOf(shown, [`(${passErrorsUp})()`], [inspectorScript, `(${dockInspector})(${hasInspector})`]);
}
