import { VIEW } from '../../src/properties/model.ts';
import type { GameObject } from '../../src/scene/game-object.ts';
import type { SceneNode } from '../../src/scene/scene-node.ts';
import type { Stage } from '../../src/scene/stage.ts';
import { Throttle } from './throttle.ts';

const MILLISECONDS_BETWEEN_UPDATES = 250;

type Item = string | HTMLElement;

/** Makes a container's children these, and moves as few as it can: a move takes focus away. */
function arrange(container: HTMLElement, items: readonly Item[]): void {
  const kept = new Set<unknown>(items);
  for (const child of [...container.children])
    if (child.localName !== 'p' && !kept.has(child)) child.remove();
  let next = container.firstElementChild;
  const dropParagraphs = (): void => {
    while (next?.localName === 'p') {
      const spare = next;
      next = spare.nextElementSibling;
      spare.remove();
    }
  };
  for (const item of items) {
    const isText = typeof item === 'string';
    if (!isText) dropParagraphs();
    const element = isText ? (next?.localName === 'p' ? next : document.createElement('p')) : item;
    if (isText && element.textContent !== item) element.textContent = item;
    if (element === next) next = next.nextElementSibling;
    else container.insertBefore(element, next);
  }
  dropParagraphs();
}

/** Puts the objects that were made in code, and so have no element, in the accessibility tree. */
export class SpokenText {
  /** Gives the element that stands in for a widget. */
  standInFor: ((object: GameObject) => HTMLElement | undefined) | undefined;
  private readonly throttle: Throttle;

  constructor(
    private readonly container: HTMLElement,
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    this.throttle = new Throttle(MILLISECONDS_BETWEEN_UPDATES, () => this.flush(), signal);
    signal.addEventListener('abort', () => container.replaceChildren());
  }

  /** At once after a quiet spell, but not on every frame of a counter that runs. */
  update(): void {
    if (this.stage.hasNewSpeech) this.throttle.request();
  }

  flush(): void {
    if (!this.stage.hasNewSpeech) return;
    this.stage.hasNewSpeech = false;
    arrange(this.container, this.collect(this.stage.root, [], true));
  }

  /** The text inside a control's stand-in is its name, and is not said again. */
  private collect(node: SceneNode, items: Item[], saysText: boolean): Item[] {
    if (!node.isShown || !node.isMounted) return items;
    const { owner } = node;
    const isUnmirrored = owner[VIEW] === undefined;
    const standIn = isUnmirrored ? this.standInFor?.(owner) : undefined;
    const text = !standIn && isUnmirrored && saysText && node.hasContent ? owner.accessibleText : '';
    if (standIn ?? text) items.push(standIn ?? text);
    const isContainer = standIn !== undefined && !node.hasContent;
    const inner = isContainer ? [] : items;
    for (let child = node.first; child !== undefined; child = child.next)
      this.collect(child, inner, saysText && (!standIn || isContainer));
    if (isContainer) arrange(standIn, inner);
    return items;
  }
}
