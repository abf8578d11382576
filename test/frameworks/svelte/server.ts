import { render } from 'svelte/server';
import App from '#app';

export default render(App).body;
