import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

/** For each browser: the variable that may name its program, that program's usual names, and Debian's packages. */
export const BROWSERS = {
  chromium: {
    variable: 'CHROME_PATH',
    programs: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
    ],
    packages: ['chromium'],
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    programs: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
    packages: ['firefox-esr', 'libegl1', 'libgl1', 'libgl1-mesa-dri', 'libpci3'],
  },
  webkit: {
    variable: 'WEBKIT_DRIVER_PATH',
    programs: ['WebKitWebDriver'],
    packages: ['webkit2gtk-driver', 'libgl1-mesa-dri', 'gstreamer1.0-plugins-good'],
  },
};

export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => (/[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, name))))
    .find(existsSync);
}

export function findBrowser(name) {
  const { variable, programs } = BROWSERS[name];
  return process.env[variable] ? findProgram(process.env[variable]) : findProgram(...programs);
}

/** Puppeteer's launch options for Chromium. */
export function launchOptions(extraArguments = []) {
  return {
    executablePath: findBrowser('chromium'),
    headless: true,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      // Lets WebGL run, without a warning, on a machine that has no GPU.
      '--enable-unsafe-swiftshader',
      // Chromium refuses to start its sandbox as root.
      ...(isRoot ? ['--no-sandbox'] : []),
      ...extraArguments,
    ],
  };
}
