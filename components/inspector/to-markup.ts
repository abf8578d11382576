import { Skin } from '../../src/controls/skin.ts';
import { Widget } from '../../src/controls/widget.ts';
import type { TextSpan } from '../../src/objects/text/spans.ts';
import { Blueprint } from '../../src/prefabs/blueprint.ts';
import { capture } from '../../src/prefabs/capture.ts';
import { savedNameOf } from '../../src/prefabs/file-writer.ts';
import { Model, VIEW, type ModelClass } from '../../src/properties/model.ts';
import type { Property } from '../../src/properties/property.ts';
import { itemTypeOf, RECORDS_KIND } from '../../src/properties/records-kind.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { findByUuid } from '../../src/scene/identity.ts';
import { presenceOf } from '../controls/presence.ts';
import type { MirrorClass } from '../mirror-element.ts';
import { elementIdOf } from './labels.ts';
import { shortestText } from './value-text.ts';

type Value = readonly [Property, unknown];

/** Text that HTML's collapsing of white space leaves as it is. */
const SURVIVES_AS_CONTENT = /^[^ \t\n\r\f]+( [^ \t\n\r\f]+)*$/;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };

function escape(text: string): string {
  return text.replace(/[&<"\r\n]/g, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`);
}

function attribute(name: string, text: string): string {
  const quoted =
    text.includes('"') && !text.includes("'")
      ? `'${escape(text).replaceAll('&quot;', '"')}'`
      : `"${escape(text)}"`;
  return ` ${name}=${quoted}`;
}

function attributeFor([{ attribute: name, kind, declaration }, value]: Value): string {
  if (value === undefined || (declaration.html && value === false)) return '';
  return value === true ? ` ${name}` : attribute(name, shortestText(kind, value));
}

function plainContentOf([{ kind }, value]: Value): string | undefined {
  const [span, ...others] = kind.name === 'spans' && value ? (value as readonly TextSpan[]) : [];
  const isPlain = span && others.length === 0 && Object.keys(span).length === 1;
  return isPlain && SURVIVES_AS_CONTENT.test(span.text) ? escape(span.text) : undefined;
}

function itemLines(type: ModelClass, record: Record<string, unknown>): string[] {
  const values = type.table.all
    .map((property): Value => [property, record[property.name]])
    .filter(
      ([{ kind, defaultValue }, value]) => shortestText(kind, value) !== shortestText(kind, defaultValue),
    );
  return elementLines(type.typeName, '', values, []);
}

/** Lists of records become child elements, and plain words become content. */
function elementLines(
  tag: string,
  extras: string,
  values: readonly Value[],
  children: readonly string[],
): string[] {
  const lists = values.filter(([{ kind }]) => kind.name === RECORDS_KIND);
  const words = values.find(plainContentOf);
  const attributes = values.filter((value) => value !== words && !lists.includes(value)).map(attributeFor);
  const items = lists.flatMap(([property, records]) =>
    (records as Record<string, unknown>[]).flatMap((record) => itemLines(itemTypeOf(property), record)),
  );
  const opening = `<${tag}${extras}${attributes.join('')}>${(words && plainContentOf(words)) ?? ''}`;
  const inner = [...items, ...children].map((line) => `  ${line}`);
  return inner.length === 0 ? [`${opening}</${tag}>`] : [opening, ...inner, `</${tag}>`];
}

function modelOf(link: unknown): Model | undefined {
  const uuid = link instanceof Blueprint ? link.uuid : link;
  return link instanceof Model ? link : findByUuid(uuid as string, () => true);
}

/** What is pointed at needs an id, even if it has no element. */
function idOf(blueprint: Blueprint): string {
  const model = modelOf(blueprint);
  return (model && elementIdOf(model)) || (blueprint.isTarget ? `part-${blueprint.uuid!.slice(0, 8)}` : '');
}

function referenceText(link: unknown): string {
  if (typeof link === 'string') return link;
  const id = link instanceof Blueprint ? idOf(link) : elementIdOf(link as Model);
  return id === '' ? (link as GameObject).uuid : `#${id}`;
}

/** What its element has that the engine does not know of, such as `data-*` and `onclick`. */
function otherAttributesOf(model: Model, element: Element): string[] {
  const { mirrored } = element.constructor as MirrorClass;
  const presence = model instanceof Widget ? presenceOf(model) : undefined;
  const isOther = (name: string): boolean => name !== 'id' && !mirrored.has(name) && !presence?.wrote(name);
  // A skin's other attributes are its values.
  const names = element
    .getAttributeNames()
    .filter((name) => (model instanceof Skin ? name.startsWith('data-') : isOther(name)));
  return names.map((name) => attribute(name, element.getAttribute(name)!));
}

function linesOf(blueprint: Blueprint, settings: readonly Value[] = []): string[] {
  const tag = savedNameOf(blueprint);
  if (tag === undefined)
    return [`<!-- Left out: an instance of ${escape(blueprint.type.name)}, which has no tag. -->`];
  const model = modelOf(blueprint);
  const element = model?.[VIEW] as Element | undefined;
  const id = idOf(blueprint);
  const extras = [
    id && attribute('id', id),
    ...(element ? otherAttributesOf(model!, element) : []),
    ...blueprint.references.map(([property, link]) =>
      link === undefined ? '' : attribute(property.attribute, referenceText(link)),
    ),
  ];
  const hasText = blueprint.values.some(([{ name }, value]) => name === 'text' && value !== undefined);
  const values = blueprint.values.filter(([{ kind }]) => !(hasText && kind.name === 'spans'));
  const template = element?.querySelector(':scope > template');
  // What a class's own code makes, it will make again.
  const parts = [...blueprint.components, ...blueprint.children].filter(({ key }) => key === undefined);
  const inner = [...(template ? [template.outerHTML] : []), ...parts.flatMap((part) => linesOf(part))];
  return elementLines(tag, extras.join(''), [...settings, ...values], inner);
}

/** Markup for an object as it is now. `settings` are its host's, if it is a game. */
export function toMarkup(object: GameObject, settings: readonly Value[] = []): string {
  return linesOf(capture(object), settings).join('\n');
}
