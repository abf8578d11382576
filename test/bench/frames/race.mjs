import { mkdirSync, writeFileSync } from 'node:fs';
import { stopTracing } from '../harness/pages.mjs';
import { OURS, takeTurns } from '../harness/results.mjs';

const MODULES = {
  [OURS]: 'game-elements',
  DOM: 'dom',
  Konva: 'konva',
  Leafer: 'leafer',
  PixiJS: 'pixi',
  Phaser: 'phaser',
};
export const NAMES = process.env.KITS?.split(',') ?? Object.keys(MODULES);
/** Not a rival: it shows what the browser takes, with no kit at all. */
export const BARE = 'bare';
export const moduleOf = (name) => `frames/${name === BARE ? BARE : MODULES[name]}`;
export const UNLIMITED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];

export const SOFTWARE_GPU = [
  ...UNLIMITED,
  '--use-angle=swiftshader',
  '--ignore-gpu-blocklist',
  '--enable-gpu-rasterization',
];
export const STUBBED_GPU = [...SOFTWARE_GPU, '--disable-gl-drawing-for-tests'];

/** The kits place and smooth text a little differently. A missing layer or a shifted grid is far above this. */
const MOST_DIFFERENCE = 5;
const PICTURES = new URL('../.build/', import.meta.url);

export const isWanted = (work) => process.env.WORK?.split(',').includes(work) ?? true;

/** Runs `action` with each kit's scene set up in a window of its own. */
export async function withScenes(open, names, work, isGpu, action) {
  const contenders = new Map();
  for (const name of names) {
    contenders.set(name, await open(moduleOf(name)));
    await contenders.get(name).call('setUp', work, isGpu);
  }
  const result = await action(contenders);
  for (const { close } of contenders.values()) await close();
  return result;
}

/** The mean difference, from 0 to 255, of two screenshots shrunk to a quarter. */
async function difference(first, second) {
  const [a, b] = await Promise.all(
    [first, second].map(async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const context = new OffscreenCanvas(320, 180).getContext('2d');
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, 320, 180);
      return context.getImageData(0, 0, 320, 180).data;
    }),
  );
  return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / (320 * 180 * 3);
}

/** Throws unless all show the same picture. Leaves the screenshots in `.build`. */
export async function checkPictures(contenders, label) {
  mkdirSync(PICTURES, { recursive: true });
  let ours;
  for (const [name, { page, call }] of contenders) {
    await call('pose', 1);
    const before = await page.screenshot({ encoding: 'base64' });
    await call('pose', 4);
    const picture = await page.screenshot({ encoding: 'base64' });
    writeFileSync(new URL(`${label}-${name}.png`, PICTURES), picture, 'base64');
    const change = await page.evaluate(difference, before, picture);
    ours ??= { picture, change };
    const amount = await page.evaluate(difference, ours.picture, picture);
    if (amount > MOST_DIFFERENCE)
      throw new Error(`${name}'s picture of "${label}" differs from ours by ${amount}.`);
    // A few stale labels are too small for the test above, so each kit must also have changed about as much.
    if (!(change > ours.change / 2 && change < ours.change * 2)) {
      throw new Error(`${name}'s picture of "${label}" changed by ${change}, and ours by ${ours.change}.`);
    }
  }
}

/** What the main thread spends, in milliseconds, during `action`. */
export async function mainThreadTime(page, action) {
  const before = await page.metrics();
  const result = await action();
  return [1000 * ((await page.metrics()).TaskDuration - before.TaskDuration), result];
}

/** From an empty page to a scene's first frame, with no GPU. */
export async function timeSetUp({ page, call }, work) {
  await call('clear');
  return (await mainThreadTime(page, () => call('setUp', work, false)))[0];
}

async function mainThreadFrame({ page, call }) {
  const [busy, { frames }] = await mainThreadTime(page, () => call('run', 500));
  return busy / frames;
}

/** Counts the frames that reach the screen: with no limit on the rate, a page can run through many that do not. */
async function wholeFrame({ page, call }) {
  await page.tracing.start({ categories: ['viz'] });
  const { frames, elapsed } = await call('run', 500);
  const events = await stopTracing(page);
  const shown = events.filter(({ name }) => name === 'DirectRenderer::DrawFrame').length;
  if (shown === 0) throw new Error('The trace has no frames. Has Chromium renamed the event?');
  return elapsed / Math.min(frames, shown);
}

/** Each one's median time for a frame: the whole of it, or on the main thread alone. */
export async function frameTimes(contenders, isMainThreadOnly) {
  for (const { call } of contenders.values()) await call('run', 1000);
  return takeTurns(contenders, 5, isMainThreadOnly ? mainThreadFrame : wholeFrame);
}
