import { css } from '@lit/reactive-element';
import type { Length } from '../../src/properties/number-kinds.ts';

const styles = css`
  :host {
    display: block;
    contain: content;
    min-width: 0;
    min-height: 0;
  }
  :host([hidden]) {
    display: none;
  }
  /* The only thing in flow, so the canvas's own size can never feed back into the host's. */
  .sizer {
    max-height: 100%;
  }
  .stage,
  .unseen {
    position: absolute;
    inset: 0;
  }
  .stage {
    padding: inherit;
    writing-mode: horizontal-tb;
    outline-offset: -2px;
  }
  .stage.clicked {
    outline: none;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
  .unseen {
    contain: strict;
    opacity: 0;
    pointer-events: none;
    user-select: none;
  }
  .probes,
  .probes i {
    forced-color-adjust: none;
    transition: 1ms step-start allow-discrete;
    transition-property:
      color, background-color, font-family, font-size, font-weight, font-style, line-height;
  }
  .probes span {
    position: absolute;
    white-space: pre;
  }
`;

function div(className: string, ...children: Element[]): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  element.append(...children);
  return element;
}

function cssLength(length: Length): string {
  return typeof length === 'number' ? `${length}px` : length;
}

/** A host's shadow tree: the canvas, and beside it the elements, unseen but there for screen readers. */
export class HostView {
  readonly canvas = Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
  /** What takes focus for the host. */
  readonly stage = Object.assign(div('stage', this.canvas), { tabIndex: -1 });
  readonly probes = Object.assign(div('probes'), { ariaHidden: 'true' });
  readonly spoken = div('spoken');
  private readonly root: ShadowRoot;

  constructor(host: HTMLElement) {
    const root = (this.root = host.attachShadow({ mode: 'open' }));
    root.append(
      div('sizer'),
      div('unseen', document.createElement('slot'), this.spoken, this.probes),
      this.stage,
    );
    // The first key after a click would otherwise make the browser draw a focus ring around the whole game.
    this.stage.addEventListener('pointerdown', () => this.stage.classList.add('clicked'), { capture: true });
    this.stage.addEventListener('blur', () => root.activeElement ?? this.stage.classList.remove('clicked'));
  }

  /** A game that is played with keys has to be reachable with Tab. */
  set isTabStop(isTabStop: boolean) {
    const tabIndex = isTabStop ? 0 : -1;
    if (this.stage.tabIndex !== tabIndex) this.stage.tabIndex = tabIndex;
  }

  /**
   * Rules on `:host` lose to any of the page's own, which is what makes the sizes hints. A move to another document
   * drops the sheet, so this is also called on connecting.
   */
  style(width: Length | undefined, height: Length | undefined): void {
    const hasRatio = typeof width === 'number' && typeof height === 'number' && width > 0 && height > 0;
    const rules = height === undefined ? [] : [`height: ${cssLength(height)}`];
    if (width !== undefined) rules.push(`width: ${cssLength(width)}`);
    else if (typeof height === 'number') rules.push('aspect-ratio: 16 / 9');
    else rules.push('width: -moz-available', 'width: -webkit-fill-available', 'width: stretch');
    const ratio = hasRatio ? `${width} / ${height}` : '16 / 9';
    const { root } = this;
    const Sheet = root.ownerDocument.defaultView?.CSSStyleSheet;
    if (Sheet === undefined) return;
    if (root.adoptedStyleSheets.length === 0) root.adoptedStyleSheets = [new Sheet()];
    root.adoptedStyleSheets[0].replaceSync(
      styles.cssText + `:host { ${rules.join('; ')} } .sizer { aspect-ratio: ${ratio}; width: 100% }`,
    );
  }
}
