import { css } from 'lit';
import { ROW_HEIGHT } from './tree-pane.ts';

export const styles = css`
  :host {
    display: block;
    height: 360px;
    container-type: inline-size;
    background: #151a30;
    color: #e9ecfa;
    color-scheme: dark;
    font:
      12px/1.4 system-ui,
      sans-serif;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible,
  .button:has(:focus-visible) {
    outline: 2px solid #ffd35c;
    outline-offset: -2px;
  }
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) minmax(0, 1fr);
    height: 100%;
  }
  .toolbar,
  footer {
    grid-column: 1 / -1;
    padding: 5px 8px;
    background: #1f2647;
  }
  .toolbar,
  .shelf,
  .timings {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    align-items: center;
  }
  /* Of a fixed width, or the panes would jump as its numbers made the toolbar wrap. */
  .timings {
    flex-wrap: nowrap;
    justify-content: end;
    width: min(33em, 100%);
    overflow: hidden;
    white-space: nowrap;
    margin-left: auto;
    color: #b4bcdd;
    font-variant-numeric: tabular-nums;
  }
  button,
  .button,
  input,
  select,
  textarea {
    border: 1px solid #4a5584;
    border-radius: 4px;
    background: #0f1224;
    color: inherit;
    font: inherit;
  }
  button,
  .button {
    padding: 2px 8px;
    background: #2d365e;
    cursor: pointer;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  [aria-pressed='true'] {
    background: #ffd35c;
    color: #151a30;
  }
  .tree,
  .details {
    overflow: auto;
  }
  .tree {
    overflow-anchor: none;
    border-right: 1px solid #2d365e;
  }
  [role='treeitem'] {
    display: flex;
    gap: 5px;
    align-items: center;
    height: ${ROW_HEIGHT}px;
    white-space: nowrap;
    cursor: default;
    user-select: none;
  }
  [role='treeitem']:hover {
    background: #1f2647;
  }
  [role='treeitem'][aria-selected='true'] {
    background: #2f3f94;
  }
  .arrow {
    flex: none;
    width: 16px;
    text-align: right;
  }
  [aria-expanded='false'] > .arrow::before {
    content: '▸';
  }
  [aria-expanded='true'] > .arrow::before {
    content: '▾';
  }
  .type {
    color: #a9cdff;
  }
  .inactive,
  .inactive .type {
    color: #8d94b0;
    font-style: italic;
  }
  .badge,
  .prefab {
    padding: 0 5px;
    border-radius: 4px;
    background: #2d365e;
    color: #d5daf0;
  }
  .prefab {
    cursor: grab;
  }
  .prefab button,
  .field button {
    padding: 0 5px;
    border: 0;
    background: none;
  }
  .details {
    /* A scrollbar may lie over the right edge. */
    padding: 6px 22px 6px 8px;
  }
  h2 {
    margin: 0;
    color: #ffd35c;
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  p {
    margin: 2px 0;
    overflow-wrap: anywhere;
  }
  [type='search'] {
    width: 100%;
    margin-top: 4px;
    padding: 2px 6px;
  }
  summary {
    margin: 6px 0 2px;
    color: #a9cdff;
    cursor: pointer;
  }
  .field {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    align-items: center;
    margin: 2px 0;
  }
  .field label {
    width: 42%;
    color: #b4bcdd;
  }
  .field.set label {
    color: white;
    font-weight: 600;
  }
  .field :is(input, select, textarea, output) {
    flex: 1 1 0;
    min-width: 0;
    margin: 0;
    padding: 1px 4px;
  }
  .field [type='checkbox'] {
    flex: none;
    margin-right: auto;
  }
  .field [type='color'] {
    flex: 0 0 24px;
    height: 20px;
    padding: 0;
  }
  .field button:disabled {
    visibility: hidden;
  }
  .reference {
    border-style: dashed;
  }
  .error {
    width: 100%;
    color: #ffa3a3;
  }
  [type='file'] {
    position: absolute;
    width: 1px;
    opacity: 0;
  }
  .button {
    position: relative;
  }
  .markup {
    width: 100%;
    height: 90px;
    font-family: monospace;
  }
  .notice {
    padding: 8px;
  }
  @container (width < 480px) {
    section {
      grid-template: auto minmax(0, 2fr) minmax(0, 3fr) auto / minmax(0, 1fr);
    }
    .tree {
      border: 0;
      border-bottom: 1px solid #2d365e;
    }
  }
`;
