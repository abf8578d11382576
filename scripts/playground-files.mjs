import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ID = 'playground-files';

function folder(path, convert) {
  return Object.fromEntries(
    readdirSync(path).map((name) => [name, convert(readFileSync(join(path, name)), name)]),
  );
}

function dataUrl(bytes, name) {
  return `data:image/${name.endsWith('.svg') ? 'svg+xml' : 'png'};base64,${bytes.toString('base64')}`;
}

const script = (name) => readFileSync(`dist/${name}.js`, 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, '');

/** A Rollup plugin. The playground carries its files inside it, as a sandboxed frame or a page on file:// can fetch none. */
export function playgroundFiles() {
  return {
    name: ID,
    resolveId: (id) => (id === ID ? id : null),
    load(id) {
      if (id !== ID) return null;
      const files = {
        examples: folder('demo/examples', String),
        art: folder('demo/art', dataUrl),
        tags: JSON.parse(readFileSync('dist/vscode.html-custom-data.json', 'utf8')).tags,
        coreScript: script('game-elements'),
        physicsScript: script('game-elements-physics'),
        inspectorScript: script('game-elements-inspector'),
      };
      return Object.entries(files)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  };
}
