import type { Size } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { Level, type LayoutAlgorithm } from '../layout/layout-node.ts';
import type { Surface } from '../paint/painter.ts';
import { SECONDS } from '../properties/list-kinds.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { prop } from '../properties/prop.ts';
import type { GameObject } from '../scene/game-object.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { setOpen } from '../scene/top-layer.ts';
import { boxSeenAt } from '../scene/views.ts';
import { Control } from './control.ts';
import { emit, UI, type Semantics } from './hub/contracts.ts';
import { hubOf } from './hub/hub.ts';
import { LabelLayout, labelOf, labelRows } from './label-layout.ts';
import { tooltipSkin } from './look/default-skins.ts';
import type { SkinData } from './look/skin-data.ts';
import { Widget } from './widget.ts';

const DISTANCE = 8;

/**
 * Tells of the object that it is in, while the mouse rests on that, a finger holds it, or it has a focus ring.
 * @fires game-show It is about to open, unless this is prevented.
 */
export class Tooltip extends Widget.with({
  ...labelRows,
  /** The side of its object that it goes on, if there is room. */
  placement: prop.keyword(['top', 'bottom', 'left', 'right']),
  /** The seconds before it shows. Going straight on to another object takes none. */
  delay: prop.number(0.4, { min: 0, max: 60, units: SECONDS, dirties: 'nothing' }),
}) {
  static override readonly typeName: string = 'game-tooltip';

  readonly isModal = false;
  private describes: SceneNode | undefined;

  constructor(properties?: PropertiesOf<Tooltip>, children?: Iterable<GameObject>) {
    super(properties, children);
    setOpen(this, false);
  }

  get isOpen(): boolean {
    return this[NODE].level === Level.OnTop;
  }

  /** For the hub. A listener for `game-show` can fill it, or prevent it. */
  present(isOpen: boolean): void {
    if (isOpen === this.isOpen || (isOpen && !emit(this, 'game-show'))) return;
    setOpen(this, isOpen);
    this[UI].presence?.update();
  }

  placeOnTop(size: Size, game: Size): Vector {
    const isBeside = this.placement === 'left' || this.placement === 'right';
    const [axis, length] = isBeside ? (['x', 'width'] as const) : (['y', 'height'] as const);
    const anchor = boxSeenAt(this[NODE].parent!, this[NODE].stage!.input.pointer);
    const before = anchor[axis] - DISTANCE - size[length];
    const after = anchor[axis] + anchor[length] + DISTANCE;
    const [roomBefore, roomAfter] = [before, game[length] - after - size[length]];
    const wantsBefore = this.placement === 'top' || this.placement === 'left';
    const goesBefore = (wantsBefore ? roomBefore : roomAfter) >= 0 ? wantsBefore : roomBefore > roomAfter;
    return {
      x: anchor.x + (anchor.width - size.width) / 2,
      y: anchor.y + (anchor.height - size.height) / 2,
      [axis]: goesBefore ? before : after,
    };
  }

  override get defaultSkin(): SkinData {
    return tooltipSkin;
  }

  /** A control has its text as its description, and must not take it into its name. */
  override get semantics(): Semantics {
    return { role: 'tooltip', 'aria-hidden': this.parent instanceof Control || undefined };
  }

  override get impliedName(): string {
    return '';
  }

  override get accessibleText(): string {
    return this.text;
  }

  override createLayout(): LayoutAlgorithm {
    return new LabelLayout();
  }

  override paintContent(surface: Surface): void {
    labelOf(this).paintLabel(surface, this);
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    const { tooltips } = hubOf(stage);
    super[MOUNTED](stage, isMounted);
    if (isMounted) tooltips.byTarget.set((this.describes = this[NODE].parent!), this);
    else if (tooltips.byTarget.get(this.describes!) === this) tooltips.byTarget.delete(this.describes!);
    if (!isMounted) this.present(false);
  }
}
