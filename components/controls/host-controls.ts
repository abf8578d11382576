import { Control } from '../../src/controls/control.ts';
import { Dialog } from '../../src/controls/dialog.ts';
import { isWidget, UI, widgetsAround } from '../../src/controls/hub/contracts.ts';
import { hubOf, type Hub } from '../../src/controls/hub/hub.ts';
import type { PointerReport } from '../../src/controls/hub/pointer-router.ts';
import { Scroll } from '../../src/controls/scroll.ts';
import type { Widget } from '../../src/controls/widget.ts';
import type { Matrix } from '../../src/geometry/matrix.ts';
import type { Rect } from '../../src/geometry/rect.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { takesPointer } from '../../src/scene/hit-test.ts';
import { isShownInTree, visiblePart } from '../../src/scene/placement.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import type { Stage } from '../../src/scene/stage.ts';
import type { ControlSupport } from '../host/control-support.ts';
import type { GamePointerInfo } from '../host/event-copies.ts';
import type { HostView } from '../host/host-view.ts';
import type { SpokenText } from '../host/spoken-text.ts';
import { PageFocus } from './page-focus.ts';
import { Placer } from './placer.ts';
import { Presence, presenceIn, presenceOf } from './presence.ts';

const PIXELS_PER_LINE = 40;

/** Joins one game's controls to the page that its host is in. */
export class HostControls implements ControlSupport {
  private readonly hub: Hub;
  private readonly pageFocus: PageFocus;
  private readonly placer: Placer;
  private outlineVersion = -1;
  private widgetCount = 0;
  private blockingModal: unknown;
  /** Whether any has come, gone, or been covered or uncovered since the last frame. */
  private hasNewWidgets = false;

  constructor(
    view: HostView,
    private readonly stage: Stage,
    private readonly spokenText: SpokenText,
    signal: AbortSignal,
  ) {
    const hub = (this.hub = hubOf(stage));
    this.placer = new Placer(hub, signal);
    this.pageFocus = new PageFocus(view, hub.focus, (widget) => this.prepareForFocus(widget), signal);
    spokenText.standInFor = (object) =>
      isWidget(object)
        ? (presenceOf(object) ?? new Presence(object, document.createElement('div'))).element
        : undefined;
    view.frame.addEventListener(
      'touchmove',
      (event) => hub.pointers.holdsTouch && event.cancelable && event.preventDefault(),
      { signal, passive: false },
    );
    // A long press must not bring up the browser's own menu.
    view.frame.addEventListener('contextmenu', (event) => hub.pointers.holdsTouch && event.preventDefault(), {
      signal,
      capture: true,
    });
    addEventListener('blur', () => this.letGo(), { signal });
  }

  get wantsGamepad(): boolean {
    return this.hub.hasControls;
  }

  get solidBoxes(): Rect[] {
    const solid = [...this.hub.widgets].filter(
      (widget) =>
        (widget instanceof Control || (widget instanceof Scroll && widget.maxScrollOffset > 0)) &&
        widget[NODE].stage === this.stage &&
        takesPointer(widget[NODE]),
    );
    return solid.map((widget) => visiblePart(widget[NODE], widget[UI].box));
  }

  letGo(): void {
    this.hub.keys.cancelPress();
    this.hub.dragging.cancel();
    this.hub.pointers.leaveAll();
  }

  beforePaint(): void {
    this.hub.settle();
  }

  afterPaint(toCss: Matrix): void {
    const { hub, stage } = this;
    if (hub.widgets.size === 0 && this.widgetCount === 0) return;
    if (this.outlineVersion !== stage.outlineVersion) this.followOutline();
    this.placer.frameDrawn(toCss, this.hasNewWidgets);
    this.hasNewWidgets = false;
    this.pageFocus.catchUp();
  }

  keyDown(event: KeyboardEvent): boolean {
    return this.hub.keys.down(event);
  }

  keyUp(event: KeyboardEvent): void {
    this.hub.keys.up(event);
  }

  padChanged(button: string, value: number): boolean {
    return this.hub.pad.offer(button, value);
  }

  pointerDown(event: PointerEvent, info: GamePointerInfo): boolean {
    if (event.button === 0) return this.hub.pointers.down(reportOf(event, info));
    return widgetsAround(info.gameObject).some((widget) => widget.takesPresses);
  }

  pointerMoved(event: PointerEvent, info: GamePointerInfo): void {
    this.hub.pointers.move(reportOf(event, info));
  }

  pointerUp(event: PointerEvent, info: GamePointerInfo, isCancelled: boolean): boolean {
    return this.hub.pointers.up(reportOf(event, info), isCancelled);
  }

  pointerLeft({ pointerId }: PointerEvent): void {
    this.hub.pointers.leave(pointerId);
  }

  isForEditor(event: Event, hit: GameObject | null): boolean {
    return isWidget(hit) && event.composedPath()[0] === presenceOf(hit)?.editor?.input;
  }

  /** A button leaves focus with the game, so that Space still jumps after a click. */
  focusByPointer(hit: GameObject | null): void {
    const { focus, modal } = this.hub;
    const dialog = widgetsAround(hit).find((widget) => widget === modal);
    if (isWidget(hit) && hit.isFocusedByClick && focus.canFocus(hit)) focus.moveTo(hit);
    else if (!dialog?.isDismissedByTab) focus.moveTo(dialog);
  }

  controlClickedBy(event: Event): GameObject | undefined {
    const widget = presenceIn(event)?.widget;
    return widget instanceof Control && !widget.takesText ? widget : undefined;
  }

  click(object: GameObject | null, dispatch: () => boolean): void {
    if (object instanceof Control) object.runClick(dispatch);
    else dispatch();
  }

  wheel(event: WheelEvent, hit: GameObject | null, scale: number): boolean {
    if (
      event.ctrlKey ||
      (this.isForEditor(event, hit) && presenceOf(hit as Widget)!.editor!.takesWheel(event))
    )
      return false;
    const unit = [1 / scale, PIXELS_PER_LINE, this.stage.size.height][event.deltaMode];
    return this.hub.pointers.wheel(hit, { x: event.deltaX * unit, y: event.deltaY * unit });
  }

  private followOutline(): void {
    const { hub, stage } = this;
    this.outlineVersion = stage.outlineVersion;
    // A menu leaves its select as it is, for a screen reader to find expanded.
    const modal = stage.topLayer.shown.findLast((floater) => floater.isModal && floater instanceof Dialog);
    const hasMenu = modal !== stage.topLayer.modal;
    let hasChanged = this.widgetCount !== hub.widgets.size || modal !== this.blockingModal;
    this.widgetCount = hub.widgets.size;
    this.blockingModal = modal;
    if ([...hub.widgets].some((widget) => !presenceOf(widget)) || hasChanged) this.spokenText.flush();
    for (const widget of hub.widgets) {
      const presence = presenceOf(widget);
      const isBlocked =
        !isShownInTree(widget[NODE]) ||
        (modal !== undefined && !hasMenu && !hub.focus.canReach(widget[NODE]));
      if (presence === undefined || (hasMenu && presence.isBlocked && isShownInTree(widget[NODE]))) continue;
      hasChanged ||= presence.placedAt === undefined || presence.isBlocked !== isBlocked;
      presence.block(isBlocked);
    }
    this.hasNewWidgets ||= hasChanged;
  }

  private prepareForFocus(widget: Widget): void {
    if (this.outlineVersion !== this.stage.outlineVersion) this.followOutline();
    presenceOf(widget)?.block(false);
    this.placer.placeNow(widget);
  }
}

function reportOf(
  event: PointerEvent,
  { gameX: x, gameY: y, gameObject: hit }: GamePointerInfo,
): PointerReport {
  return {
    id: event.pointerId,
    isTouch: event.pointerType === 'touch',
    point: { x, y },
    onPage: { x: event.clientX, y: event.clientY },
    time: event.timeStamp / 1000,
    hit,
  };
}
