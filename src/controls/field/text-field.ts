import type { LayoutAlgorithm } from '../../layout/layout-node.ts';
import type { Surface } from '../../paint/painter.ts';
import { rowsWith, type Declaration } from '../../properties/declaration.ts';
import type { Kind } from '../../properties/kind.ts';
import { numberKind } from '../../properties/number-kinds.ts';
import { prop } from '../../properties/prop.ts';
import { LONGEST_TEXT, stringKind } from '../../properties/word-kinds.ts';
import { NODE } from '../../scene/scene-node.ts';
import { Control } from '../control.ts';
import { fieldSkin } from '../look/default-skins.ts';
import type { SkinData } from '../look/skin-data.ts';
import { FieldContent } from './field-content.ts';

/** A field's text, with its line breaks as the native field would have them. */
export function fieldValue(lineBreak: string): Declaration<string, number, string> {
  const kind: Kind<string> = {
    ...stringKind,
    parse: (input) => stringKind.parse(input).replace(/\r\n?|\n/g, lineBreak),
  };
  const saved = (field: TextField): boolean => !field.isSecret;
  return prop.of(kind, '', { spoken: true, saved }) as Declaration as Declaration<string, number, string>;
}

/**
 * Text that the player types. In a page, the browser's own editor does the editing.
 * @fires input The player is changing its value.
 * @fires change The player has changed its value.
 */
export class TextField extends Control.with({
  /** Its text. */
  value: fieldValue('\n'),
  ...rowsWith(
    { spoken: true },
    {
      /** What it shows while it is empty. */
      placeholder: prop.string(),
      /** The most graphemes that the player can type. */
      maxLength: prop.of(numberKind({ min: 0, max: LONGEST_TEXT, integer: true, units: {} }), undefined),
      /** Its text can be selected and copied, but not changed. */
      readonly: prop.boolean(),
      /** Its form cannot be submitted while it is empty. */
      required: prop.boolean(),
    },
  ),
  /** The colour of its placeholder. */
  placeholderColor: prop.color(),
  /** The colour of its caret. */
  caretColor: prop.color('currentcolor'),
  /** The colour behind selected text. */
  selectionColor: prop.color(),
}) {
  /** How many lines high it is. Undefined for a field of one line, which does not wrap. */
  get visibleLines(): number | undefined {
    return undefined;
  }

  /** Whether its text is masked, and kept out of saved files. */
  get isSecret(): boolean {
    return false;
  }

  get shownValue(): string {
    return this.isSecret ? '•'.repeat(this.value.length) : this.value;
  }

  override get formValue(): string {
    return this.value;
  }

  override get defaultSkin(): SkinData {
    return fieldSkin;
  }

  override get takesText(): boolean {
    return true;
  }

  override get isFocusedByClick(): boolean {
    return true;
  }

  override createLayout(): LayoutAlgorithm {
    return new FieldContent();
  }

  override paintContent(surface: Surface): void {
    super.paintContent(surface);
    fieldContentOf(this).paint(surface, this);
  }
}

export function fieldContentOf(field: TextField): FieldContent {
  return field[NODE].algorithm as FieldContent;
}
