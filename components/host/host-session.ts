import { BoxWatcher } from '../../src/browser/box-watcher.ts';
import { cancelFrame, requestFrame, type FrameClient } from '../../src/browser/frame-loop.ts';
import { GamepadPoller } from '../../src/browser/gamepads.ts';
import { listenToKeys } from '../../src/browser/keyboard.ts';
import { Renderer } from '../../src/browser/renderer.ts';
import { Viewport, type CanvasBox } from '../../src/browser/viewport.ts';
import { drawn } from '../../src/properties/property.ts';
import { stageOf, type Game } from '../../src/scene/game.ts';
import type { Stage } from '../../src/scene/stage.ts';
import { TreePainter } from '../../src/scene/tree-painter.ts';
import { controlSupportClass, type ControlSupport } from './control-support.ts';
import { FrameTimer } from './frame-reports.ts';
import { HostPlatform } from './host-platform.ts';
import type { HostSettings } from './host-settings.ts';
import type { HostView } from './host-view.ts';
import { PointerEvents } from './pointer-events.ts';
import { safeInsetsOf } from './safe-insets.ts';
import { solidOutline } from './solid-outline.ts';
import { SpokenText } from './spoken-text.ts';
import { Throttle } from './throttle.ts';

/** In milliseconds: two frames at 30 a second. */
const LONGEST_GAP_IN_ANIMATION = 70;

/** An overlay with more draw commands than this follows their motion only a few times a second. */
const MOST_OUTLINED_EACH_FRAME = 300;
const MILLISECONDS_BETWEEN_LARGE_OUTLINES = 100;

/** One game running in one host, for as long as the host is in the document. */
export class HostSession implements FrameClient {
  private readonly ending = new AbortController();
  private readonly stage: Stage;
  readonly platform: HostPlatform;
  private readonly boxWatcher: BoxWatcher;
  private readonly painter: TreePainter;
  readonly renderer: Renderer;
  private readonly pointers: PointerEvents;
  private readonly gamepads: GamepadPoller;
  private readonly spokenText: SpokenText;
  private readonly controls: ControlSupport | undefined;
  private readonly outlining: Throttle;
  private viewport: Viewport | undefined;
  private fittedBox: CanvasBox | undefined;
  private drawnViewport: Viewport | undefined;
  /** Undefined when the next frame follows no other, and so has a `dt` of 0. */
  private lastFrameTime: number | undefined;
  private lastDrawTime = -Infinity;
  private readonly timer = new FrameTimer();

  constructor(
    private readonly host: HTMLElement,
    private readonly view: HostView,
    private readonly settings: HostSettings,
    private readonly game: Game,
  ) {
    const { signal } = this.ending;
    this.stage = stageOf(game);
    this.platform = new HostPlatform(
      host,
      view.probes,
      this.stage,
      () => this.requestFrame(),
      () => safeInsetsOf(view.canvas, this.fit(), this.platform.css),
      signal,
    );
    this.boxWatcher = new BoxWatcher(view.canvas, () => this.onBoxChanged(), signal);
    this.painter = new TreePainter(this.stage);
    this.renderer = new Renderer(view.canvas, this.painter.root, () => this.draw(), signal);
    this.spokenText = new SpokenText(view.spoken, this.stage, signal);
    const controls = (this.controls =
      controlSupportClass && new controlSupportClass(view, this.stage, this.spokenText, signal));
    this.pointers = new PointerEvents(host, view, game, controls, () => this.fit(), signal);
    this.outlining = new Throttle(MILLISECONDS_BETWEEN_LARGE_OUTLINES, () => this.outlineSolids(), signal);
    this.stage.isOverlay = settings.overlay;
    if (settings.overlay) view.solidOutline = 'path("M0 0")';
    document.addEventListener('visibilitychange', () => (this.lastFrameTime = undefined), { signal });
    document.addEventListener('readystatechange', () => this.requestFrame(), { signal });
    this.gamepads = new GamepadPoller(game.input, controls);
    listenToKeys(
      { host, stage: this.stage, controls },
      () => this.gamepads.isWanted && this.requestFrame(),
      signal,
    );
    this.stage.attach(this.platform);
  }

  /** Whether there is anything that `prepare` would wait for or draw. */
  get isOutOfDate(): boolean {
    this.catchUp();
    this.platform.flush();
    return this.stage.needsPaint || !this.stage.isSettled;
  }

  /** Loads, mounts and draws, with no update. Ends early if the session does. */
  async prepare(): Promise<void> {
    const { signal } = this.ending;
    await whenParsed(signal);
    if (signal.aborted) return;
    this.catchUp();
    await this.game.settle();
    if (!signal.aborted) this.draw();
  }

  step(dt: number): void {
    this.catchUp();
    this.platform.css.check();
    this.gamepads.poll();
    this.timer.start();
    this.game.step(dt);
    this.timer.lap('update');
    this.draw();
  }

  runFrame(milliseconds: number): void {
    const { stage } = this;
    // Should this frame throw, the next change still gets one.
    stage.isFrameRequested = false;
    const seconds = (milliseconds - (this.lastFrameTime ?? milliseconds)) / 1000;
    this.fit();
    const wasPolled = this.gamepads.poll();
    this.timer.start();
    this.game.tick(Math.max(0, seconds));
    this.timer.lap('update');
    if (this.ending.signal.aborted) return;
    // The frame may have mounted the first gamepad binding.
    if (!wasPolled) this.gamepads.poll();
    const { isUpdating } = stage;
    // What user code draws may depend on anything that an update has changed.
    if (isUpdating && this.painter.hasCustomDrawing) stage.needsPaint = true;
    const draws = stage.needsPaint && this.boxWatcher.isOnScreen;
    if (draws) this.draw();
    else this.spokenText.update();
    // A page's own loop may run just before this one. Asking only once it has made its change would halve the rate.
    const isAnimated = draws && milliseconds - this.lastDrawTime < LONGEST_GAP_IN_ANIMATION;
    if (draws) this.lastDrawTime = milliseconds;

    this.lastFrameTime = isUpdating ? milliseconds : undefined;
    const hasWork = stage.lifecycle.hasWork || (stage.needsPaint && this.boxWatcher.isOnScreen);
    stage.isFrameRequested = isUpdating || isAnimated || hasWork || this.gamepads.isPolling;
    if (stage.isFrameRequested) this.requestFrame();
    else cancelFrame(this);
  }

  /** Gives the game the size that the page would have for the host now. */
  catchUp(): void {
    this.boxWatcher.catchUp();
    this.platform.css.checkFont();
    this.fit();
  }

  settingsChanged(): void {
    this.stage.isOverlay = this.settings.overlay;
    this.fittedBox = undefined;
    this.lastFrameTime = undefined;
    this.stage.needsPaint = true;
    if (this.settings.clock === 'manual') cancelFrame(this);
    else this.requestFrame();
  }

  /** For a host that was moved, and may inherit other styles. */
  moved(): void {
    this.platform.css.check();
  }

  end(): void {
    this.controls?.letGo();
    this.stage.detach();
    this.ending.abort();
    cancelFrame(this);
    this.renderer.release();
  }

  private requestFrame(): void {
    // Hooks must not see half of a page that is still being parsed.
    const isReady = document.readyState !== 'loading' && !this.ending.signal.aborted;
    if (isReady && this.settings.clock === 'auto') requestFrame(this);
  }

  /** Draws in the same frame, so that a resized canvas is never seen stretched. */
  private onBoxChanged(): void {
    if (this.drawnViewport === undefined) return this.requestFrame();
    this.platform.css.check();
    const isStale =
      this.fit() !== this.drawnViewport || (this.stage.needsPaint && this.settings.clock === 'auto');
    if (isStale && this.boxWatcher.isOnScreen) this.draw();
  }

  private fit(): Viewport {
    const { box } = this.boxWatcher;
    if (box === this.fittedBox) return this.viewport!;
    this.fittedBox = box;
    const viewport = new Viewport(box, this.settings.getProperty('resolution'), this.settings.scaleMode);
    if (this.viewport?.equals(viewport)) return this.viewport;
    this.game.width = viewport.logical.width;
    this.game.height = viewport.logical.height;
    this.stage.invalidate();
    return (this.viewport = viewport);
  }

  private draw(): void {
    if (this.ending.signal.aborted) return;
    const viewport = (this.drawnViewport = this.fit());
    const { timer } = this;
    timer.start();
    this.controls?.beforePaint();
    this.stage.layOut();
    timer.lap('layout');
    drawn(() => this.painter.paint(viewport.matrix, viewport.pixels.width, viewport.pixels.height));
    timer.lap('paint');
    this.renderer.render(this.settings.renderer);
    timer.lap('draw');
    timer.report(this.host, viewport.toCss);
    this.controls?.afterPaint(viewport.toCss);
    if (this.settings.overlay && this.painter.root.list.length > MOST_OUTLINED_EACH_FRAME)
      this.outlining.request();
    else this.outlineSolids();
    this.spokenText.update();
    this.view.isTabStop = this.game.input.bindings.buttons.size > 0;
    this.pointers.refreshHover();
  }

  private outlineSolids(): void {
    const isCut = this.settings.overlay && this.stage.topLayer.modal === undefined;
    this.view.solidOutline = isCut
      ? solidOutline(this.painter.root.list, this.drawnViewport!, this.controls?.solidBoxes ?? [])
      : '';
  }
}

function whenParsed(signal: AbortSignal): Promise<unknown> | undefined {
  if (document.readyState !== 'loading') return undefined;
  return new Promise((resolve) => {
    document.addEventListener('readystatechange', resolve, { once: true, signal });
    signal.addEventListener('abort', resolve);
  });
}
