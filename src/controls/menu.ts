import { clamp, type Size } from '../geometry/rect.ts';
import { ORIGIN, type Vector } from '../geometry/vector.ts';
import { Column } from '../objects/column.ts';
import { transients } from '../prefabs/capture.ts';
import type { ModelClass } from '../properties/model.ts';
import { NODE } from '../scene/scene-node.ts';
import { setOpen } from '../scene/top-layer.ts';
import { boxSeenAt } from '../scene/views.ts';
import { Button } from './button.ts';
import { choiceStartingWith, type Choice } from './choices.ts';
import type { Intent, Semantics } from './hub/contracts.ts';
import { hubOf } from './hub/hub.ts';
import { menuSkin, optionSkin } from './look/default-skins.ts';
import type { SkinData } from './look/skin-data.ts';
import { State } from './look/states.ts';
import { Scroll } from './scroll.ts';
import type { Widget } from './widget.ts';

const DISTANCE = 4;
const TALLEST = 320;

class MenuItem extends Button {
  static override readonly typeName: string = 'game-option';

  declare isChosen: boolean | undefined;

  override get defaultSkin(): SkinData {
    return optionSkin;
  }

  override get ownStates(): number {
    return super.ownStates | (this.isChosen ? State.Checked : 0);
  }

  override get semantics(): Semantics {
    return { ...super.semantics, role: 'option', 'aria-selected': this.isChosen };
  }
}

/** The open list of a select. */
export class Menu extends Scroll {
  static override readonly typeName: string = 'game-menu';

  readonly isModal = true;
  private readonly items: MenuItem[];
  private openedAt = ORIGIN;
  private giveFocusBack: (() => void) | undefined;

  /** `done` is given the index of what was chosen, if anything was. */
  constructor(
    private readonly anchor: Widget,
    private readonly choices: readonly Choice[],
    private readonly chosen: number,
    private readonly done: (index?: number) => void,
  ) {
    super({ label: anchor.label || anchor.impliedName || 'Options' });
    this.items = choices.map(({ label, disabled }, index) =>
      Object.assign(new MenuItem({ text: label, disabled, noWrap: true }), {
        isChosen: index === chosen,
        onClick: () => this.close(index),
      }),
    );
    transients.add(this);
    setOpen(this, true);
  }

  present(): void {
    const { anchor, items } = this;
    const stage = anchor[NODE].stage!;
    stage.layOut();
    const { y, width, height } = boxSeenAt(anchor[NODE], (this.openedAt = stage.input.pointer));
    const room = Math.max(y, stage.size.height - y - height) - 2 * DISTANCE;
    const { left, right } = this[NODE].padding;
    this.maxHeight = clamp(room, Math.min(stage.size.height, 80), TALLEST);
    this.add(
      new Column({ minWidth: Math.max(0, width - left - right), crossAxisAlignment: 'stretch' }, items),
    );
    anchor.add(this);
    stage.lifecycle.work();
    const { focus } = hubOf(stage);
    this.giveFocusBack = focus.remember();
    if (items[this.chosen]?.isEnabled) focus.moveTo(items[this.chosen]);
    else focus.enter(this);
  }

  /** Under its select, or over it if there is more room there. */
  placeOnTop(size: Size, game: Size): Vector {
    const { x, y, height } = boxSeenAt(this.anchor[NODE], this.openedAt);
    const below = y + height + DISTANCE;
    return {
      x,
      y: below + size.height <= game.height || game.height - below >= y ? below : y - DISTANCE - size.height,
    };
  }

  override get defaultSkin(): SkinData {
    return menuSkin;
  }

  override get semantics(): Semantics {
    return { role: 'listbox' };
  }

  override get isDismissedByPress(): boolean {
    return true;
  }

  override get isDismissedByTab(): boolean {
    return true;
  }

  override take(intent: Intent): boolean {
    const enabled = this.items.filter((item) => item.isEnabled);
    if (intent !== 'home' && intent !== 'end') return super.take(intent);
    enabled.at(intent === 'home' ? 0 : -1)?.focus();
    return true;
  }

  override takeLetter(letter: string): boolean {
    const { items } = this;
    items[
      choiceStartingWith(
        this.choices,
        letter,
        items.findIndex((item) => item.hasFocus),
      )
    ]?.focus();
    return true;
  }

  override dismiss(): void {
    this.close();
  }

  private close(index?: number): void {
    const hasFocus = this.hasFocus || this.items.some((item) => item.hasFocus);
    setOpen(this, false);
    if (hasFocus) this.giveFocusBack?.();
    this.destroy();
    this.removeFromParent();
    this.done(index);
  }
}

/** The parts of a select that have no element, by the tags that a skin can be `for`. */
export const menuTypes = [Menu, MenuItem].map(
  (type) => [type.typeName, type as unknown as ModelClass] as const,
);
