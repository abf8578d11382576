import type { Size } from '../geometry/rect.ts';
import type { CanvasBox } from './viewport.ts';

/** WebKit has no `currentCSSZoom`. */
function zoomOf(element: Element): number {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return (
    element.currentCSSZoom ?? (Number(getComputedStyle(element).zoom) || 1) * (parent ? zoomOf(parent) : 1)
  );
}

/** Follows an element's size, its pixel ratio and whether it is on screen. */
export class BoxWatcher {
  isOnScreen = true;
  private latest: CanvasBox | undefined;
  private devicePixelRatio = 0;
  private device: Size | undefined;
  /** The cheap, rounded size that `latest` was read at. */
  private clientWidth = 0;
  private clientHeight = 0;

  constructor(
    private readonly element: HTMLElement,
    private readonly changed: () => void,
    private readonly signal: AbortSignal,
  ) {
    const countsPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    const resizes = new ResizeObserver(([entry]) => {
      const counted = entry.devicePixelContentBoxSize?.[0];
      this.device = counted && { width: counted.inlineSize, height: counted.blockSize };
      this.reread();
    });
    resizes.observe(element, { box: countsPixels ? 'device-pixel-content-box' : 'content-box' });
    const intersections = new IntersectionObserver((entries) => {
      this.isOnScreen = entries.at(-1)!.isIntersecting;
      if (this.isOnScreen) changed();
    });
    intersections.observe(element);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      intersections.disconnect();
    });
    this.watchPixelRatio();
  }

  /** The same object until something changes. */
  get box(): CanvasBox {
    // Device emulation changes the ratio with no event.
    if (this.latest === undefined || this.devicePixelRatio !== devicePixelRatio) this.latest = this.read();
    return this.latest;
  }

  /** Catches up with changes that the browser has not told of yet. It makes the page lay out. */
  catchUp(): void {
    const { element, latest } = this;
    const isSame = element.clientWidth === this.clientWidth && element.clientHeight === this.clientHeight;
    if (!isSame || latest?.zoom !== zoomOf(element)) this.latest = undefined;
  }

  private reread(): void {
    this.latest = this.read();
    this.changed();
  }

  private read(): CanvasBox {
    const { element } = this;
    this.devicePixelRatio = devicePixelRatio;
    this.clientWidth = element.clientWidth;
    this.clientHeight = element.clientHeight;
    // The computed size is fractional and, unlike a client rect, ignores CSS transforms.
    const style = getComputedStyle(element);
    const width = this.clientWidth && parseFloat(style.width);
    const height = this.clientHeight && parseFloat(style.height);
    const zoom = zoomOf(element);
    return { css: { width, height }, pixelRatio: devicePixelRatio * zoom, zoom, device: this.device };
  }

  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.watchPixelRatio();
      this.reread();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, {
      once: true,
      signal: this.signal,
    });
  }
}
