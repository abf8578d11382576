import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import App from '#app';

export default await renderToString(createSSRApp(App));
