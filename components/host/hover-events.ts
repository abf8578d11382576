import { NODE } from '../../src/scene/scene-node.ts';
import { elementOf } from '../object-element.ts';
import { copyEvent, settingsOf, type GamePointerInfo } from './event-copies.ts';

/** Sends the boundary events of one pointer, as it crosses what is drawn. */
export class HoverEvents {
  /** The elements that it is inside, outermost first, without the host. Undefined until it has entered. */
  private hovered: Element[] | undefined;

  constructor(private readonly host: HTMLElement) {}

  moved(latest: PointerEvent, info: GamePointerInfo): void {
    const path: Element[] = [];
    for (let node = info.gameObject?.[NODE]; node?.parent !== undefined; node = node.parent) {
      const element = elementOf(node.owner);
      if (element) path.unshift(element);
    }
    const { hovered } = this;
    if (hovered?.length !== path.length || path.some((element, depth) => element !== hovered[depth]))
      this.cross(path, latest, info);
  }

  left(latest: PointerEvent, info: GamePointerInfo): void {
    this.cross(undefined, latest, info);
  }

  /** In the DOM's order. */
  private cross(to: Element[] | undefined, latest: PointerEvent, info: GamePointerInfo): void {
    const from = this.hovered;
    this.hovered = to;
    const settings = settingsOf(latest);
    const oldTarget = from && (from.at(-1) ?? this.host);
    const newTarget = to && (to.at(-1) ?? this.host);
    for (const device of latest.pointerType === 'touch' ? ['pointer'] : ['pointer', 'mouse']) {
      const send = (target: Element, name: string, relatedTarget: EventTarget | null): void => {
        const bubbles = name === 'over' || name === 'out';
        Object.assign(settings, { bubbles, composed: bubbles, cancelable: bubbles, relatedTarget });
        target.dispatchEvent(
          copyEvent(device === 'mouse' ? MouseEvent : PointerEvent, device + name, settings, info),
        );
      };
      const entered = newTarget ?? latest.relatedTarget;
      const left = oldTarget ?? latest.relatedTarget;
      if (oldTarget) send(oldTarget, 'out', entered);
      for (const element of from?.toReversed() ?? [])
        if (!to?.includes(element)) send(element, 'leave', entered);
      if (newTarget) send(newTarget, 'over', left);
      for (const element of to ?? []) if (!from?.includes(element)) send(element, 'enter', left);
    }
  }
}
