const MODULES = {
  'game-elements': 'dist/lib/components/index.js',
  'game-elements/physics': 'dist/lib/components/physics.js',
  'game-elements/inspector': 'dist/lib/components/inspector.js',
};

export function attributeType({ name, words }) {
  if (name === 'keyword') return words.map((word) => `'${word}'`).join(' | ');
  return name === 'boolean' ? name : 'string';
}

function attributeEntry({ name, field, description, kind, default: text }) {
  return {
    name,
    fieldName: field,
    description,
    type: { text: attributeType(kind) },
    default: text || undefined,
  };
}

function memberEntry({ name, description, type, parameters }) {
  if (parameters === undefined) return { kind: 'field', name, description, type: { text: type } };
  const typed = parameters.map((parameter) => ({ ...parameter, type: { text: parameter.type } }));
  return { kind: 'method', name, description, parameters: typed, return: { type: { text: type } } };
}

const elementName = ({ className }) => `${className}Element`;

function declaration(element) {
  const { tag, description, attributes, members, events } = element;
  return {
    kind: 'class',
    customElement: true,
    name: elementName(element),
    tagName: tag,
    description,
    attributes: attributes.map(attributeEntry),
    members: [
      ...attributes.map((row) => ({ ...memberEntry({ ...row, name: row.field }), attribute: row.name })),
      ...members.map(memberEntry),
    ],
    events: events.map(({ name, description, type }) => ({ name, description, type: { text: type } })),
  };
}

/** The Custom Elements Manifest. */
export function manifestOf(elements) {
  const modules = Object.entries(MODULES).map(([entry, path]) => {
    const own = elements.filter((element) => element.entry === entry);
    return {
      kind: 'javascript-module',
      path,
      declarations: own.map(declaration),
      exports: own.map((element) => ({
        kind: 'custom-element-definition',
        name: element.tag,
        declaration: { name: elementName(element), module: path },
      })),
    };
  });
  return { schemaVersion: '2.1.0', modules };
}
