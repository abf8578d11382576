import { GameInspector } from './inspector/inspector-element.ts';

export { GameInspector };

declare global {
  interface HTMLElementTagNameMap {
    'game-inspector': GameInspector;
  }
}

if (customElements.get('game-inspector') === undefined)
  customElements.define('game-inspector', GameInspector);
