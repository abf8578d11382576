import { shortestText } from '../../dist/lib/components/inspector/value-text.js';
import { kitTags } from '../../dist/lib/components/linking.js';
import { stringKind } from '../../dist/lib/src/properties/word-kinds.js';
import { describeClass, describeMembers } from './doc-comments.mjs';

/** A class and its named ancestors, outermost last. */
function lineageOf(type) {
  if (type.name === 'Model') return [];
  return [...(type.name === '' ? [] : [type]), ...lineageOf(Object.getPrototypeOf(type))];
}

function describeAttribute(tag, property, member, lineage) {
  const { name, attribute, kind, defaultValue } = property;
  if (member === undefined) throw new Error(`The row "${name}" of <${tag}> has no doc comment.`);
  return {
    name: attribute,
    field: name,
    description: member.description,
    type: member.type,
    kind,
    default: shortestText(kind, defaultValue),
    declaredIn: lineage.findLast((type) => type.table.byName.get(name) === property)?.name,
  };
}

/** The inspector is an ordinary Lit element, and mirrors no class. */
function propertiesOf({ mirrored, elementProperties }) {
  return (
    mirrored?.values() ??
    [...elementProperties.keys()].map((name) => ({ name, attribute: name, kind: stringKind }))
  );
}

function describeElement(tag, entry) {
  const elementClass = customElements.get(tag);
  const lineage = elementClass.modelClass ? lineageOf(elementClass.modelClass) : [];
  const className = (lineage[0] ?? elementClass).name;
  const members = describeMembers(tag);
  const attributes = [...propertiesOf(elementClass)].map((property) =>
    describeAttribute(tag, property, members.get(property.name), lineage),
  );
  for (const { field } of attributes) members.delete(field);
  return {
    tag,
    entry,
    className,
    ancestors: lineage.slice(1).map(({ name }) => name),
    description: describeClass(tag === 'game-canvas' ? 'HostElement' : className).description,
    attributes,
    members: [...members.values()],
    events: lineage.flatMap(({ name }) =>
      describeClass(name).events.map((event) => ({ ...event, declaredIn: name })),
    ),
  };
}

/** Every tag of the built kit: the rows of its property table, with their doc comments. */
export async function describeElements() {
  const elements = new Map([['game-canvas']]);
  for (const entry of ['game-elements', 'game-elements/physics']) {
    await import(entry);
    for (const tag of kitTags) if (!elements.get(tag)) elements.set(tag, describeElement(tag, entry));
  }
  await import('game-elements/inspector');
  return [...elements.values(), describeElement('game-inspector', 'game-elements/inspector')];
}
