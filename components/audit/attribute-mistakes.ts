import { nearMiss } from '../../src/properties/near-miss.ts';
import { listChoices } from '../../src/properties/word-kinds.ts';
import { kitTags } from '../linking.ts';
import type { MirrorClass } from '../mirror-element.ts';

/** What people bring from CSS, HTML, Flame and Unity, and the attributes that may do the job here. */
const FOREIGN_NAMES = new Map(
  Object.entries({
    'justify-content': ['main-axis-alignment', 'child-alignment', 'alignment'],
    justify: ['main-axis-alignment'],
    'align-items': ['cross-axis-alignment', 'child-alignment', 'alignment'],
    align: ['cross-axis-alignment', 'alignment', 'text-align', 'child-alignment'],
    alignment: ['main-axis-alignment', 'child-alignment', 'text-align'],
    anchor: ['pivot'],
    origin: ['pivot'],
    angle: ['rotation'],
    rotate: ['rotation'],
    alpha: ['opacity'],
    'z-index': ['priority'],
    'flex-grow': ['flex'],
    grow: ['flex'],
    gap: ['spacing'],
    spacing: ['gap'],
    'row-gap': ['line-gap', 'spacing', 'gap'],
    'column-gap': ['spacing', 'gap'],
    cols: ['columns'],
    'background-color': ['background'],
    bg: ['background'],
    fill: ['background'],
    colour: ['color'],
    border: ['border-width'],
    'border-radius': ['radius'],
    overflow: ['clip'],
    visible: ['hidden'],
    left: ['x'],
    top: ['y'],
    right: ['pin'],
    bottom: ['pin'],
    position: ['pin'],
    size: ['cell-size', 'font-size', 'width'],
    font: ['font-family'],
    href: ['src'],
    tileset: ['src'],
    data: ['tiles'],
    target: ['follow'],
    when: ['conditions'],
    fps: ['duration'],
    autoplay: ['play-on-start'],
    bounce: ['restitution'],
    trigger: ['sensor'],
    buttons: ['keys'],
    bindings: ['keys'],
    ...Object.fromEntries(['top', 'right', 'bottom', 'left'].map((side) => [`padding-${side}`, ['padding']])),
  }),
);

/** HTML's global attributes and frameworks' own. */
const NOT_OURS =
  /^(id|class|slot|part|title|lang|dir|role|is|key|ref|hidden|inert|tabindex|form|inputmode|enterkeyhint|auto(complete|capitalize)|on.*|.*[:@_.].*|(data|aria|v|x|ng|hx)-.*)$/;

function attributesOf(elementClass: unknown): ReadonlyMap<string, unknown> {
  return (elementClass as MirrorClass).mirrored;
}

function adviceFor(element: Element, name: string): string | undefined {
  const own = attributesOf(element.constructor);
  const { checksOwnAttributes, takesStyle } = element.constructor as MirrorClass;
  if (own.has(name) || checksOwnAttributes || NOT_OURS.test(name)) return undefined;
  if (name === 'style') {
    const isStyled =
      !takesStyle && [...(element as HTMLElement).style].some((property) => !property.startsWith('--'));
    return isStyled ? 'CSS does not reach what is drawn: use attributes.' : undefined;
  }
  if (/^margin(-|$)/.test(name)) return "Use the parent's gap or padding, or wrap it in a <game-padding>.";
  if (name === 'anchor' && own.has('pin'))
    return 'Use pivot for a point of the object, or pin for one of its parent.';
  const meant = FOREIGN_NAMES.get(name)?.find((attribute) => own.has(attribute));
  if (meant !== undefined) return `Use ${meant}.`;
  const near = nearMiss(name, own.keys());
  if (near !== undefined) return `Did you mean ${near}?`;
  const wanted = [name, ...(FOREIGN_NAMES.get(name)?.slice(0, 1) ?? [])];
  const owners = [...kitTags].filter((tag) =>
    wanted.some((attribute) => attributesOf(customElements.get(tag)).has(attribute)),
  );
  const tags = owners.slice(0, 3).map((tag) => `<${tag}>`);
  return tags.length > 0 ? `That is a job for ${listChoices(tags)}.` : undefined;
}

export function attributeMistakes(element: Element): string[] {
  return element.getAttributeNames().flatMap((name) => {
    const advice = adviceFor(element, name);
    return advice === undefined ? [] : [`<${element.localName}> ${name} does nothing. ${advice}`];
  });
}
