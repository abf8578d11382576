import type { Focus, FocusPresenter } from '../../src/controls/hub/focus.ts';
import type { Widget } from '../../src/controls/widget.ts';
import { VIEW } from '../../src/properties/model.ts';
import type { HostView } from '../host/host-view.ts';
import { isInInert } from '../object-element.ts';
import { presenceIn, presenceOf } from './presence.ts';

function deepActiveElement(): Element | null {
  let active = document.activeElement;
  while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
  return active === document.body ? null : active;
}

/** Keeps a game's focus and the page's the same. */
export class PageFocus implements FocusPresenter {
  /** Whether the widget that has focus had no element yet to give it to. */
  private isOwed = false;

  /** `prepare` brings the elements up to date, so that they can take focus. */
  constructor(
    private readonly view: HostView,
    private readonly focus: Focus,
    private readonly prepare: (widget: Widget) => void,
    signal: AbortSignal,
  ) {
    focus.presenter = this;
    view.frame.addEventListener('focusin', (event) => this.onFocusIn(event), { signal });
    view.frame.addEventListener('focusout', () => queueMicrotask(() => this.checkForLoss()), { signal });
    addEventListener('focus', () => this.catchUp(), { signal });
    signal.addEventListener('abort', () => {
      focus.presenter = undefined;
      focus.note(undefined);
    });
  }

  get isFree(): boolean {
    const { current } = this.focus;
    return current
      ? !current.takesText
      : [null, this.view.stage].includes(deepActiveElement() as HTMLElement | null);
  }

  bars(widget: Widget): boolean {
    return isInInert(widget);
  }

  show(widget: Widget | undefined): void {
    // A game in a frame takes the keys from the page around it only when the player asks.
    this.isOwed = self !== top && !document.hasFocus() && !navigator.userActivation.isActive;
    if (this.isOwed) return undefined;
    if (widget === undefined) return this.view.focus();
    this.prepare(widget);
    const presence = presenceOf(widget);
    presence?.focus();
    this.isOwed = widget === this.focus.current && !presence?.hasFocus;
  }

  remember(): () => void {
    const active = deepActiveElement() as HTMLElement | null;
    return () => {
      active?.focus({ preventScroll: true });
      if (active === null || deepActiveElement() !== active) this.view.focus();
    };
  }

  /** To be called once elements have been made or moved. */
  catchUp(): void {
    const { current } = this.focus;
    const isStandIn = current !== undefined && current[VIEW] === undefined;
    if (current && (this.isOwed || (isStandIn && deepActiveElement() === null))) this.show(current);
  }

  private onFocusIn(event: FocusEvent): void {
    const presence = presenceIn(event);
    const widget = presence?.hasFocus ? presence.widget : undefined;
    if (widget === this.focus.current) return;
    this.isOwed = false;
    if (widget && !widget.takesText) this.focus.isVisible = presence!.element.matches(':focus-visible');
    this.focus.note(widget);
  }

  /** When the widget has gone, and not just its focus, the game finds another. */
  private checkForLoss(): void {
    const { focus } = this;
    const { current } = focus;
    if (current && !this.isOwed && !presenceOf(current)?.hasFocus && focus.canHold(current)) focus.lose();
  }
}
