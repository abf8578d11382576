import { describeClass } from './doc-comments.mjs';

const INTRODUCTION = `# Element reference

\`npm run reference\` writes this page from the property tables. Each attribute is also a property, in camel case, of the
element and of its engine class. [Elements](elements.md#values) says how each kind of value is written. A control's
[look](controls.md#the-look) lends it other values than these defaults, such as a padding and colours.`;

/** The classes that have no tag of their own. */
const GROUPS = {
  Widget: 'Every widget',
  Control: 'Every control',
  TextField: 'Every text field',
  Component: 'Every component',
  Collider: 'Every collider',
};

const code = (text) => `\`${text}\``;

function table(headings, rows) {
  const lines = [headings, headings.map(() => '-'), ...rows];
  const text = lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
  return rows.length === 0 ? [] : [text.join('\n')];
}

function attributeRow({ name, kind, default: text, description }) {
  const takes = kind.name === 'keyword' ? kind.words.map(code).join(', ') : kind.name;
  return [code(name), takes, text && code(text), description];
}

function memberRow({ name, parameters, description }) {
  const list = parameters?.map((parameter) => parameter.name + (parameter.optional ? '?' : ''));
  return [code(list ? `${name}(${list.join(', ')})` : name), description];
}

/** A section lists what its class adds, and links to that of the class it extends. */
function sectionsOf(elements) {
  const groups = Object.entries(GROUPS).map(([className, title]) => {
    const heir = elements.find(({ ancestors }) => ancestors.includes(className));
    const ancestors = heir.ancestors.slice(heir.ancestors.indexOf(className) + 1);
    const attributes = heir.attributes.filter(({ declaredIn }) => declaredIn === className);
    return { ...describeClass(className), className, title, ancestors, attributes, members: [] };
  });
  return [...elements.map((element) => ({ ...element, title: code(`<${element.tag}>`) })), ...groups];
}

function introduce({ tag, className, entry, description }, base) {
  const anchor = base?.title.replace(/[`<>]/g, '').replaceAll(' ', '-').toLowerCase();
  return [
    description,
    tag && `Its class is ${code(className)}${entry === 'game-elements' ? '' : `, in ${code(entry)}`}.`,
    base && `It has all that [${base.title.replace('Every', 'every')}](#${anchor}) has.`,
  ];
}

function renderSection(section, sections) {
  const { title, tag, ancestors, attributes, members, events } = section;
  // The host has only some of an object's rows.
  const bases =
    tag === 'game-canvas'
      ? []
      : ancestors.flatMap((name) => sections.filter(({ className }) => className === name));
  const isOwn = ({ declaredIn }) => !bases.some(({ className }) => className === declaredIn);
  const isOwnMember = ({ name }) =>
    !bases.some((base) => base.members.some((member) => member.name === name));
  return [
    `## ${title}`,
    introduce(section, bases[0]).filter(Boolean).join(' '),
    ...table(['Attribute', 'Takes', 'Default', 'Meaning'], attributes.filter(isOwn).map(attributeRow)),
    ...table(['Member', 'Meaning'], members.filter(isOwnMember).map(memberRow)),
    ...table(
      ['Event', 'Meaning'],
      events.filter(isOwn).map(({ name, description }) => [code(name), description]),
    ),
  ];
}

/** docs/reference.md. */
export function referencePageOf(elements) {
  const sections = sectionsOf(elements);
  return `${[INTRODUCTION, ...sections.flatMap((section) => renderSection(section, sections))].join('\n\n')}\n`;
}
