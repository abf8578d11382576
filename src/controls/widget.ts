import { roundedBoxContains } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { Level } from '../layout/layout-node.ts';
import { Box } from '../objects/box.ts';
import { GameText } from '../objects/game-text.ts';
import type { Surface } from '../paint/painter.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { distanceKind, offsetKind } from '../properties/number-kinds.ts';
import { prop } from '../properties/prop.ts';
import { CHANGED, type Property } from '../properties/property.ts';
import { artRow, requestArt } from '../scene/art.ts';
import type { GameObject } from '../scene/game-object.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { outlineChanged } from '../scene/object-rows.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { withoutTransitions } from '../scene/transitions.ts';
import {
  Appetite,
  UI,
  WidgetState,
  type Direction,
  type Gesture,
  type Intent,
  type Semantics,
} from './hub/contracts.ts';
import { hubOf, type Hub } from './hub/hub.ts';
import { scrollSkin } from './look/default-skins.ts';
import { paintRing } from './look/focus-ring.ts';
import { restyle } from './look/restyle.ts';
import type { SkinData } from './look/skin-data.ts';

/** The options of a row that bears on whether a widget can take focus. */
export const affectsFocus = { html: true, spoken: true, changed: outlineChanged };

/** The text of what is shown in an object, and then its own. */
export function textIn(node: SceneNode): string {
  const inner = node.children.filter((child) => child.isShown && child.level === Level.InTree).map(textIn);
  return [...inner, node.owner.accessibleText].filter(Boolean).join(' ');
}

/**
 * A box that assistive technology and the hub know of: a control, a bar, a scroll or a dialog.
 * The members after `blur` are what the hub asks of it, with the answers of one that takes no input.
 */
export class Widget extends Box.with({
  /** What a screen reader calls it, where its content does not say. */
  label: prop.string('', { spoken: true, dirties: 'nothing' }),
  /** Takes focus whenever it appears. */
  autofocus: prop.boolean(false, affectsFocus),
  /** The colour of its focus ring. */
  focusColor: prop.color(),
  /** An image for its focus ring, in place of the line. */
  focusImage: artRow(),
  /** Nine-slice insets for that image. */
  focusSlice: prop.insets(0),
  /** The width of its focus ring. */
  focusWidth: prop.of(distanceKind, 2),
  /** The room between its edge and its focus ring. */
  focusOffset: prop.of(offsetKind, 2),
}) {
  declare readonly [UI]: WidgetState;

  constructor(properties?: PropertiesOf<Widget>, children?: Iterable<GameObject>) {
    super(properties, children);
    this[UI] = new WidgetState(this[NODE]);
    restyle(this, true);
  }

  get hasFocus(): boolean {
    return this.hub?.focus.current === this;
  }

  focus(): void {
    const focus = this.hub?.focus;
    if (focus?.canFocus(this)) focus.moveTo(this);
  }

  blur(): void {
    if (this.hasFocus) this.hub!.focus.moveTo(undefined);
  }

  get defaultSkin(): SkinData {
    return scrollSkin;
  }

  /** The states that come from its own properties. */
  get ownStates(): number {
    return 0;
  }

  get semantics(): Semantics {
    const tooltip = this.hub?.tooltips.byTarget.get(this[NODE]);
    return { 'aria-description': (tooltip && textIn(tooltip[NODE])) || undefined };
  }

  /** What it is called when it has no `label`: the text just before it, as in a row of a settings menu. */
  get impliedName(): string {
    const before = this[NODE].previous?.owner;
    return before instanceof GameText ? before.text : '';
  }

  get isTabStop(): boolean {
    return false;
  }

  /** Whether Enter, Space and the gamepad's A do something. */
  get isPressable(): boolean {
    return false;
  }

  /** Whether a press on it is no game input. */
  get takesPresses(): boolean {
    return false;
  }

  get takesText(): boolean {
    return false;
  }

  /** Whether a click gives it focus. */
  get isFocusedByClick(): boolean {
    return false;
  }

  /** Whether a press outside it closes it. */
  get isDismissedByPress(): boolean {
    return false;
  }

  get isDismissedByTab(): boolean {
    return false;
  }

  /** Returns whether it used the intent. */
  take(_intent: Intent): boolean {
    return false;
  }

  takeLetter(_letter: string): boolean {
    return false;
  }

  takeWheel(_by: Vector): boolean {
    return false;
  }

  /** Whether a key that would move its caret moves focus instead. */
  leavesText(_intent: Intent): boolean {
    return false;
  }

  /** The widget that was chosen to come next in a direction. */
  neighbor(_direction: Direction): Widget | null {
    return null;
  }

  /** The drag that a press at a point of the game begins at once, if any. */
  grab(_point: Vector): Gesture | undefined {
    return undefined;
  }

  /** Whether `grab` is asked as soon as a finger lands, and not only once that is known not to be scrolling. */
  get grabsTouchAtOnce(): boolean {
    return false;
  }

  /** How much it wants a drag that began inside it. */
  appetiteFor(_delta: Vector, _start: Vector): Appetite {
    return Appetite.None;
  }

  beginDrag(_start: Vector, _time: number): Gesture | undefined {
    return undefined;
  }

  /** Stops any motion of its own. Returns whether there was some. */
  halt(): boolean {
    return false;
  }

  /** Scrolls, for that long, if a drag is near an end of its view. Returns whether it can. */
  scrollAtEdge(_point: Vector, _seconds: number): boolean {
    return false;
  }

  /** Runs before each frame is drawn, for those in the hub's `unsettled`. */
  settle(): void {}

  /** Brings something inside it into view. */
  reveal(_inner: GameObject): void {}

  isDismissedBy(_button: string): boolean {
    return false;
  }

  dismiss(): void {}

  covers(point: Vector): boolean {
    const { x, y } = this.toLocal(point.x, point.y);
    return roundedBoxContains(this[NODE].sizeX, this[NODE].sizeY, this.radius, x, y);
  }

  get ringReach(): number {
    return Math.max(0, this.focusOffset + this.focusWidth) + 1;
  }

  paintRing(surface: Surface): void {
    paintRing(surface, this);
  }

  override get onlyArranges(): boolean {
    return false;
  }

  protected get hub(): Hub | undefined {
    const { stage } = this[NODE];
    return stage && hubOf(stage);
  }

  protected stateChanged(): void {
    restyle(this);
    this[UI].presence?.update();
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    const { widgets } = hubOf(stage);
    if (isMounted) widgets.add(this);
    else widgets.delete(this);
    if (isMounted) withoutTransitions(() => restyle(this));
    if (isMounted) requestArt(this);
    else this.halt();
    stage.speechChanged(this[NODE]);
  }

  override [CHANGED](property: Property): void {
    if (property.isSpoken) this.stateChanged();
    super[CHANGED](property);
  }
}
