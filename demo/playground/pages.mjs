import { art, coreScript, inspectorScript, physicsScript } from 'playground-files';

const script = (code) => `<script>${code}</script>`;

function withArtInside(markup) {
  return markup.replace(/(?<=["'(`])art\/([\w-]+\.\w+)/g, (address, name) =>
    Object.hasOwn(art, name) ? art[name] : address,
  );
}

/** A whole page that needs no other file. */
export function pageOf(markup, firstScripts = [], lastScripts = []) {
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

${withArtInside(markup)}`;
}

// These two are turned into text, and run in the frame.
function passErrorsUp() {
  const tell = (message) => parent.postMessage(String(message), '*');
  const log = console.error;
  console.error = (message, ...rest) => {
    tell(message);
    log(message, ...rest);
  };
  addEventListener('error', ({ message }) => tell(message));
  addEventListener('unhandledrejection', ({ reason }) => tell(reason));
}

function dockInspector() {
  addEventListener('DOMContentLoaded', () => {
    const inspector = document.createElement('game-inspector');
    inspector.style.cssText = 'position: fixed; inset: auto 0 0; height: 44%';
    document.documentElement.style.overflow = 'hidden';
    document.body.style.cssText += 'height: 56%; overflow: auto';
    document.body.append(inspector);
  });
}

export function previewOf(markup, hasInspector) {
  return pageOf(
    markup,
    [`(${passErrorsUp})()`],
    hasInspector ? [inspectorScript, `(${dockInspector})()`] : [],
  );
}
