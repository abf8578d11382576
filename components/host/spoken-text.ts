import { VIEW } from '../../src/properties/model.ts';
import type { SceneNode } from '../../src/scene/scene-node.ts';
import type { Stage } from '../../src/scene/stage.ts';

const MILLISECONDS_BETWEEN_UPDATES = 250;

function collect(node: SceneNode, texts: string[]): string[] {
  if (!node.isShown || !node.isMounted) return texts;
  const text = node.hasContent && node.owner[VIEW] === undefined ? node.owner.accessibleText : '';
  if (text !== '') texts.push(text);
  for (let child = node.first; child !== undefined; child = child.next) collect(child, texts);
  return texts;
}

/** Puts the text of objects that were made in code, and so have no element, in the accessibility tree. */
export class SpokenText {
  private timer: number | undefined;

  constructor(
    private readonly container: HTMLElement,
    private readonly stage: Stage,
    signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => {
      clearTimeout(this.timer);
      container.replaceChildren();
    });
  }

  /** At once after a quiet spell, but not on every frame of a counter that runs. */
  update(): void {
    if (this.timer !== undefined || !this.stage.hasNewSpeech) return;
    this.stage.hasNewSpeech = false;
    this.show(collect(this.stage.root, []));
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.update();
    }, MILLISECONDS_BETWEEN_UPDATES);
  }

  private show(texts: readonly string[]): void {
    const { container } = this;
    const paragraphs = [...container.children];
    texts.forEach((text, index) => {
      const paragraph = paragraphs[index] ?? container.appendChild(document.createElement('p'));
      if (paragraph.textContent !== text) paragraph.textContent = text;
    });
    for (const spare of paragraphs.slice(texts.length)) spare.remove();
  }
}
