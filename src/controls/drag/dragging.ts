import { Matrix } from '../../geometry/matrix.ts';
import { middleOf, roundedBoxContains } from '../../geometry/rect.ts';
import type { Vector } from '../../geometry/vector.ts';
import { broadcast } from '../../scene/component-system.ts';
import type { Component } from '../../scene/component.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { hookFailed } from '../../scene/guard.ts';
import { isShownInTree } from '../../scene/placement.ts';
import { NODE } from '../../scene/scene-node.ts';
import { locateThrough } from '../../scene/views.ts';
import { chainOf, emit, isWidget, widgetsAround, type Direction, type Gesture } from '../hub/contracts.ts';
import type { Hub, Motion } from '../hub/hub.ts';
import { findNext } from '../hub/navigation.ts';
import { State } from '../look/states.ts';
import type { Drag, Draggable } from './draggable.ts';
import type { DropTarget } from './drop-target.ts';

const OPACITY = { plain: 0.85, refused: 0.4 };
/** How far what is carried by keys floats from the middle of where it would land. */
const LIFT = 10;

/** The enabled component of an object or an ancestor. A control takes the hits on its children, so theirs count too. */
function findAround<Type extends Component>(
  components: ReadonlyMap<GameObject, Type>,
  hit: GameObject | null | undefined,
): Type | undefined {
  if (components.size === 0 || !hit) return undefined;
  const inner =
    isWidget(hit) && hit.isPressable
      ? hit[NODE].subtree()
          .filter(isShownInTree)
          .map(({ owner }) => owner)
      : [];
  if (isWidget(hit) && hit.ownStates & State.Disabled) return undefined;
  return [...inner, ...chainOf(hit)]
    .map((object) => components.get(object))
    .find((component) => component?.enabled);
}

interface Carried {
  readonly source: Draggable;
  readonly type: string;
  readonly data: string;
  /** From the source's box to the game, where it was picked up. */
  readonly matrix: Matrix;
  /** The point of the game that it was held by. */
  readonly grip: Vector;
  target?: DropTarget | undefined;
  isAccepted?: boolean;
  /** Where keys have taken it. Undefined when a pointer carries it. */
  cursor?: GameObject;
  edgeScroll?: Motion;
}

/** Drag and drop, by pointer and by keys. */
export class Dragging {
  readonly sources = new Map<GameObject, Draggable>();
  readonly targets = new Map<GameObject, DropTarget>();
  private carried: Carried | undefined;

  constructor(private readonly hub: Hub) {}

  get isCarrying(): boolean {
    return this.carried !== undefined;
  }

  get isByKeys(): boolean {
    return this.carried?.cursor !== undefined;
  }

  /** What a list must not use again for another item. */
  get inUse(): (GameObject | undefined)[] {
    return [this.carried?.source.owner, this.carried?.cursor];
  }

  sourceAt(hit: GameObject | null | undefined): Draggable | undefined {
    return this.carried ? undefined : findAround(this.sources, hit);
  }

  /** Undefined if a listener has prevented it. */
  beginByPointer(source: Draggable, start: Vector): Gesture | undefined {
    const carried = this.pickUp(source, start);
    if (carried === undefined) return undefined;
    const move = (point: Vector): void => {
      if (this.carried !== carried) return;
      const { game, size } = this.hub.stage;
      const isInside = roundedBoxContains(size.width, size.height, 0, point.x, point.y);
      const hit = isInside ? game.objectAt(point.x, point.y) : null;
      this.hover(carried, findAround(this.targets, hit));
      this.show(carried, point);
      this.hub.stop(carried.edgeScroll);
      const scroll = widgetsAround(hit).find((widget) => widget.scrollAtEdge(point, 0));
      if (scroll) this.hub.animate((carried.edgeScroll = (seconds) => scroll.scrollAtEdge(point, seconds)));
    };
    return { move, end: (isCancelled) => this.carried === carried && this.end(!isCancelled) };
  }

  /** A press of a key or a button. Returns whether it picked something up or put it down. */
  press(button: string): boolean {
    const { current } = this.hub.focus;
    const source = this.carried?.source ?? this.sourceAt(current);
    const isPick = source?.getProperty('pickKeys').includes(button);
    if (this.isByKeys && (isPick || ['Enter', 'NumpadEnter', 'Space', 'GamepadA'].includes(button))) {
      // A refusal leaves it in hand.
      if (this.carried!.isAccepted || this.isHome(this.carried!)) this.end(true);
      return true;
    }
    const carried = isPick && !this.carried ? this.pickUp(source!, middleOf(source!.owner.rect)) : undefined;
    if (carried) this.moveCursor(carried, findAround(this.targets, current)?.owner ?? current!);
    return carried !== undefined;
  }

  /** Takes what keys carry to the nearest target in a direction. */
  step(direction: Direction): void {
    const { carried, hub, targets } = this;
    const next =
      carried?.cursor &&
      findNext(hub, carried.cursor, direction, { [Symbol.iterator]: () => targets.keys() }, (object) =>
        this.isOpen(object),
      );
    if (next) this.moveCursor(carried, next);
  }

  /** Returns whether there was anything to cancel. */
  cancel(): boolean {
    const wasCarrying = this.isCarrying;
    if (wasCarrying) this.end(false);
    return wasCarrying;
  }

  /** Follows changes to the tree. */
  settle(): void {
    const { carried } = this;
    if (carried === undefined) return;
    if (!this.hub.focus.canReach(carried.source.owner[NODE]) || !this.sources.has(carried.source.owner))
      return this.end(false);
    const middle = carried.cursor && middleOf(carried.cursor.rect);
    return middle && this.show(carried, { x: middle.x + LIFT, y: middle.y - LIFT });
  }

  private isOpen(target: GameObject): boolean {
    return (
      findAround(this.targets, target) !== undefined &&
      this.targets.get(target)?.enabled === true &&
      this.hub.focus.canReach(target[NODE])
    );
  }

  private isHome({ source, cursor }: Carried): boolean {
    return cursor![NODE].contains(source.owner[NODE]) || source.owner[NODE].contains(cursor![NODE]);
  }

  private dragOf({ source, type, data }: Carried, target: DropTarget | undefined): Drag {
    return { source: source.owner, type, data, target: target?.owner ?? null };
  }

  private pickUp(source: Draggable, grip: Vector): Carried | undefined {
    const { owner, type, data } = source;
    const carried = { source, type, data, grip, matrix: new Matrix() };
    if (
      !this.hub.focus.canReach(owner[NODE]) ||
      !emit(owner, 'game-drag-start', this.dragOf(carried, undefined))
    )
      return undefined;
    this.hub.stage.layOut();
    locateThrough(carried.matrix, owner[NODE], grip);
    this.carried = carried;
    this.hub.tooltips.turnTo(null);
    this.hub.setState(owner, State.Dragged, true);
    broadcast(owner, 'onDragStart', this.dragOf(carried, undefined));
    return carried;
  }

  private moveCursor(carried: Carried, cursor: GameObject): void {
    const { focus } = this.hub;
    carried.cursor = cursor;
    focus.isVisible = true;
    const control = widgetsAround(cursor).find((widget) => widget.isPressable && focus.canFocus(widget));
    // That is how a screen reader comes to say where it is.
    if (control) focus.moveTo(control);
    for (const outer of widgetsAround(cursor.parent)) outer.reveal(cursor);
    this.hover(carried, this.targets.get(cursor));
    this.settle();
  }

  /** Putting it back where it came from is no drop. */
  private hover(carried: Carried, under: DropTarget | undefined): void {
    const source = carried.source.owner;
    const isOwnPlace =
      under?.owner === source ||
      (under !== undefined &&
        under.owner === source.parent &&
        isWidget(under.owner) &&
        under.owner.isPressable);
    const target = isOwnPlace ? undefined : under;
    if (target === carried.target) return;
    if (carried.target) this.hub.changeStates(carried.target.owner, State.Accepting | State.Refusing, 0);
    carried.target = target;
    carried.isAccepted = false;
    if (target === undefined) return;
    const drag = this.dragOf(carried, target);
    try {
      carried.isAccepted = target.canAccept(drag) && emit(target.owner, 'game-drag-over', drag);
    } catch (error) {
      hookFailed(target, 'canAccept', error);
    }
    this.hub.setState(target.owner, carried.isAccepted ? State.Accepting : State.Refusing, true);
  }

  private show({ source, matrix, grip, target, isAccepted }: Carried, { x, y }: Vector): void {
    const { stage } = this.hub;
    const placed = new Matrix().translate(x - grip.x, y - grip.y).multiply(matrix);
    const opacity = target && !isAccepted ? OPACITY.refused : OPACITY.plain;
    if (stage.ghost?.matrix.isNear(placed) && stage.ghost.opacity === opacity) return;
    stage.ghost = { node: source.owner[NODE], matrix: placed, opacity };
    stage.requestPaint();
  }

  private end(isDropped: boolean): void {
    const { hub } = this;
    const carried = this.carried!;
    const { owner } = carried.source;
    const drag = this.dragOf(
      carried,
      isDropped && carried.isAccepted && this.isOpen(carried.target!.owner) ? carried.target : undefined,
    );
    this.hover(carried, undefined);
    this.carried = hub.stage.ghost = undefined;
    hub.stop(carried.edgeScroll);
    hub.setState(owner, State.Dragged, false);
    hub.stage.requestPaint();
    if (carried.cursor && !drag.target) widgetsAround(owner)[0]?.focus();
    if (drag.target) {
      emit(drag.target, 'game-drop', drag);
      broadcast(drag.target, 'onDrop', drag);
    }
    emit(owner.game ? owner : hub.stage.game, 'game-drag-end', drag);
    broadcast(owner, 'onDragEnd', drag);
  }
}
