import { estimatedText } from '../platform/estimated-text.ts';
import { headlessPlatform } from '../platform/headless-platform.ts';
import type { TextEngine, TextStyle } from '../platform/text-engine.ts';
import { rowsWith } from '../properties/declaration.ts';
import {
  fontFamilyKind,
  fontSizeKind,
  fontStyleKind,
  fontWeightKind,
  lineHeightKind,
} from '../properties/font-kinds.ts';
import { classOf } from '../properties/model.ts';
import { prop } from '../properties/prop.ts';
import { drawn } from '../properties/property.ts';
import { NODE, type SceneNode } from './scene-node.ts';
import type { HasNode } from './stores.ts';

/** The properties that text inherits. Unset, each is its parent's, and in the end the host's CSS. */
export const textStyleRows = {
  /** Font names, as in CSS. */
  fontFamily: prop.of(fontFamilyKind, undefined),
  /** In pixels. */
  fontSize: prop.of(fontSizeKind, undefined),
  /** `normal`, `bold`, or 1 to 1000. */
  fontWeight: prop.of(fontWeightKind, undefined),
  /** `normal`, `italic` or `oblique`. */
  fontStyle: prop.of(fontStyleKind, undefined),
  /** A bare number is a factor of the font size; write `24px` for a size. */
  lineHeight: prop.of(lineHeightKind, undefined),
  /** The colour of text. */
  color: prop.color(),
};

/** The same rows for an object, which hands changes down to its descendants. */
export const inheritedStyleRows = rowsWith(
  { changed: (owner: HasNode) => forgetTextStyle(owner[NODE], true) },
  {
    ...textStyleRows,
    /** The colour of text. */
    color: prop.color(undefined, { changed: (owner: HasNode) => forgetTextStyle(owner[NODE], false) }),
  },
);

export const TEXT_STYLE_NAMES = Object.keys(textStyleRows) as (keyof TextStyle)[];

/** Returns `inherited` itself when `own` sets nothing, so that most objects share one style. */
export function cascade(inherited: TextStyle, own: Partial<TextStyle>): TextStyle {
  let style = inherited;
  for (const name of TEXT_STYLE_NAMES) {
    const value = own[name];
    if (value === undefined || (name === 'color' && isCurrentColor(value as string))) continue;
    style = { ...style, [name]: value };
  }
  return style;
}

export function isCurrentColor(color: string): boolean {
  return color.length === 12 && color.toLowerCase() === 'currentcolor';
}

export function textEngineOf(node: SceneNode): TextEngine {
  return node.stage?.platform.text ?? estimatedText;
}

export function textStyleOf(node: SceneNode): TextStyle {
  if (node.textStyle !== undefined) return node.textStyle;
  const inherited = node.parent
    ? textStyleOf(node.parent)
    : (node.stage?.platform ?? headlessPlatform).textStyle;
  // A plain object has no such rows, so a `color` on a user's subclass of it means something else.
  const hasStyleRows = classOf(node.owner).table.byName.get('fontFamily')?.kind === fontFamilyKind;
  return (node.textStyle = hasStyleRows
    ? drawn(() => cascade(inherited, node.owner as Partial<TextStyle>))
    : inherited);
}

/** Only the ancestors of text remember a style, so the walk skips every subtree that has no text. */
export function forgetTextStyle(node: SceneNode, affectsLayout: boolean): void {
  if (node.textStyle === undefined) return;
  node.textStyle = undefined;
  node.needsPaint = true;
  if (affectsLayout) node.contentChanged();
  for (let child = node.first; child !== undefined; child = child.next) forgetTextStyle(child, affectsLayout);
}
