import { examples } from 'playground-files';
import { createEditor } from './editor.mjs';
import { hashFor, holdsMarkup, markupIn } from './link.mjs';
import { downloadOf, previewOf } from './pages.mjs';

const MILLISECONDS_AFTER_TYPING = 400;
const MOST_ERRORS = 50;

const [chooser, hasInspector, errors, status] = ['example', 'inspect', 'errors', 'status'].map((id) =>
  document.getElementById(id),
);
let frame = document.querySelector('iframe');
let timer;

const editor = createEditor(document.getElementById('editor'), () => {
  clearTimeout(timer);
  timer = setTimeout(() => {
    run();
    keepInAddress().catch(tell);
  }, MILLISECONDS_AFTER_TYPING);
});

function tell(news) {
  status.textContent = news.message ?? news;
}

/** A new frame each time, so that the browser's history stays the user's and an old page can report nothing more. */
function run() {
  const next = Object.assign(frame.cloneNode(), { srcdoc: previewOf(editor.text, hasInspector.checked) });
  errors.replaceChildren();
  frame.replaceWith((frame = next));
}

function show(markup) {
  editor.text = markup;
  clearTimeout(timer);
  chooser.value = Object.keys(examples).find((name) => examples[name] === markup) ?? '';
  run();
}

async function keepInAddress() {
  const { text } = editor;
  const hash = await hashFor(text);
  if (text === editor.text) history.replaceState(null, '', hash);
  if (text !== examples[chooser.value]) chooser.value = '';
  tell('');
}

async function copyLink() {
  await keepInAddress();
  await navigator.clipboard.writeText(location.href);
  tell('The link is copied.');
}

function download() {
  const file = new Blob([downloadOf(editor.text)], { type: 'text/html' });
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: 'game.html',
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function openAddress() {
  tell('');
  const linked = holdsMarkup(location.hash) ? await markupIn(location.hash).catch(tell) : undefined;
  show(linked ?? (editor.text || Object.values(examples)[0]));
}

for (const [name, markup] of Object.entries(examples))
  chooser.add(new Option(/<!-- (.*?)[:.]/.exec(markup)[1], name));
chooser.addEventListener('change', () => {
  show(examples[chooser.value]);
  keepInAddress().catch(tell);
});
hasInspector.addEventListener('change', () =>
  frame.contentWindow.postMessage({ hasInspector: hasInspector.checked }, '*'),
);
document.getElementById('restart').addEventListener('click', run);
document.getElementById('download').addEventListener('click', download);
document
  .getElementById('share')
  .addEventListener('click', () =>
    copyLink().catch((error) =>
      tell(error instanceof RangeError ? error : 'Copy the link from the address bar.'),
    ),
  );
addEventListener('message', ({ source, data }) => {
  if (source === frame.contentWindow && typeof data === 'string' && errors.childElementCount < MOST_ERRORS)
    errors.append(Object.assign(document.createElement('p'), { textContent: data.slice(0, 1000) }));
});
addEventListener('hashchange', openAddress);
openAddress();
