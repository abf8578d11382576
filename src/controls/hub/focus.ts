import type { Rect } from '../../geometry/rect.ts';
import { Level } from '../../layout/layout-node.ts';
import { isShownInTree } from '../../scene/placement.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import { State } from '../look/states.ts';
import type { Widget } from '../widget.ts';
import { isWidget, UI, widgetsAround } from './contracts.ts';
import type { Hub } from './hub.ts';
import { distanceFrom, nearest } from './nearest.ts';

/** The page's side of focus. */
export interface FocusPresenter {
  /** Whether focus can be taken unasked: it is not on another part of the page, nor where someone is typing. */
  readonly isFree: boolean;
  /** Whether the page keeps focus from a widget. */
  bars(widget: Widget): boolean;
  /** Gives the page's focus to a widget's element or, with none, to the host. */
  show(widget: Widget | undefined): void;
  /** Returns a function that gives focus back to whatever on the page has it now. */
  remember(): () => void;
}

/** Which widget of a game the keys and the gamepad go to. */
export class Focus {
  current: Widget | undefined;
  presenter: FocusPresenter | undefined;
  /** Where navigation starts when nothing has focus. */
  lastUsed: Widget | undefined;
  private isByKeys = true;
  /** Where the current one was, for when it has gone. */
  private lastBox: Rect | undefined;
  private lastParent: SceneNode | undefined;
  private autofocused = new Set<Widget>();
  private settledVersion = -1;

  constructor(private readonly hub: Hub) {}

  /** Whether it was last moved by keys or a gamepad, and so has a ring. */
  set isVisible(isVisible: boolean) {
    if (isVisible === this.isByKeys) return;
    this.isByKeys = isVisible;
    this.showRing();
  }

  canReach(node: SceneNode): boolean {
    const { stage } = this.hub;
    return (
      node.stage === stage && !node.owner.isDestroyed && isShownInTree(node) && !stage.topLayer.covers(node)
    );
  }

  canFocus(widget: Widget): boolean {
    return widget.isTabStop && this.canReach(widget[NODE]) && !this.presenter?.bars(widget);
  }

  /** The widgets in a subtree that can take focus, in tree order. */
  stopsIn(root: SceneNode): Widget[] {
    return root.subtree().flatMap(({ owner }) => (isWidget(owner) && this.canFocus(owner) ? [owner] : []));
  }

  moveTo(widget: Widget | undefined): void {
    this.note(widget);
    this.presenter?.show(widget);
  }

  /** For a move that the page has made. */
  note(widget: Widget | undefined): void {
    const old = this.current;
    if (widget === old) return;
    this.current = widget;
    this.lastUsed = widget ?? old;
    if (old) this.hub.setState(old, State.Focus, false);
    this.hub.keys.cancelPress();
    this.showRing();
    if (widget === undefined) return;
    this.reveal();
    this.keepPlace(widget);
  }

  /** For when focus has gone to another part of the page. An open menu closes. */
  lose(): void {
    const { modal } = this.hub;
    this.note(undefined);
    if (modal?.isDismissedByTab) modal.dismiss();
  }

  /** Scrolls the current one into view. */
  reveal(): void {
    for (const outer of widgetsAround(this.current).slice(1)) outer.reveal(this.current!);
  }

  /** Moves into a dialog or a menu: to its `autofocus` control, else its first, else itself. */
  enter(container: Widget): void {
    const stops = this.stopsIn(container[NODE]);
    this.moveTo(stops.find(({ autofocus }) => autofocus) ?? stops[0] ?? container);
  }

  /** Returns a function that gives focus back to what has it now. */
  remember(): () => void {
    const { current } = this;
    if (current === undefined) {
      const giveBack = this.presenter?.remember();
      return () => {
        this.note(undefined);
        giveBack?.();
      };
    }
    const box = current[UI].box;
    return () => this.moveTo(this.canHold(current) ? current : this.nearestTo(box));
  }

  /** Follows changes to what is shown: gives a new `autofocus` control focus, and recovers from one that has gone. */
  settle(): void {
    const { stage, widgets } = this.hub;
    if (this.settledVersion !== stage.outlineVersion) {
      this.settledVersion = stage.outlineVersion;
      const shown = [...widgets].filter(
        (widget) => widget.autofocus && widget.isTabStop && isShownInTree(widget[NODE]),
      );
      const fresh = shown.find((widget) => !this.autofocused.has(widget) && this.canFocus(widget));
      this.autofocused = new Set(shown);
      const isLost = this.current !== undefined && !this.canHold(this.current);
      if (fresh && (isLost || (this.presenter?.isFree ?? true))) this.moveTo(fresh);
      else if (isLost) this.recover();
    }
    if (this.current) this.keepPlace(this.current);
  }

  /** A dialog can hold focus, though it is no stop. */
  canHold(widget: Widget): boolean {
    return widget[NODE].level === Level.OnTop ? this.canReach(widget[NODE]) : this.canFocus(widget);
  }

  private keepPlace(widget: Widget): void {
    this.lastBox = widget[UI].box;
    this.lastParent = widget[NODE].parent;
  }

  /** Never a text field, which would take keys that were meant for something else. */
  private nearestTo(box: Rect): Widget | undefined {
    const { stage, widgets } = this.hub;
    stage.layOut();
    return (
      nearest(widgets, distanceFrom(box), (widget) => !widget.takesText && this.canFocus(widget)) ??
      this.hub.modal
    );
  }

  /** When a chat box or a whole menu has closed over a running game, a button of the HUD must not take its keys. */
  private recover(): void {
    const isPanelGone = this.lastParent !== undefined && !this.canReach(this.lastParent);
    const isNavigating = this.isByKeys && !this.current!.takesText && !isPanelGone;
    this.moveTo(!isNavigating && this.hub.isGameplay ? undefined : this.nearestTo(this.lastBox!));
  }

  private showRing(): void {
    const { current, hub } = this;
    const isRinged = current !== undefined && (this.isByKeys || current.takesText) && current.isTabStop;
    if (current) hub.setState(current, State.Focus, isRinged);
    hub.stage.focusRing = isRinged ? current : undefined;
    if (this.isByKeys) hub.tooltips.turnTo(current);
    hub.stage.requestPaint();
  }
}
