import { browserName, launch } from './launch.mjs';

/** Gives Web Test Runner a page of the browser for each test file. */
export class RunnerLauncher {
  name = browserName;
  /** What the runner's own commands for the mouse and keys go by. */
  type = 'puppeteer';
  /** Pages in the background get no animation frames. */
  concurrency = 1;
  #browser;
  #pages = new Map();

  async initialize() {
    this.#browser = await launch();
  }

  async startSession(id, url) {
    const page = await this.#browser.newPage();
    this.#pages.set(id, page);
    await page.setViewport({ width: 800, height: 600 });
    await page.goto(url);
  }

  async stopSession(id) {
    const page = this.getPage(id);
    this.#pages.delete(id);
    await page.close();
    return {};
  }

  getPage(id) {
    return this.#pages.get(id);
  }

  isActive(id) {
    return this.#pages.has(id);
  }

  getBrowserUrl(id) {
    return this.getPage(id)?.url();
  }

  stop() {
    return this.#browser?.close();
  }
}
