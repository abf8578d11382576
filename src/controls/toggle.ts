import type { Size } from '../geometry/rect.ts';
import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import type { Surface } from '../paint/painter.ts';
import { prop } from '../properties/prop.ts';
import { GameObject } from '../scene/game-object.ts';
import { guard } from '../scene/guard.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { ref } from '../scene/reference.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { Control } from './control.ts';
import type { Semantics } from './hub/contracts.ts';
import type { Hub } from './hub/hub.ts';
import { LabelLayout, labelOf, labelRows } from './label-layout.ts';
import { tabSkin, toggleSkin } from './look/default-skins.ts';
import { contentBoxOf, paintGlyph, paintPart, thumbRows, trackRows } from './look/parts.ts';
import type { SkinData } from './look/skin-data.ts';
import { State } from './look/states.ts';

const SWITCH_RATIO = 1.8;
const TICK = [
  [0.2, 0.53],
  [0.3, 0.43],
  [0.43, 0.56],
  [0.71, 0.27],
  [0.81, 0.37],
  [0.43, 0.76],
] as const;

class ToggleLayout extends LabelLayout {
  override markOf({ owner }: SceneNode): Size {
    const { type, trackSize } = owner as Toggle;
    const height = type === 'tab' ? 0 : trackSize;
    return { width: type === 'switch' ? SWITCH_RATIO * height : height, height };
  }
}

const GROUP = Symbol('group');

function stateChanged(toggle: { sync(): void }): void {
  toggle.sync();
}

/**
 * On or off. Radios and tabs of one `name` exclude each other.
 * @fires input The player is changing its value.
 * @fires change The player has changed its value.
 */
export class Toggle extends Control.with({
  ...labelRows,
  ...trackRows,
  ...thumbRows,
  /** How it looks. A `radio` or a `tab` turns off the others of its name. */
  type: prop.keyword(['checkbox', 'switch', 'radio', 'tab'], 'checkbox', {
    dirties: 'layout',
    spoken: true,
    changed: stateChanged,
  }),
  /** What `game.find` looks for, and its name in a form and in a group. */
  name: prop.string('', { changed: stateChanged }),
  /** Whether it is on. */
  checked: prop.boolean(false, { spoken: true, changed: stateChanged }),
  /** What it adds to its form while it is on. */
  value: prop.string('on', { spoken: true, dirties: 'nothing' }),
  /** An object that is hidden while it is off. */
  shows: ref(GameObject, { changed: stateChanged }),
}) {
  static override readonly typeName: string = 'game-toggle';
  /** Where it is noted as the one that is on. */
  declare private [GROUP]: { hub: Hub; name: string } | undefined;

  /** Turns its rivals off, and shows or hides its panel. */
  sync(): void {
    const panel = this.shows.get();
    if (panel) panel.hidden = !this.checked;
    this.leaveGroup();
    const { hub, name, rival } = this;
    if (!this.checked || !this.isExclusive || name === '' || hub === undefined) return;
    hub.chosenToggles.set(name, this);
    this[GROUP] = { hub, name };
    if (rival) rival.checked = false;
  }

  /** As in HTML, a click's listeners see the new state, and preventing it puts the old one back. */
  override runClick(dispatch: () => boolean): void {
    if (!this.isEnabled) return;
    const { checked, rival } = this;
    this.checked = this.isExclusive || !checked;
    if (!dispatch()) {
      this.checked = checked;
      if (rival) rival.checked = true;
      return;
    }
    guard(this as Toggle, 'onClick');
    if (this.checked !== checked) this.announce('input', 'change');
  }

  override get formValue(): string | null {
    return this.checked ? this.value : null;
  }

  override get defaultSkin(): SkinData {
    return this.type === 'tab' ? tabSkin : toggleSkin;
  }

  override get ownStates(): number {
    return super.ownStates | (this.checked ? State.Checked : 0);
  }

  override get semantics(): Semantics {
    return { ...super.semantics, role: this.isExclusive ? 'radio' : this.type, 'aria-checked': this.checked };
  }

  override get accessibleText(): string {
    return this.text;
  }

  override get isPressable(): boolean {
    return true;
  }

  override createLayout(): LayoutAlgorithm {
    return new ToggleLayout();
  }

  override paintContent(surface: Surface): void {
    super.paintContent(surface);
    labelOf(this).paintLabel(surface, this);
    const { type, checked } = this;
    if (type === 'tab') return;
    const content = contentBoxOf(this);
    const { width, height } = (labelOf(this) as ToggleLayout).markOf(this[NODE]);
    const mark = { x: content.x, y: content.y + (content.height - height) / 2, width, height };
    paintPart(surface, this, 'track', mark, type === 'checkbox' ? undefined : Infinity);
    if (type === 'checkbox' && this.thumbImage === '')
      return checked ? paintGlyph(surface, TICK, mark, this.thumbColor) : undefined;
    if (type !== 'switch' && !checked) return;
    const size = this.thumbSize || Math.round(height * (type === 'radio' ? 0.45 : 0.64));
    const inset = (height - size) / 2;
    const x = mark.x + inset + (checked ? width - height : 0);
    paintPart(surface, this, 'thumb', { x, y: mark.y + inset, width: size, height: size });
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    super[MOUNTED](stage, isMounted);
    if (isMounted) this.sync();
    else this.leaveGroup();
  }

  private get isExclusive(): boolean {
    return this.type === 'radio' || this.type === 'tab';
  }

  /** The toggle of its group that is on, if that is another. */
  private get rival(): Toggle | undefined {
    const other = this.isExclusive
      ? (this.hub?.chosenToggles.get(this.name) as Toggle | undefined)
      : undefined;
    return other !== this && other?.hub === this.hub ? other : undefined;
  }

  private leaveGroup(): void {
    const { hub, name = '' } = this[GROUP] ?? {};
    if (hub?.chosenToggles.get(name) === this) hub.chosenToggles.delete(name);
  }
}
