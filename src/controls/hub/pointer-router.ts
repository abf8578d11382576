import type { Vector } from '../../geometry/vector.ts';
import type { GameObject } from '../../scene/game-object.ts';
import type { Draggable } from '../drag/draggable.ts';
import { State } from '../look/states.ts';
import type { Widget } from '../widget.ts';
import { Appetite, chainOf, isWidget, widgetsAround, type Gesture } from './contracts.ts';
import type { Hub, Motion } from './hub.ts';

/** What a host knows of a pointer at one moment. */
export interface PointerReport {
  readonly id: number;
  readonly isTouch: boolean;
  /** In the game's logical pixels. */
  readonly point: Vector;
  /** In the page's pixels, which thresholds are in. */
  readonly onPage: Vector;
  /** In seconds. */
  readonly time: number;
  readonly hit: GameObject | null;
}

/** How far a press may wander and still be a click. */
const DRAG_THRESHOLD = { mouse: 5, touch: 8 };

/** In seconds. */
const LONG_PRESS = 0.35;

interface Press {
  readonly start: PointerReport;
  gesture?: Gesture | undefined;
  /** The widget that the gesture belongs to, which looks pressed wherever the pointer goes. */
  holder?: Widget | undefined;
  /** Whether the page must not pan under it. */
  isHeld: boolean;
  isSpent: boolean;
  /** What it would pick up, and the timer of a long press. */
  source?: Draggable | undefined;
  hold?: Motion | undefined;
}

function difference(to: Vector, from: Vector): Vector {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Gives pointers to the controls: hover, presses and drags. */
export class PointerRouter {
  private readonly latest = new Map<number, PointerReport>();
  private readonly presses = new Map<number, Press>();
  private states = new Map<GameObject, number>();

  constructor(private readonly hub: Hub) {}

  /** Whether a finger is working a control. */
  get holdsTouch(): boolean {
    return [...this.presses.values()].some(({ isHeld, start }) => isHeld && start.isTouch);
  }

  /** Returns whether the controls took the press. */
  down(report: PointerReport): boolean {
    const { focus, stage, dragging } = this.hub;
    const { hit, point } = report;
    const widgets = widgetsAround(hit);
    const widget = isWidget(hit) ? hit : undefined;
    const { modal } = stage.topLayer;
    const press: Press = {
      start: report,
      isHeld: false,
      isSpent: widgets.filter((each) => each.halt()).length > 0,
    };
    focus.isVisible = false;
    if (widget?.isTabStop) focus.lastUsed = widget;
    this.presses.set(report.id, press);
    if (widget?.isDismissedByPress && !widget.covers(point)) {
      press.isSpent = true;
      widget.dismiss();
    } else if (!report.isTouch || widget?.grabsTouchAtOnce) {
      this.begin(press, widget, widget?.grab(point));
      press.isHeld = press.gesture !== undefined;
    }
    this.hub.tooltips.dismiss();
    if (dragging.isByKeys) dragging.cancel();
    if (!press.gesture && !press.isSpent) press.source = dragging.sourceAt(hit);
    if (report.isTouch && !press.gesture && (press.source ?? this.hub.tooltips.of(hit)))
      press.hold = this.hub.after(LONG_PRESS, () => this.held(press));
    this.move(report);
    return (
      press.source !== undefined ||
      modal !== undefined ||
      press.gesture !== undefined ||
      widgets.some((each) => each.takesPresses)
    );
  }

  move(report: PointerReport): void {
    const press = this.presses.get(report.id);
    const before = this.latest.get(report.id);
    this.latest.set(report.id, report);
    // A mouse that lies still must not take the tooltip from the keys.
    const hasMoved =
      before !== undefined && (before.onPage.x !== report.onPage.x || before.onPage.y !== report.onPage.y);
    const isNews = hasMoved || (before?.hit !== report.hit && this.hub.stage.focusRing === undefined);
    if (!report.isTouch && !press && isNews) this.hub.tooltips.turnTo(report.hit);
    if (press && press.gesture === undefined) this.offerDrag(press, report);
    press?.gesture?.move(report.point, report.time);
    this.showStates();
  }

  /** Returns whether the press may still become a click. */
  up(report: PointerReport, isCancelled: boolean): boolean {
    const press = this.presses.get(report.id);
    if (press === undefined) return true;
    this.presses.delete(report.id);
    this.hub.stop(press.hold);
    if (report.isTouch) this.hub.tooltips.turnTo(null);
    const { hit, point } = press.start;
    if (!isCancelled && !press.gesture && !press.isSpent && report.isTouch && isWidget(hit)) {
      press.gesture = hit.grab(point);
      press.gesture?.move(point, report.time);
    }
    press.gesture?.end(isCancelled, report.time);
    this.showStates();
    return !press.isSpent;
  }

  leave(id: number): void {
    const report = this.latest.get(id);
    this.latest.delete(id);
    if (report) this.up(report, true);
    if (this.hub.stage.focusRing === undefined) this.hub.tooltips.turnTo(null);
    this.showStates();
  }

  leaveAll(): void {
    for (const id of [...this.latest.keys()]) this.leave(id);
  }

  /** Returns whether something scrolled. A plain wheel turns what scrolls sideways, if nothing else can use it. */
  wheel(hit: GameObject | null, by: Vector): boolean {
    const widgets = widgetsAround(hit);
    const offer = (delta: Vector): boolean => widgets.some((widget) => widget.takeWheel(delta));
    return offer(by) || (by.x === 0 && offer({ x: by.y, y: 0 }));
  }

  private begin(press: Press, widget: Widget | undefined, gesture: Gesture | undefined): void {
    press.gesture = gesture;
    press.holder = gesture && widget;
  }

  /** A finger that has stayed put shows a tooltip, and picks up what can be dragged. */
  private held(press: Press): void {
    const { hit, point } = press.start;
    const { tooltips, dragging } = this.hub;
    const tooltip = tooltips.of(hit);
    press.isHeld = press.isSpent = true;
    press.gesture = press.source && dragging.beginByPointer(press.source, point);
    press.gesture?.move(point, press.start.time);
    press.source = undefined;
    tooltip?.present(true);
    const carry = press.gesture;
    press.gesture = {
      move(to, time) {
        if (carry && Math.hypot(to.x - point.x, to.y - point.y) > DRAG_THRESHOLD.touch)
          tooltip?.present(false);
        carry?.move(to, time);
      },
      end(isCancelled, time) {
        tooltip?.present(false);
        carry?.end(isCancelled, time);
      },
    };
    this.showStates();
  }

  private offerDrag(press: Press, report: PointerReport): void {
    const { start } = press;
    const delta = difference(report.point, start.point);
    if (delta.x === 0 && delta.y === 0) return;
    const travel = difference(report.onPage, start.onPage);
    const isDrag = Math.hypot(travel.x, travel.y) >= DRAG_THRESHOLD[start.isTouch ? 'touch' : 'mouse'];
    if (isDrag) this.hub.stop(press.hold);
    if (isDrag && press.source && !start.isTouch) {
      press.gesture = this.hub.dragging.beginByPointer(press.source, start.point);
      press.isSpent = press.gesture !== undefined;
      press.source = undefined;
      if (press.gesture) return;
    }
    let taker: Widget | undefined;
    let keenest = Appetite.None;
    for (const widget of widgetsAround(start.hit)) {
      // A mouse in a text field is selecting.
      if (widget.takesText && !start.isTouch) return;
      const appetite = widget.appetiteFor(delta, start.point);
      if (appetite > keenest) [taker, keenest] = [widget, appetite];
    }
    press.isHeld = keenest === Appetite.Keen;
    if (!taker || !isDrag) return;
    this.begin(press, taker, taker.grab(start.point) ?? taker.beginDrag(start.point, start.time));
    press.isSpent = true;
  }

  /** A pointer that is down shows only on what it went down on, and only while it is over that. */
  private showStates(): void {
    const states = new Map<GameObject, number>();
    const add = (object: GameObject, state: number): unknown =>
      states.set(object, (states.get(object) ?? 0) | state);
    for (const { id, hit, isTouch } of this.latest.values()) {
      const press = this.presses.get(id);
      const hover = isTouch ? 0 : State.Hover;
      const pressed = press && !press.isSpent ? chainOf(press.start.hit) : [];
      if (press?.holder) add(press.holder, hover | State.Pressed);
      for (const object of chainOf(hit)) {
        if (press === undefined) add(object, hover);
        else if (pressed.includes(object)) add(object, hover | State.Pressed);
      }
    }
    const old = this.states;
    this.states = states;
    for (const object of new Set([...old.keys(), ...states.keys()])) {
      const now = states.get(object) ?? 0;
      const changed = now ^ (old.get(object) ?? 0);
      if (changed !== 0) this.hub.changeStates(object, changed, now);
    }
  }
}
