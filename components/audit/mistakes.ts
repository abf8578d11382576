import { FlexLayout } from '../../src/layout/flex-layout.ts';
import { WrapLayout } from '../../src/layout/wrap-layout.ts';
import { Expanded } from '../../src/objects/expanded.ts';
import { registeredTypes } from '../../src/prefabs/registry.ts';
import { quote } from '../../src/properties/kind.ts';
import { classOf, type Model, type ModelClass } from '../../src/properties/model.ts';
import { nearMiss } from '../../src/properties/near-miss.ts';
import { Item, itemTypeOf, RECORDS_KIND } from '../../src/properties/records-kind.ts';
import { listChoices } from '../../src/properties/word-kinds.ts';
import { Component } from '../../src/scene/component.ts';
import { GameObject } from '../../src/scene/game-object.ts';
import { Game } from '../../src/scene/game.ts';
import { EXISTING_TARGET, REFERENCE_KIND, type Reference } from '../../src/scene/reference.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { spaceOf } from '../../src/scene/views.ts';
import { isKit, LINKED_TO, MODEL, SHOWS_TEXT } from '../element-keys.ts';
import { flatParent } from '../flat-tree.ts';
import { kitParentOf, kitTags } from '../linking.ts';
import { attributeMistakes } from './attribute-mistakes.ts';

const tagsOf = (names: string): string[] => names.split(/\s+/).map((name) => `game-${name}`);
/** The tags that `game-elements/layout` leaves out. */
export const FULL_ENTRY_TAGS =
  tagsOf(`text span sprite scroll action axis button toggle slider select bar dialog text-box text-area
  world camera tilemap sprite-animation animation-clip animator animator-parameter animator-state animator-transition
  audio-source audio-group list tooltip skin draggable drop-target`);
export const PHYSICS_TAGS = tagsOf('rigid-body box-collider circle-collider tilemap-collider joint physics');
const HTML_ADVICE = new Map([
  ...['img', 'svg', 'video', 'canvas'].map((tag) => [tag, 'Use <game-sprite src="…">.'] as const),
  ['button', 'Use <game-button>.'],
  ['input', 'Use <game-text-box>, <game-toggle> or <game-slider>.'],
  ['select', 'Use <game-select>.'],
  ['textarea', 'Use <game-text-area>.'],
  ['progress', 'Use <game-bar>.'],
  ['dialog', 'Use <game-dialog>.'],
  ['audio', 'Use <game-audio-source>.'],
  ...['iframe', 'game-inspector'].map((tag) => [tag, 'Put it outside the <game-canvas>.'] as const),
]);

type Mistake = [element: Element, message: string];

function modelOf(element: Element): Model {
  return Reflect.get(element, MODEL) as Model;
}

function isUndefinedTag(element: Element): boolean {
  return element.localName.includes('-') && !element.matches(':defined');
}

function tagMistake(element: Element): string | undefined {
  const tag = element.localName;
  if (tag === 'game-variant')
    return element.closest('game-skin')
      ? undefined
      : '<game-variant> does nothing here. Put it in a <game-skin>.';
  if (tag === 'game-option' && isUndefinedTag(element))
    return '<game-option> is not a defined tag. Use <option>.';
  if (isUndefinedTag(element) && FULL_ENTRY_TAGS.includes(tag)) {
    return `<${tag}> is not in game-elements/layout. Import game-elements, or load game-elements.js.`;
  }
  const advice = HTML_ADVICE.get(tag);
  if (advice !== undefined) return `<${tag}> is not drawn in a game. ${advice}`;
  if (isUndefinedTag(element) && PHYSICS_TAGS.includes(tag))
    return `<${tag}> needs physics. Import game-elements/physics, or load game-elements-physics.js.`;
  if (isUndefinedTag(element) || element instanceof HTMLUnknownElement) {
    // Without the prefix that they share, or every short tag would be near every other.
    const names = new Map(
      [...kitTags, ...FULL_ENTRY_TAGS, ...PHYSICS_TAGS].map((known) => [known.replace(/^game-/, ''), known]),
    );
    const meant =
      names.get(nearMiss(tag.replace(/^game[-_]?/, ''), names.keys()) ?? '') ?? nearPrefix(tag, names);
    if (meant !== undefined && meant !== tag)
      return `<${tag}> is not a defined tag. Did you mean <${meant}>?`;
  }
  const holder = element.hasAttribute('hidden') && element.firstElementChild && kitParentOf(element);
  if (holder && !(SHOWS_TEXT in holder))
    return `<${tag}> hidden does not hide a game's objects. Use a <game-object>.`;
  return undefined;
}

/** For a slip in the prefix itself, as in `gmae-row`. */
function nearPrefix(tag: string, names: ReadonlyMap<string, string>): string | undefined {
  const [prefix, ...rest] = tag.split('-');
  return nearMiss(prefix, ['game']) && names.get(rest.join('-'));
}

function placeMistake(element: Element): string | undefined {
  const model = modelOf(element);
  const parent = kitParentOf(element);
  const tag = `<${element.localName}>`;
  if (model instanceof Game) return parent ? `${tag} cannot be inside another game. Move it out.` : undefined;
  if (!parent) return isRendered(element) ? strayMistake(element) : undefined;

  const holder = modelOf(parent);
  if (SHOWS_TEXT in element && !(model instanceof GameObject)) {
    return SHOWS_TEXT in parent ? undefined : `${tag} shows nothing here. Put it inside a <game-text>.`;
  }
  if (model instanceof Item) {
    const takes = (type: ModelClass): boolean =>
      type.table.ofKind(RECORDS_KIND).some((row) => model instanceof itemTypeOf(row));
    const homes = [...registeredTypes()].filter(([, type]) => takes(type)).map(([name]) => `<${name}>`);
    return takes(classOf(holder))
      ? undefined
      : `${tag} does nothing inside <${parent.localName}>. Put it in ${listChoices(homes)}.`;
  }
  if (!(holder instanceof GameObject)) {
    return `${tag} does nothing inside <${parent.localName}>. Move it into an object, such as <game-box>.`;
  }
  if (model instanceof Component && Reflect.get(element, LINKED_TO) === null) {
    return `${tag} is ignored: <${parent.localName}> has one already. Remove one of them.`;
  }
  if (
    model instanceof GameObject &&
    model[NODE].extras.lens &&
    !model[NODE].find(({ owner }) => 'worldToScreen' in owner)
  )
    return `${tag} is not drawn without a camera. Put a <game-camera> in it.`;
  if (model instanceof GameObject && 'worldToScreen' in model && !spaceOf(model[NODE]).extras.lens)
    return `${tag} shows nothing here. Put it in a <game-world>.`;
  if (!(model instanceof GameObject) || model.pin !== undefined) return undefined;
  const { algorithm } = holder[NODE];
  if (algorithm instanceof FlexLayout) return undefined;
  const fix = `works only directly inside a <game-row> or <game-column>, but its parent is <${parent.localName}>. Put one around it.`;
  if (model instanceof Expanded) return `${tag} ${fix}`;
  if (element.hasAttribute('flex')) return `${tag} flex ${fix}`;
  return element.hasAttribute('align-self') && !(algorithm instanceof WrapLayout)
    ? `${tag} align-self ${fix}`
    : undefined;
}

/** False for what no slot takes, which its user is hiding on purpose. */
function isRendered(element: Element): boolean {
  const parent = flatParent(element);
  return parent === null ? element === element.ownerDocument.documentElement : isRendered(parent);
}

function strayMistake(element: Element): string {
  let above = flatParent(element);
  while (above !== null && !isUndefinedTag(above)) above = flatParent(above);
  const cause = above && tagMistake(above);
  return `<${element.localName}> is not inside a <game-canvas>, so nothing draws it. ${cause ?? 'Move it into one.'}`;
}

function referenceMistakes(element: Element): string[] {
  const model = modelOf(element);
  const { stage } = (model instanceof Component ? model.owner : (model as Partial<GameObject>))?.[NODE] ?? {};
  if (stage === undefined) return [];
  return classOf(model)
    .table.ofKind(REFERENCE_KIND)
    .flatMap((property) => {
      const reference = property.get(model) as Reference;
      if (typeof reference.link !== 'string' || reference.linked() !== undefined) return [];
      return [property.complaint(model, reference.link, EXISTING_TARGET)];
    });
}

function textMistake(node: Text): Mistake[] {
  const words = node.data.trim();
  const holder = words === '' ? null : kitParentOf(node);
  const parent = flatParent(node);
  // An undefined tag may yet turn its text into something, and is reported itself if it is a slip.
  if (
    !holder ||
    SHOWS_TEXT in holder ||
    !parent ||
    isUndefinedTag(parent) ||
    HTML_ADVICE.has(parent.localName)
  )
    return [];
  return [
    [
      holder,
      `<${holder.localName}> has the bare text ${quote(words)}, which is not drawn. Put it in a <game-text>.`,
    ],
  ];
}

/** What is wrong with one node of markup, each with the element to tell it on. */
export function findMistakes(node: Node): Mistake[] {
  if (node instanceof Text) return textMistake(node);
  if (!(node instanceof Element)) return [];
  const messages = isKit(node)
    ? [placeMistake(node), ...attributeMistakes(node), ...referenceMistakes(node)]
    : [tagMistake(node)];
  return messages.flatMap((message) => (message === undefined ? [] : [[node, message] as Mistake]));
}
