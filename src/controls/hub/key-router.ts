import { NODE } from '../../scene/scene-node.ts';
import { State } from '../look/states.ts';
import type { Widget } from '../widget.ts';
import { widgetsAround, type Intent } from './contracts.ts';
import type { Hub } from './hub.ts';
import { carryOut, cycleFocus, goBack } from './navigation.ts';

/** The part of a `KeyboardEvent` that controls need. */
export interface KeyStroke {
  readonly key: string;
  readonly code: string;
  readonly repeat: boolean;
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
}

const INTENTS: Readonly<Partial<Record<string, Intent>>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  PageUp: 'page-up',
  PageDown: 'page-down',
  Home: 'home',
  End: 'end',
};

/** Gives the keyboard to the controls. Each method returns whether they took the key. */
export class KeyRouter {
  /** The widget that Space is held on. It acts on release, as a native button does. */
  private held: Widget | undefined;

  constructor(private readonly hub: Hub) {}

  down(stroke: KeyStroke): boolean {
    const { hub } = this;
    const { key, code, repeat } = stroke;
    const { current } = hub.focus;
    if (stroke.ctrlKey || stroke.altKey || stroke.metaKey) return false;
    // WebKitGTK has no name for the key of Shift+Tab.
    if (key === 'Tab' || code === 'Tab') return this.tab(stroke.shiftKey);
    if (key === 'Escape') return !repeat && goBack(hub);
    const intent = INTENTS[key];
    if (current?.takesText)
      return intent !== undefined && current.leavesText(intent) && carryOut(hub, intent);
    if (!repeat && (hub.dragging.press(code) || hub.dismissModalBy(code))) return true;
    if (intent) return hub.isListeningTo(code) && carryOut(hub, intent);
    if (current === undefined) return false;
    if (key !== 'Enter' && key !== ' ')
      return key.length === 1 && widgetsAround(current).some((widget) => widget.takeLetter(key));
    if (!current.isPressable) return false;
    hub.focus.isVisible = true;
    if (repeat) return true;
    if (key === 'Enter') return carryOut(hub, 'accept');
    hub.setState((this.held = current), State.Pressed, true);
    return true;
  }

  up({ key }: KeyStroke): void {
    if (key !== ' ' || this.held === undefined) return;
    this.cancelPress();
    carryOut(this.hub, 'accept');
  }

  cancelPress(): void {
    if (this.held) this.hub.setState(this.held, State.Pressed, false);
    this.held = undefined;
  }

  private tab(isBackward: boolean): boolean {
    this.hub.dragging.cancel();
    const top = this.hub.modal;
    if (top?.isDismissedByTab) top.dismiss();
    const { modal } = this.hub;
    if (modal) cycleFocus(this.hub, modal[NODE], isBackward ? -1 : 1);
    return modal !== undefined;
  }
}
