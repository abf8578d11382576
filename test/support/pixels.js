// Without this a WebGL canvas can be read only in the task that drew on it.
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (type, options) {
  return getContext.call(
    this,
    type,
    type === 'webgl2' ? { ...options, preserveDrawingBuffer: true } : options,
  );
};

/** The one that shows the host's picture. */
export const canvasOf = (element) => element.shadowRoot.querySelector('canvas');

export function pixelsOf(element) {
  const canvas = canvasOf(element);
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

export function pixelAt(element, x, y) {
  const { data, width } = pixelsOf(element);
  return [...data.slice(4 * (y * width + x), 4 * (y * width + x + 1))];
}

/** The box around the pixels that pass a test, as [left, top, right, bottom]. */
export function inkOf(element, test = (red, green, blue, alpha) => alpha > 0) {
  const { data, width } = pixelsOf(element);
  let ink;
  for (let at = 0; at < data.length; at += 4) {
    if (!test(data[at], data[at + 1], data[at + 2], data[at + 3])) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    ink = [Math.min(ink?.[0] ?? x, x), ink?.[1] ?? y, Math.max(ink?.[2] ?? 0, x + 1), y + 1];
  }
  return ink;
}

export const RED = [255, 0, 0, 255];
export const LIME = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];
