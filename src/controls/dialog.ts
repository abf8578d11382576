import { FlexLayout } from '../layout/flex-layout.ts';
import { Level, type LayoutAlgorithm } from '../layout/layout-node.ts';
import { GameText } from '../objects/game-text.ts';
import { lineRows } from '../objects/line-rows.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { prop } from '../properties/prop.ts';
import type { GameObject } from '../scene/game-object.ts';
import { guard } from '../scene/guard.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { NODE } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { setOpen } from '../scene/top-layer.ts';
import { emit, UI, type Semantics } from './hub/contracts.ts';
import { hubOf, type Hub } from './hub/hub.ts';
import { dialogSkin } from './look/default-skins.ts';
import type { SkinData } from './look/skin-data.ts';
import { Widget } from './widget.ts';

const GIVE_BACK = Symbol('give back');
const FOLLOW = Symbol('follow');
const follows = { spoken: true, changed: (dialog: { [FOLLOW](): void }) => dialog[FOLLOW]() };

/**
 * A box on the top layer, which opens and closes as `<dialog>` does.
 * @fires cancel It is about to be dismissed, unless this is prevented.
 * @fires close It has closed.
 */
export class Dialog extends Widget.with({
  ...lineRows,
  /** Whether it is shown. */
  open: prop.boolean(false, follows),
  /** While it is open, it takes all input and keeps focus inside. `show` and `showModal` set this. */
  modal: prop.boolean(false, follows),
  /** The colour over the game behind a modal dialog. */
  backdrop: prop.color(),
  /** What closes a modal dialog besides `close`: the back action, that or a click outside it, or nothing. */
  closedBy: prop.keyword(['back', 'any', 'none'], 'back', { dirties: 'nothing' }),
  /** An action that counts as back while it is modal, so that the key which opens a pause menu also closes it. */
  backAction: prop.string('', { dirties: 'nothing' }),
  /** What `close` was last given. It is empty after the player has dismissed it. */
  returnValue: prop.string('', { dirties: 'nothing', saved: false }),
}) {
  static override readonly typeName: string = 'game-dialog';

  declare private [GIVE_BACK]: (() => void) | undefined;

  constructor(properties?: PropertiesOf<Dialog>, children?: Iterable<GameObject>) {
    super(properties, children);
    setOpen(this, this.open);
  }

  show(): void {
    this.modal = false;
    this.open = true;
  }

  showModal(): void {
    this.modal = this.open = true;
  }

  close(returnValue?: string): void {
    if (this.open && returnValue !== undefined) this.returnValue = returnValue;
    this.open = false;
  }

  /** Fires `cancel`, and closes unless that is prevented. */
  requestClose(returnValue?: string): void {
    if (this.open && emit(this, 'cancel')) this.close(returnValue);
  }

  /** Runs after it has closed. */
  onClose(): void {}

  get isModal(): boolean {
    return this.modal;
  }

  override get defaultSkin(): SkinData {
    return dialogSkin;
  }

  override get semantics(): Semantics {
    return { ...super.semantics, role: 'dialog', 'aria-modal': this.modal || undefined };
  }

  /** Its first text, which is most often a title. */
  override get impliedName(): string {
    return this[NODE].find(({ owner }) => owner instanceof GameText)?.owner.accessibleText ?? '';
  }

  override get takesPresses(): boolean {
    return true;
  }

  override get isDismissedByPress(): boolean {
    return this.modal && this.closedBy === 'any';
  }

  override isDismissedBy(button: string): boolean {
    return this[NODE].stage?.input.bindings.actions.get(this.backAction)?.positive.includes(button) ?? false;
  }

  override dismiss(): void {
    if (this.closedBy !== 'none') this.requestClose('');
  }

  override createLayout(): LayoutAlgorithm {
    return new FlexLayout(false);
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    super[MOUNTED](stage, isMounted);
    if (isMounted && this.open !== (this[NODE].level === Level.OnTop)) this[FOLLOW]();
    if (isMounted && this.open && this.modal) this.takeFocus();
    if (!isMounted && this[NODE].stage !== stage) this.giveFocusBack(hubOf(stage));
  }

  [FOLLOW](): void {
    const { open, hub } = this;
    const wasOpen = this[NODE].level === Level.OnTop;
    setOpen(this, open);
    this[UI].presence?.update();
    if (open && this.isMounted) this.takeFocus();
    if (open || !wasOpen) return;
    if (hub) this.giveFocusBack(hub);
    emit(this, 'close');
    guard(this as Dialog, 'onClose');
  }

  private takeFocus(): void {
    const { focus, stage } = this.hub!;
    if (!focus.canReach(this[NODE])) return;
    if (this.modal) stage.input.releaseAll();
    if (this[NODE].contains(focus.current?.[NODE])) return;
    this[GIVE_BACK] ??= focus.remember();
    focus.enter(this);
  }

  private giveFocusBack({ focus }: Hub): void {
    const giveBack = this[GIVE_BACK];
    this[GIVE_BACK] = undefined;
    if (this[NODE].contains(focus.current?.[NODE]) || (this.modal && focus.current === undefined))
      giveBack?.();
  }
}
