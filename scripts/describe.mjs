// Writes what editors read of the built kit. With --reference, it writes the reference page too.
import { writeFileSync } from 'node:fs';
import { editorDataOf } from './describe/editor-data.mjs';
import { describeElements } from './describe/elements.mjs';
import { litTypesOf } from './describe/lit-types.mjs';
import { manifestOf } from './describe/manifest.mjs';
import { referencePageOf } from './describe/reference-page.mjs';

const elements = await describeElements();
writeFileSync('dist/custom-elements.json', JSON.stringify(manifestOf(elements)));
writeFileSync('dist/vscode.html-custom-data.json', JSON.stringify(editorDataOf(elements)));
writeFileSync('dist/lib/components/frameworks/lit.d.ts', litTypesOf(elements));
if (process.argv.includes('--reference')) writeFileSync('docs/reference.md', referencePageOf(elements));
