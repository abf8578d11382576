function attributeEntry({ name, description, kind, default: text }) {
  const value = `${description}\n\nTakes ${kind.expected}.${text === '' ? '' : ` The default is \`${text}\`.`}`;
  // The set "v" has an editor complete the name with no value.
  const isBare = kind.name === 'boolean' && text === 'false';
  return {
    name,
    description: { kind: 'markdown', value },
    ...(isBare ? { valueSet: 'v' } : { values: kind.words?.map((word) => ({ name: word })) }),
  };
}

/** VS Code's custom data for HTML. */
export function editorDataOf(elements) {
  const tags = elements.map(({ tag, description, attributes }) => ({
    name: tag,
    description: { kind: 'markdown', value: description },
    attributes: attributes.map(attributeEntry),
  }));
  return { version: 1.1, tags };
}
