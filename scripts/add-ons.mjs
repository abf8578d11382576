import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const LIB = resolve('dist/lib');
export const CORE = resolve(LIB, 'components/index.js');

/** A plain script that is an entry and one folder, and takes all else of the kit from the core script. */
export function addOnAt(name, folder, mainExport) {
  const entry = resolve(LIB, `components/${name}.js`);
  const inFolder = readdirSync(resolve(LIB, folder)).filter((file) => file.endsWith('.js'));
  const files = [entry, ...inFolder.map((file) => resolve(LIB, folder, file))];
  const isBorrowed = (id, importer) =>
    id.startsWith('.') && files.includes(importer) && !files.includes(resolve(dirname(importer), id));
  return { name, entry, files, isBorrowed, mainExport };
}

/** Each name that add-ons take from the core, with its module. */
export function borrowedBy(addOns) {
  const borrowed = new Map();
  for (const { files, isBorrowed } of addOns) {
    for (const file of files) {
      for (const [, names, path] of readFileSync(file, 'utf8').matchAll(
        /^import \{([^}]+)\} from ["'](.+)["']/gm,
      )) {
        if (!isBorrowed(path, file)) continue;
        for (const name of names.match(/\w+/g)) borrowed.set(name, resolve(dirname(file), path));
      }
    }
  }
  return borrowed;
}
