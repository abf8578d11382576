import type { Declaration } from '../../src/properties/declaration.ts';
import type { RowsOf } from '../../src/properties/model.ts';
import type { HostElement } from '../host/host-element.ts';
import type { HostSettings } from '../host/host-settings.ts';
import type { GameInspector } from '../inspector/inspector-element.ts';
import type { MirrorElement } from '../mirror-element.ts';

/** The kit's tags, and those of the user's that are declared in `HTMLElementTagNameMap`. */
export type GameTag = {
  [Tag in keyof HTMLElementTagNameMap]: HTMLElementTagNameMap[Tag] extends MirrorElement | GameInspector
    ? Tag
    : never;
}[keyof HTMLElementTagNameMap];

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : '';

type RowsOfElement<Element> = Element extends HostElement
  ? Omit<
      Pick<RowsOf<Element['game']>, keyof RowsOf<Element['game']> & keyof Element>,
      'width' | 'height' | 'hidden'
    > &
      RowsOf<HostSettings>
  : Element extends { object: infer Mirrored } | { component: infer Mirrored }
    ? RowsOf<Mirrored>
    : { for: Declaration<string, never> };

/** A row takes any text at run time, but a keyword's or a boolean's is best checked. */
type InputOf<Row> =
  Row extends Declaration<infer Value, infer Short>
    ? [Value] extends [boolean]
      ? boolean | 'true' | 'false' | ''
      : [Value] extends [string | undefined]
        ? Value | Exclude<Short, string>
        : Value | Short
    : never;

/** A framework sets a property only if it has the attribute's own name. All else reaches the element as text. */
type BoundValue<Name, Row> =
  Name extends KebabCase<Name> ? InputOf<Row> : Extract<InputOf<Row>, string | number | boolean>;

export type AttributesOf<Tag extends GameTag, Rows = RowsOfElement<HTMLElementTagNameMap[Tag]>> = {
  [Name in keyof Rows as KebabCase<Name>]?: BoundValue<Name, Rows[Name]> | null | undefined;
} & (Tag extends 'game-skin' ? Record<string, unknown> : unknown);

/** By camel-case name, for what can be set on the element itself. */
export type PropertiesOfTag<Tag extends GameTag, Rows = RowsOfElement<HTMLElementTagNameMap[Tag]>> = {
  [Name in keyof Rows]?: InputOf<Rows[Name]> | null | undefined;
};

export type GameEventName = Extract<keyof GlobalEventHandlersEventMap, `game-${string}`>;

export type Listener<Tag extends GameTag, Name extends keyof GlobalEventHandlersEventMap> = (
  event: GlobalEventHandlersEventMap[Name] & { readonly currentTarget: HTMLElementTagNameMap[Tag] },
) => unknown;
