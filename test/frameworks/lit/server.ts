import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { html } from 'lit';
import '#app';

export default await collectResult(render(html`<my-app></my-app>`));
