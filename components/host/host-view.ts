import { css } from '@lit/reactive-element';
import type { Length } from '../../src/properties/number-kinds.ts';
import type { HostSettings } from './host-settings.ts';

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
  .inset,
  .stage,
  .surface,
  canvas {
    position: absolute;
    inset: 0;
  }
  .inset {
    padding: inherit;
    writing-mode: horizontal-tb;
  }
  .frame {
    position: relative;
  }
  .frame,
  canvas {
    width: 100%;
    height: 100%;
  }
  .stage {
    outline-offset: -2px;
  }
  .stage.clicked {
    outline: none;
  }
  .surface {
    contain: strict;
    opacity: 0;
    pointer-events: auto;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .surface > * {
    pointer-events: none;
  }
  .probes,
  .probes i {
    forced-color-adjust: none;
    transition: 1ms step-start allow-discrete;
    transition-property:
      color, background-color, font-family, font-size, font-weight, font-style, line-height, outline-offset,
      flex-grow;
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

const sharedSheets = new WeakMap<Document, CSSStyleSheet>();

/** A host's shadow tree: the canvas, and over it the elements, unseen but there for focus and screen readers. */
export class HostView {
  readonly canvas = Object.assign(document.createElement('canvas'), { ariaHidden: 'true' });
  /** What takes focus for the host. */
  readonly stage = Object.assign(div('stage', this.canvas), { tabIndex: -1 });
  readonly probes = Object.assign(div('probes'), { ariaHidden: 'true' });
  readonly spoken = div('spoken');
  /** What the pointer is on where there is no control. An overlay cuts it to the shape of what is solid. */
  readonly surface = div('surface', document.createElement('slot'), this.spoken, this.probes);
  /** What all of the host's input passes through. */
  readonly frame = div('frame', this.stage, this.surface);
  private readonly root: ShadowRoot;
  private ownRules = '';
  private outline = '';

  constructor(host: HTMLElement) {
    const root = (this.root = host.attachShadow({ mode: 'open' }));
    root.append(div('sizer'), div('inset', this.frame));
    this.stage.addEventListener(
      'blur',
      () => root.activeElement === this.stage || this.stage.classList.remove('clicked'),
    );
  }

  /** A game that is played with keys has to be reachable with Tab. */
  set isTabStop(isTabStop: boolean) {
    const tabIndex = isTabStop ? 0 : -1;
    if (this.stage.tabIndex !== tabIndex) this.stage.tabIndex = tabIndex;
  }

  /** A CSS `clip-path` around what takes the pointer, or nothing for all of the host. */
  set solidOutline(outline: string) {
    if (outline !== this.outline) this.surface.style.clipPath = this.outline = outline;
  }

  /** With no ring: the first key after a click would otherwise make the browser draw one around the whole game. */
  focus(): void {
    this.stage.classList.add('clicked');
    this.stage.focus({ preventScroll: true });
  }

  /**
   * Rules on `:host` lose to any of the page's own, which is what makes the sizes hints. A move to another document
   * drops the sheets, so this is also called on connecting.
   */
  style({ width, height, overlay }: HostSettings): void {
    const hasRatio = typeof width === 'number' && typeof height === 'number' && width > 0 && height > 0;
    const rules = height === undefined ? [] : [`height: ${cssLength(height)}`];
    if (width !== undefined) rules.push(`width: ${cssLength(width)}`);
    else if (typeof height === 'number') rules.push('aspect-ratio: 16 / 9');
    else rules.push('width: -moz-available', 'width: -webkit-fill-available', 'width: stretch');
    if (overlay) rules.push('pointer-events: none');
    const ratio = hasRatio ? `${width} / ${height}` : '16 / 9';
    const ownRules =
      `:host { ${rules.join('; ')} } .sizer { aspect-ratio: ${ratio}; width: 100% }` +
      (overlay ? '' : '.surface { pointer-events: inherit }');
    const { root } = this;
    const Sheet = root.ownerDocument.defaultView?.CSSStyleSheet;
    if (Sheet === undefined || (root.adoptedStyleSheets.length > 0 && ownRules === this.ownRules)) return;
    const sheetOf = (text: string): CSSStyleSheet => {
      const sheet = new Sheet();
      sheet.replaceSync(text);
      return sheet;
    };
    if (!sharedSheets.has(root.ownerDocument)) sharedSheets.set(root.ownerDocument, sheetOf(styles.cssText));
    root.adoptedStyleSheets = [sharedSheets.get(root.ownerDocument)!, sheetOf((this.ownRules = ownRules))];
  }
}
