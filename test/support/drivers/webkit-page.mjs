import { setTimeout } from 'node:timers/promises';
import { keyboardOf, mouseOf } from './webkit-input.mjs';

const MILLISECONDS_TO_WAIT = 30_000;

/** As much of Puppeteer's `Page` as the tests use, over WebDriver. */
export class WebKitPage {
  #send;
  #url = 'about:blank';

  constructor(send) {
    this.#send = send;

    this.keyboard = keyboardOf(send);
    this.mouse = mouseOf(send);
  }

  url() {
    return this.#url;
  }

  goto(url) {
    return this.#send('POST', '/url', { url: (this.#url = url) });
  }

  reload() {
    return this.#send('POST', '/refresh', {});
  }

  async close() {
    await this.#send('DELETE', '/actions');
    await this.goto('about:blank');
  }

  /** The window is larger than its page by its toolbar. */
  async setViewport({ width, height }) {
    const outer = await this.#send('GET', '/window/rect');
    const [innerWidth, innerHeight] = await this.evaluate('[innerWidth, innerHeight]');
    await this.#send('POST', '/window/rect', {
      x: 0,
      y: 0,
      width: width + outer.width - innerWidth,
      height: height + outer.height - innerHeight,
    });
    await this.waitForFunction(`innerWidth === ${width} && innerHeight === ${height}`);
  }

  evaluate(code, ...values) {
    const script = `return (${code})${typeof code === 'string' ? '' : '(...arguments)'}`;
    return this.#send('POST', '/execute/sync', { script, args: values });
  }

  $eval(selector, code, ...values) {
    return this.#call(code, `document.querySelector(${JSON.stringify(selector)})`, values);
  }

  $$eval(selector, code, ...values) {
    return this.#call(code, `[...document.querySelectorAll(${JSON.stringify(selector)})]`, values);
  }

  async waitForFunction(code, _options, ...values) {
    for (const start = Date.now(); !(await this.evaluate(code, ...values)); await setTimeout(20))
      if (Date.now() - start > MILLISECONDS_TO_WAIT) throw new Error(`Never became true: ${code}`);
  }

  focus(selector) {
    return this.$eval(selector, (element) => element.focus());
  }

  async click(selector) {
    const { x, y, width, height } = await this.$eval(selector, (element) =>
      element.getBoundingClientRect().toJSON(),
    );
    await this.mouse.click(x + width / 2, y + height / 2);
  }

  /** In base 64. */
  screenshot() {
    return this.#send('GET', '/screenshot');
  }

  #call(code, first, values) {
    return this.#send('POST', '/execute/sync', {
      script: `return (${code})(${first}, ...arguments)`,
      args: values,
    });
  }
}
