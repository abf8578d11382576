import { html, LitElement, type TemplateResult } from 'lit';
import type { GameCanvasElement } from '../element-types.ts';
import { HostElement } from '../host/host-element.ts';
import { Inspection } from './inspection.ts';
import { styles } from './styles.ts';

/** Not every change in a game draws a frame, and a framework may replace the host. */
const MILLISECONDS_BETWEEN_LOOKS = 250;

/** Shows a host's scene, and edits it live. */
export class GameInspector extends LitElement {
  static override styles = styles;
  static override properties = { for: {} };

  /** The id of its `<game-canvas>`. Unset, it takes the first in its document or shadow root. */
  declare for: string | undefined;
  private inspection: Inspection | undefined;
  private timer: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.timer = setInterval(() => this.requestUpdate(), MILLISECONDS_BETWEEN_LOOKS);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.timer);
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const host = this.findHost();
    if (host === this.inspection?.host) return;
    this.inspection?.end();
    this.inspection = host && new Inspection(host, () => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    const which = this.for ? `with the id "${this.for}"` : 'in this page';
    return this.inspection?.render() ?? html`<p class="notice">There is no &lt;game-canvas&gt; ${which}.</p>`;
  }

  protected override updated(): void {
    this.inspection?.rendered();
  }

  private findHost(): GameCanvasElement | undefined {
    if (!this.isConnected) return undefined;
    const root = this.getRootNode() as Document | ShadowRoot;
    const found = this.for
      ? root.getElementById(this.for.replace(/^#/, ''))
      : root.querySelector('game-canvas');
    return found instanceof HostElement ? (found as GameCanvasElement) : undefined;
  }
}
