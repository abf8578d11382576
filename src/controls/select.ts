import type { LayoutAlgorithm, LayoutNode } from '../layout/layout-node.ts';
import { Pass } from '../layout/sizing.ts';
import type { Space } from '../layout/space.ts';
import { TextContent } from '../objects/text/text-content.ts';
import { textContentOf } from '../objects/text/text-rows.ts';
import type { Surface } from '../paint/painter.ts';
import type { TextStyle } from '../platform/text-engine.ts';
import type { Declaration } from '../properties/declaration.ts';
import { compound, prop } from '../properties/prop.ts';
import { CHANGED, type Property } from '../properties/property.ts';
import { stringKind } from '../properties/word-kinds.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { textEngineOf, textStyleOf } from '../scene/text-style.ts';
import { choicesKind, choiceStartingWith, type Choice, type ChoicesInput } from './choices.ts';
import { Control } from './control.ts';
import { UI, type Intent, type Semantics } from './hub/contracts.ts';
import { selectSkin } from './look/default-skins.ts';
import { contentBoxOf, paintGlyph } from './look/parts.ts';
import type { SkinData } from './look/skin-data.ts';
import { Menu } from './menu.ts';

const ARROW_SIZE = 14;
const ARROW_GAP = 10;
const ARROW = [
  [0.08, 0.36],
  [0.2, 0.24],
  [0.5, 0.54],
  [0.8, 0.24],
  [0.92, 0.36],
  [0.5, 0.78],
] as const;

/** As wide as its longest option, so that choosing another moves nothing. */
class SelectLayout extends TextContent {
  override noWrap = true;
  override maxLines = 1;
  private widest: { of: readonly Choice[]; in: TextStyle; width: number } | undefined;

  override arrange(node: LayoutNode, space: Space): void {
    const select = (node as SceneNode).owner as Select;
    const label = select.selected?.label || ' ';
    if (label !== this.text) this.block = undefined;
    this.text = label;
    const block = this.measure(node as SceneNode);
    const wanted = this.widestOf(select) + ARROW_GAP + ARROW_SIZE;
    if (wanted > space.x.room) space.x.isBound = true;
    const width = space.x.fit(Math.min(wanted, space.x.room));
    const lines = block.linesFor(Math.max(0, width - ARROW_GAP - ARROW_SIZE));
    space.y.fit(lines.height);
    if (space.pass === Pass.Layout) this.laidOut = lines;
  }

  private widestOf(select: Select): number {
    const options = select.getProperty('options');
    const style = textStyleOf(select[NODE]);
    if (this.widest?.of !== options || this.widest.in !== style) {
      const engine = textEngineOf(select[NODE]);
      const font = engine.font(style);
      const width = options.reduce((most, { label }) => Math.max(most, engine.measure(label, font).width), 0);
      this.widest = { of: options, in: style, width: Math.ceil(width) };
    }
    return this.widest.width;
  }
}

const MENU = Symbol('menu');
const FOUND = Symbol('found');
const choosing = { spoken: true, dirties: 'layout' } as const;

/**
 * One of several options, as `<select>`.
 * @fires input The player is changing its value.
 * @fires change The player has changed its value.
 */
export class Select extends Control.with({
  /** What there is to choose from. In markup, `<option>` children set it. */
  options: compound<readonly Choice[], ChoicesInput>(choicesKind, [], choosing),
  /** The chosen option's value. Unset, it is the first's. One that no option has reads back empty. */
  value: prop.of(stringKind, undefined, {
    ...choosing,
    show: (select: { selected: Choice | undefined }) => select.selected?.value ?? '',
  }) as Declaration as Declaration<string, number, string>,
}) {
  static override readonly typeName: string = 'game-select';

  declare private [MENU]: Menu | undefined;
  /** The latest value that an option has had. */
  declare private [FOUND]: unknown;

  /** -1 when nothing is chosen. */
  get selectedIndex(): number {
    this[NODE].stage?.platform.flush();
    const options = this.getProperty('options');
    const wanted = Select.table.byName.get('value')!.read(this);
    const index = options.findIndex(({ value }) => value === wanted);
    if (index >= 0) this[FOUND] = wanted;
    // As in a native select, the first takes over from a chosen option that has been removed.
    return index < 0 && (wanted === undefined || wanted === this[FOUND])
      ? options.findIndex(({ disabled }) => !disabled)
      : index;
  }

  set selectedIndex(index: number) {
    this.value = this.getProperty('options')[index]?.value;
  }

  get selected(): Choice | undefined {
    const index = this.selectedIndex;
    return this.getProperty('options')[index];
  }

  get isOpen(): boolean {
    return this[MENU] !== undefined;
  }

  override get formValue(): string | null {
    return this.selected?.disabled === false ? this.value : null;
  }

  override get defaultSkin(): SkinData {
    return selectSkin;
  }

  override get semantics(): Semantics {
    return { ...super.semantics, role: 'combobox', 'aria-haspopup': 'listbox', 'aria-expanded': this.isOpen };
  }

  override get isPressable(): boolean {
    return true;
  }

  override get isFocusedByClick(): boolean {
    return true;
  }

  /** Left and Right step through the options, as on a console. Up and Down are left to move focus. */
  override take(intent: Intent): boolean {
    const options = this.getProperty('options');
    const from = this.selectedIndex;
    const after = (start: number): number =>
      options.findIndex(({ disabled }, index) => index > start && !disabled);
    const before = (end: number): number =>
      options.findLastIndex(({ disabled }, index) => index < end && !disabled);
    if (intent === 'right' || intent === 'home') this.choose(after(intent === 'home' ? -1 : from));
    else if (intent === 'left' || intent === 'end') this.choose(before(intent === 'end' ? Infinity : from));
    else return super.take(intent);
    return true;
  }

  override takeLetter(letter: string): boolean {
    const index = choiceStartingWith(this.getProperty('options'), letter, this.selectedIndex);
    this.choose(index);
    return index >= 0;
  }

  override createLayout(): LayoutAlgorithm {
    return new SelectLayout();
  }

  override paintContent(surface: Surface): void {
    super.paintContent(surface);
    const { x, y, width, height } = contentBoxOf(this);
    const content = textContentOf(this);
    content.paint(
      surface,
      x,
      y + (height - (content.laidOut?.height ?? 0)) / 2,
      width - ARROW_GAP - ARROW_SIZE,
    );
    const arrow = {
      x: x + width - ARROW_SIZE,
      y: y + (height - ARROW_SIZE) / 2,
      width: ARROW_SIZE,
      height: ARROW_SIZE,
    };
    paintGlyph(surface, ARROW, arrow, 'currentcolor');
  }

  override [CHANGED](property: Property): void {
    if (['options', 'disabled', 'hidden', 'active'].includes(property.name)) this[MENU]?.dismiss();
    super[CHANGED](property);
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    super[MOUNTED](stage, isMounted);
    this[MENU]?.dismiss();
  }

  protected override get isNamedByContent(): boolean {
    return false;
  }

  protected override activate(): void {
    const options = this.getProperty('options');
    if (this.isOpen || options.length === 0 || !this.isMounted) return;
    this[MENU] = new Menu(this, options, this.selectedIndex, (index = -1) => {
      this[MENU] = undefined;
      this[UI].presence?.update();
      this.choose(index);
    });
    this[UI].presence?.update();
    this[MENU].present();
  }

  private choose(index: number): void {
    if (index < 0 || index === this.selectedIndex) return;
    this.selectedIndex = index;
    this.announce('input', 'change');
  }
}
