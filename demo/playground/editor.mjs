import { html } from '@codemirror/lang-html';
import { oneDark } from '@codemirror/theme-one-dark';
import { basicSetup, EditorView } from 'codemirror';
import { tags } from 'playground-files';

const extraTags = Object.fromEntries(
  tags.map(({ name, attributes }) => {
    const entries = attributes.map((attribute) => [
      attribute.name,
      attribute.values?.map((value) => value.name) ?? null,
    ]);
    return [name, { attrs: Object.fromEntries(entries) }];
  }),
);

/** An HTML editor that completes the kit's tags, attributes and keywords. */
export function createEditor(parent, changed) {
  const view = new EditorView({
    parent,
    extensions: [
      basicSetup,
      html({ extraTags }),
      oneDark,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Markup', tabindex: 0 }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && changed()),
    ],
  });
  return {
    get text() {
      return view.state.doc.toString();
    },
    /** Undo brings the old text back. */
    set text(text) {
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        selection: { anchor: 0 },
        scrollIntoView: true,
      });
    },
  };
}
