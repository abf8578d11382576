import { clamp } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { ScrollLayout } from '../layout/scroll-layout.ts';
import type { Surface } from '../paint/painter.ts';
import type { PropertiesOf } from '../properties/model.ts';
import type { GameObject } from '../scene/game-object.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { NODE } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { withoutTransitions } from '../scene/transitions.ts';
import {
  Appetite,
  chainOf,
  isDirection,
  isWidget,
  STEPS,
  type Gesture,
  type Intent,
  type Semantics,
} from './hub/contracts.ts';
import { hubOf, type Hub, type Motion } from './hub/hub.ts';
import { paintPart } from './look/parts.ts';
import { dragContent } from './scroll-drag.ts';
import { laidOut, scrollRows } from './scroll-rows.ts';
import { Scrollbar } from './scrollbar.ts';
import { Widget } from './widget.ts';

/** How far an arrow scrolls, and how much of the view a page does. */
const LINE = 40;
const PAGE = 0.875;
/** The room kept around what is brought into view, which a focus ring needs. */
const REVEAL_MARGIN = 8;

/** A drag within this of an end scrolls, at up to this speed. */
const EDGE = 40;
const EDGE_SPEED = 900;

const GLIDE = Symbol('glide');
const CONTENT = Symbol('content');
const DRAWN_OVERFLOW = Symbol('drawn overflow');

/**
 * A window on content that is longer than it.
 * @fires scroll Its offset has changed.
 */
export class Scroll extends Widget.with(scrollRows) {
  static override readonly typeName: string = 'game-scroll';

  /** What was found in it, as of a version of the game's outline. */
  declare private [CONTENT]: { version: number | undefined; hasControl: boolean } | undefined;
  declare private [DRAWN_OVERFLOW]: number | undefined;
  declare private [GLIDE]: { hub: Hub; motion: Motion } | undefined;

  constructor(properties?: PropertiesOf<Scroll>, children?: Iterable<GameObject>) {
    super(properties, children);
    this[NODE].ownExtras.shift = (this[NODE].algorithm as ScrollLayout).shift;
  }

  get maxScrollOffset(): number {
    return laidOut(this).overflow;
  }

  override get semantics(): Semantics {
    return { role: this.label === '' ? undefined : 'group' };
  }

  override get impliedName(): string {
    return '';
  }

  /** As in a page: keys can reach it only if it has something to scroll to, and no control that would take them there. */
  override get isTabStop(): boolean {
    const node = this[NODE];
    const { overflow } = node.algorithm as ScrollLayout;
    if (overflow === 0) return false;
    const version = node.stage?.outlineVersion;
    if (version === undefined || version !== this[CONTENT]?.version)
      this[CONTENT] = {
        version,
        hasControl: node.find(({ owner }) => isWidget(owner) && owner.takesPresses) !== undefined,
      };
    return !this[CONTENT].hasControl;
  }

  override take(intent: Intent): boolean {
    const page = PAGE * this.along(this[NODE].sizeX, this[NODE].sizeY);
    if (intent === 'accept') return false;
    if (isDirection(intent)) return this.slide(LINE * this.along(STEPS[intent].x, STEPS[intent].y));
    return this.slide({ 'page-up': -page, 'page-down': page, home: -Infinity, end: Infinity }[intent]);
  }

  override takeWheel(by: Vector): boolean {
    const distance = this.alongOwnAxis(by);
    return Math.abs(distance) >= Math.min(Math.abs(by.x), Math.abs(by.y)) && this.slide(distance);
  }

  override claimsHit(x: number, y: number, inner: GameObject): boolean {
    if (!this.scrollbar?.covers({ x, y })) return false;
    return chainOf(inner).some((object) => object.parent === this && object.pin === undefined);
  }

  /** A press on the track puts the middle of the thumb there. */
  override grab(start: Vector): Gesture | undefined {
    const bar = this.scrollbar;
    if (!bar?.covers(this.toLocal(start.x, start.y)) || !this.covers(start)) return undefined;
    const offset = this.placeOf(start) - bar.thumbStart;
    const grip = offset >= 0 && offset <= bar.thumbLength ? offset : bar.thumbLength / 2;
    return {
      move: (point) => (this.scrollOffset = (this.scrollbar ?? bar).offsetFor(this.placeOf(point) - grip)),
      end() {},
    };
  }

  override appetiteFor(delta: Vector, start: Vector): Appetite {
    const distance = -this.alongOwnAxis(delta);
    const { x, y } = this.toOwnAxes(delta);
    if (this.maxScrollOffset === 0 || Math.abs(distance) < Math.max(Math.abs(x), Math.abs(y)))
      return Appetite.None;
    const canMove = distance < 0 ? this.scrollOffset > 0 : this.scrollOffset < this.maxScrollOffset;
    return canMove || this.grab(start) ? Appetite.Keen : Appetite.AtEnd;
  }

  override beginDrag(start: Vector, time: number): Gesture {
    const glide = (motion: Motion): void => {
      const { hub } = this;
      this[GLIDE] = hub && { hub, motion };
      hub?.animate(motion);
    };
    return dragContent(
      { along: (point) => this.placeOf(point), scrollBy: (distance) => this.handOver(distance), glide },
      start,
      time,
    );
  }

  override scrollAtEdge(point: Vector, seconds: number): boolean {
    const length = this.along(this[NODE].sizeX, this[NODE].sizeY);
    const edge = Math.min(EDGE, length / 4);
    const place = this.placeOf(point);
    const push = (Math.max(0, place - length + edge) - Math.max(0, edge - place)) / edge;
    const canMove = push < 0 ? this.scrollOffset > 0 : push > 0 && this.scrollOffset < this.maxScrollOffset;
    if (canMove) this.slide(EDGE_SPEED * push * seconds);
    return canMove;
  }

  override halt(): boolean {
    return this[GLIDE]?.hub.stop(this[GLIDE].motion) ?? false;
  }

  /** Scrolls as little as will show an object that is inside it. */
  override reveal(inner: GameObject): void {
    const { x, y, width, height } = inner.rect;
    const edges = [this.placeOf({ x, y }), this.placeOf({ x: x + width, y: y + height })];
    const before = Math.min(...edges) - REVEAL_MARGIN;
    const after = Math.max(...edges) + REVEAL_MARGIN - this.along(this[NODE].sizeX, this[NODE].sizeY);
    if (before < 0) this.slide(before);
    else if (after > 0) this.slide(Math.min(before, after));
  }

  /** Layout leaves an offset alone, but once shorter content has been drawn, the old offset must not come back. */
  override settle(): void {
    const layout = this[NODE].algorithm as ScrollLayout;
    this[NODE].stage?.layOut();
    if (layout.overflow < (this[DRAWN_OVERFLOW] ?? 0))
      layout.scrollOffset = layout.clamp(layout.scrollOffset);
    this[DRAWN_OVERFLOW] = layout.overflow;
  }

  override [MOUNTED](stage: Stage, isMounted: boolean): void {
    super[MOUNTED](stage, isMounted);
    hubOf(stage).unsettled[isMounted ? 'add' : 'delete'](this);
  }

  override createLayout(): ScrollLayout {
    return new ScrollLayout();
  }

  override paintAbove(surface: Surface): void {
    const bar = this.scrollbar;
    if (bar === undefined) return;
    paintPart(surface, this, 'track', bar.track);
    paintPart(surface, this, 'thumb', bar.thumb);
  }

  private get scrollbar(): Scrollbar | undefined {
    const layout = this[NODE].algorithm as ScrollLayout;
    return layout.overflow > 0 && this.thumbSize > 0
      ? new Scrollbar(this[NODE], layout, this.thumbSize)
      : undefined;
  }

  private along(x: number, y: number): number {
    return this.direction === 'vertical' ? y : x;
  }

  /** Where a point of the game is along its axis. */
  private placeOf(point: Vector): number {
    const { x, y } = this.toLocal(point.x, point.y);
    return this.along(x, y);
  }

  /** A move in the game, as one in its own box. */
  private toOwnAxes(delta: Vector): Vector {
    const [from, to] = [this.toLocal(0, 0), this.toLocal(delta.x, delta.y)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  private alongOwnAxis(delta: Vector): number {
    const { x, y } = this.toOwnAxes(delta);
    return this.along(x, y);
  }

  /** Ends any glide. Returns whether it moved. */
  private slide(distance: number): boolean {
    this.halt();
    return this.scrollBy(distance) !== 0;
  }

  /** Returns how far it went. */
  private scrollBy(distance: number): number {
    const before = this.scrollOffset;
    const after = clamp(before + distance, 0, this.maxScrollOffset);
    if (Number.isNaN(after) || after === before) return 0;
    withoutTransitions(() => (this.scrollOffset = after));
    return after - before;
  }

  /** What it cannot use goes to the scrolls around it. Returns whether any moved. */
  private handOver(distance: number): boolean {
    let left = distance;
    for (const outer of chainOf(this)) {
      if (outer instanceof Scroll && outer.direction === this.direction && Math.abs(left) > 1e-6)
        left -= outer.scrollBy(left);
    }
    return left !== distance;
  }
}
