import puppeteer from 'puppeteer-core';
import { findBrowser, launchOptions } from '../../../scripts/browsers.mjs';
import { launchWebKit } from './webkit-browser.mjs';

export const browserName = process.env.TEST_BROWSER ?? 'chromium';

/** In Firefox, Puppeteer has no name for the first, and takes the second for the keypad's. */
const FIREFOX_KEYS = { Space: ' ', Enter: '\ue006' };

async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox'),
    headless: false,
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      'security.fileuri.strict_origin_policy': true,
      'dom.w3c_touch_events.enabled': 1,
    },
  });
  async function newPage() {
    const page = await browser.newPage();

    for (const method of ['down', 'up', 'press']) {
      const send = page.keyboard[method].bind(page.keyboard);
      page.keyboard[method] = (key) => send(FIREFOX_KEYS[key] ?? key);
    }
    return page;
  }
  return { newPage, close: () => browser.close() };
}

const LAUNCHERS = {
  // With the back/forward cache on, a page that follows a touched one gets no pointer events for touches.
  chromium: () => puppeteer.launch(launchOptions(['--disable-back-forward-cache'])),
  firefox: launchFirefox,
  webkit: () => launchWebKit(findBrowser('webkit')),
};

/** The browser that TEST_BROWSER names, as Puppeteer's or one that stands in for it. */
export const launch = LAUNCHERS[browserName];
