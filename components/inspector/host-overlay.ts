import { render, svg } from 'lit';
import { IDENTITY } from '../../src/geometry/matrix.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import type { GameCanvasElement } from '../element-types.ts';
import { boxDiagram, transformOf } from './box-diagram.ts';
import { pickAt } from './picking.ts';

const POINTER_EVENTS = ['pointer', 'mouse']
  .flatMap((device) => ['over', 'move', 'down', 'up'].map((name) => device + name))
  .concat('click');

export interface Picker {
  pointedAt(object: GameObject | undefined): void;
  picked(object: GameObject): void;
}

/** What an inspector lays over a host: the diagram of one object, and a cover that takes the pointer while picking. */
export class HostOverlay {
  /** From logical pixels to the host's CSS pixels. */
  toCss = IDENTITY;
  private readonly cover = document.createElementNS('http://www.w3.org/2000/svg', 'svg');

  constructor(
    private readonly host: GameCanvasElement,
    private readonly picker: Picker,
    signal: AbortSignal,
  ) {
    const root = host.shadowRoot!;
    this.cover.ariaHidden = 'true';
    this.cover.style.cssText = 'position: absolute; inset: 0; width: 100%; height: 100%; cursor: crosshair';
    this.show(undefined, false);
    root.querySelector('.frame')!.append(this.cover);
    // On the root, which is ahead of the host's own listeners.
    for (const type of POINTER_EVENTS)
      root.addEventListener(type, (event) => this.onPointer(event as MouseEvent), { signal, capture: true });
    signal.addEventListener('abort', () => this.cover.remove());
  }

  show(object: GameObject | undefined, isPicking: boolean): void {
    const { cover, toCss } = this;
    const diagram =
      object &&
      boxDiagram(object[NODE], toCss, { x: 0, y: 0, width: cover.clientWidth, height: cover.clientHeight });
    cover.style.pointerEvents = isPicking ? 'auto' : 'none';
    render(svg`<g transform=${transformOf(toCss)}></g>${diagram}`, cover as Element as HTMLElement);
  }

  private onPointer(event: MouseEvent): void {
    if (!this.cover.contains(event.target as Node)) return;
    event.stopPropagation();
    if (event.type !== 'pointermove' && event.type !== 'click') return;
    const toGame = this.cover.querySelector('g')!.getScreenCTM()!.inverse();
    const object = pickAt(this.host.game, new DOMPoint(event.clientX, event.clientY).matrixTransform(toGame));
    if (object && event.type === 'click') this.picker.picked(object);
    else this.picker.pointedAt(object);
  }
}
