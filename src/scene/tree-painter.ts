import { Matrix } from '../geometry/matrix.ts';
import { ORIGIN, type Vector } from '../geometry/vector.ts';
import { Level } from '../layout/layout-node.ts';
import { Layer } from '../paint/layer.ts';
import { Painter, type Surface } from '../paint/painter.ts';
import { snap } from '../paint/placed-box.ts';
import type { TextEngine, TextStyle } from '../platform/text-engine.ts';
import { colorKind } from '../properties/color-kind.ts';
import { quote } from '../properties/kind.ts';
import { classOf } from '../properties/model.ts';
import { paintArt } from './art.ts';
import { paintDebugOutline } from './debug-outline.ts';
import { guard, report } from './guard.ts';
import { Origin, PaintRecord } from './paint-record.ts';
import { enterUnscrolledChild, locate, rectOf, visiblePart } from './placement.ts';
import { NO_DECORATION } from './records.ts';
import { NODE, tierOf, type SceneNode } from './scene-node.ts';
import { ScrollCache } from './scroll-cache.ts';
import type { Ghost, Stage } from './stage.ts';
import type { System } from './system.ts';
import { isCurrentColor, textEngineOf, textStyleOf } from './text-style.ts';
import { levelRootOf, type Floater } from './top-layer.ts';

/** Where the worlds and the UI are painted among the systems. */
const WORLD_PRIORITY = 100;
const UI_PRIORITY = 200;

/** Turns a game into a draw list. As a `Surface` it stands for whichever object it has reached. */
export class TreePainter implements Surface {
  readonly root = new Layer();
  list = this.root.list;
  matrix = new Matrix();
  /** Whether user code drew, which may draw differently after any update. */
  hasCustomDrawing = false;
  private node: SceneNode;
  private readonly matrices: Matrix[] = [];
  private isDebugging = false;
  /** A second picture of a subtree must leave the records of the first alone. */
  private isGhost = false;
  /** The last list of the layer that is being filled, which unchanged subtrees are copied from. */
  private previous = this.root.previous;
  /** Counts the paints after which nothing painted before could be used again. */
  private epoch = 0;
  private readonly origin = new Origin();
  private readonly origins: Origin[] = [];
  /** By node, and then by the camera that it is being drawn through. */
  private readonly caches = new WeakMap<SceneNode, WeakMap<SceneNode, ScrollCache>>();
  private camera: SceneNode;
  /** The systems that draw in this paint, and have not yet. */
  private systems: System[] = [];
  /** Counts the paints that followed a change to more than an offset. */
  private contentVersion = 0;
  /** Counts what was painted that may look different next time with no one telling. */
  private restlessCount = 0;

  constructor(private readonly stage: Stage) {
    this.node = this.camera = stage.root;
  }

  get width(): number {
    return this.node.sizeX;
  }

  get height(): number {
    return this.node.sizeY;
  }

  get textEngine(): TextEngine {
    return textEngineOf(this.stage.root);
  }

  get textStyle(): TextStyle {
    return textStyleOf(this.node);
  }

  get fallbackColor(): string {
    return this.stage.platform.textStyle.color;
  }

  color(color: string | undefined): string | undefined {
    if (color === undefined) return undefined;
    const wanted = isCurrentColor(color) ? this.textStyle.color : color;
    const resolved = this.stage.platform.resolveColor(wanted);
    if (resolved === undefined) this.reportColor(wanted);
    return resolved;
  }

  paintAgain(): void {
    this.markRestless(this.node);
    this.stage.requestPaint();
  }

  paintKept(width: number, height: number, version: number, paint: () => void): void {
    const { list, matrix, node } = this;
    const { clip, alpha } = list;
    if (!matrix.isUpright) return paint();
    // On whole pixels, its pixels stay the same wherever it goes.
    const snapped = Object.assign(new Matrix().copy(matrix), { e: snap(matrix.e), f: snap(matrix.f) });
    if (!list.clipTo(snapped, width, height, 0)) return undefined;
    const cache = this.cacheFor(node);
    const inner = cache.place(list, snapped, ORIGIN, `${version} ${alpha}`);
    if (inner !== undefined) {
      this.list = inner;
      this.reach(node, cache.matrix, alpha);
      paint();
      inner.end();
      this.list = list;
    }
    this.markRestless(node);
    list.layer(cache.layer, cache.x, cache.y);
    list.clip = clip;
    return this.reach(node, matrix, alpha);
  }

  /** `view` leads from logical to device pixels. Nothing is drawn outside the game's logical size. */
  paint(view: Matrix, width: number, height: number): void {
    const { stage } = this;
    const { root } = stage;
    stage.layOut();
    if (stage.hasChangedContent) this.contentVersion++;
    const canReplay = !stage.hasChangedAnywhere && !stage.game.debug && !this.isDebugging;
    if (!canReplay) this.epoch++;
    stage.needsPaint = stage.hasChangedAnywhere = stage.hasChangedContent = this.hasCustomDrawing = false;
    this.isDebugging = stage.game.debug;
    const list = (this.list = this.root.begin(0, 0, width, height));
    this.previous = this.root.previous;
    this.origin.restart(canReplay);
    const hasBars = view.e > 0 || view.f > 0;
    if (!hasBars || list.clipTo(view, root.sizeX, root.sizeY, 0)) {
      this.systems = root.isMounted ? stage.systems.painting : [];

      if (this.systems.length > 0) root.needsPaint = true;
      this.origin.start = list.length;
      this.paintLevel(root, view);
      for (const floater of stage.topLayer.shown) this.paintFloater(floater, view);
      this.origin.oldStart = this.origin.start;
      this.paintSystems(Infinity, view);
      if (stage.ghost) this.paintGhost(stage.ghost, view);
    }
    list.end();
    this.node = root;
  }

  private paintGhost({ node, matrix, opacity }: Ghost, view: Matrix): void {
    if (node.stage !== this.stage) return;
    this.isGhost = true;
    this.camera = node;
    this.visit(node, new Matrix().copy(view).multiply(matrix), opacity, new Origin());
    this.camera = this.stage.root;
    this.isGhost = false;
  }

  private paintFloater(floater: Floater, view: Matrix): void {
    const { root } = this.stage;
    const node = floater[NODE];
    this.reach(node, view, node.transform.opacity);
    this.list.owner = floater;
    const backdrop = floater.isModal ? this.color(floater.backdrop) : undefined;
    if (backdrop !== undefined) this.list.box(view, root.sizeX, root.sizeY, 0, backdrop);
    this.paintLevel(node, view);
  }

  /** Paints the tree or a member of the top layer, and then any focus ring in it, which no neighbour may cover. */
  private paintLevel(top: SceneNode, view: Matrix): void {
    const { list, stage } = this;
    const ring = stage.focusRing;
    this.paintNode(top, view, 1, this.origin);
    if (ring === undefined || levelRootOf(ring[NODE]) !== top) return;
    const node = ring[NODE];
    const matrix = new Matrix();
    const seen = visiblePart(node, rectOf(node));
    if (!locate(matrix, node) || seen.width * seen.height === 0) return;
    const reach =
      ring.ringReach * Math.max(Math.hypot(matrix.a, matrix.b), Math.hypot(matrix.c, matrix.d)) * Math.SQRT2;
    const outerClip = list.clip;
    this.reach(node, new Matrix().copy(view).multiply(matrix), 1);
    list.owner = stage;
    const corner = new Matrix().copy(view).translate(seen.x - reach, seen.y - reach);
    if (list.clipTo(corner, seen.width + 2 * reach, seen.height + 2 * reach, 0)) ring.paintRing(this);
    list.clip = outerClip;
  }

  /** It has to be visited in every paint. */
  private markRestless(node: SceneNode): void {
    this.restlessCount++;
    node.markForPaint();
  }

  /** Paints those that are left, up to a priority. */
  private paintSystems(below: number, view: Matrix): void {
    while (this.systems[0]?.priority < below) {
      const system = this.systems.shift()!;
      this.reach(this.stage.root, view, 1);
      this.list.owner = system;
      this.hasCustomDrawing = true;
      this.markRestless(this.stage.root);
      guard(system, 'onRender', new Painter(this));
    }
  }

  private paintAmongSystems(root: SceneNode, matrix: Matrix, alpha: number, origin: Origin): void {
    for (const child of root.childrenByPriority) {
      if (tierOf(child) >= 0) this.paintSystems(tierOf(child) === 0 ? WORLD_PRIORITY : UI_PRIORITY, matrix);
      this.paintChild(root, child, matrix, alpha, origin);
    }
  }

  /** A record says where a subtree was in one place, so with several views nothing is copied from the last list. */
  private paintViews(world: SceneNode, matrix: Matrix, alpha: number, origin: Origin): void {
    const { list, camera } = this;
    const { views } = world.lens!;
    const outerClip = list.clip;
    for (const { node, frame, opening, matrix: inner } of views) {
      const { background, borderColor = 'currentcolor', borderWidth, radius } = node.decoration;
      const corner = new Matrix().copy(matrix).translate(frame.x, frame.y);
      const viewAlpha = alpha * node.transform.opacity;
      this.reach(node, corner, viewAlpha);
      if (background !== undefined)
        list.box(corner, frame.width, frame.height, radius, this.color(background));
      const isOpen =
        (radius === 0 || list.clipTo(corner, frame.width, frame.height, radius)) &&
        list.clipTo(
          new Matrix().copy(matrix).translate(opening.x, opening.y),
          opening.width,
          opening.height,
          0,
        );
      this.camera = node;
      if (isOpen)
        this.paintChildren(
          world,
          world.childrenByPriority,
          new Matrix().copy(matrix).multiply(inner),
          viewAlpha,
          views.length > 1 ? new Origin().restart(false) : origin,
        );
      list.clip = outerClip;
      this.reach(node, corner, viewAlpha);
      if (borderWidth > 0)
        list.box(corner, frame.width, frame.height, radius, undefined, this.color(borderColor), borderWidth);
    }
    this.camera = camera;
    // A camera's parent may move it without marking the world.
    this.markRestless(world);
  }

  private cacheFor(node: SceneNode): ScrollCache {
    const byCamera = this.caches.get(node) ?? new WeakMap<SceneNode, ScrollCache>();
    const cache = byCamera.get(this.camera) ?? new ScrollCache();
    this.caches.set(node, byCamera.set(this.camera, cache));
    return cache;
  }

  private reach(node: SceneNode, matrix: Matrix, alpha: number): void {
    this.node = node;
    this.matrix = matrix;
    this.list.owner = node;
    this.list.alpha = alpha;
  }

  private paintNode(node: SceneNode, parentMatrix: Matrix, parentAlpha: number, origin: Origin): void {
    const alpha = parentAlpha * node.transform.opacity;
    const { needsPaint, depth } = node;
    if (!this.isGhost) node.needsPaint = false;
    if (!node.isShown || !node.isMounted || alpha === 0) return node.paintRecord?.forget();
    const matrix = enterUnscrolledChild((this.matrices[depth] ??= new Matrix()).copy(parentMatrix), node);
    if (node.first === undefined || this.isGhost) {
      this.visit(node, matrix, alpha, origin);
      return;
    }

    const { list } = this;
    const record = (node.paintRecord ??= new PaintRecord());
    if (!needsPaint && record.replay(list, this.previous, origin, matrix, alpha)) return;
    const own = (this.origins[depth] ??= new Origin());
    record.begin(list, origin, own, matrix, alpha);
    this.visit(node, matrix, alpha, own);
    record.end(list, own);
  }

  private visit(node: SceneNode, matrix: Matrix, alpha: number, origin: Origin): void {
    const { list } = this;
    const { decoration } = node;
    const outerClip = list.clip;
    this.reach(node, matrix, alpha);

    if (decoration !== NO_DECORATION) this.paintDecoration(node);
    if (decoration.clip && !list.clipTo(matrix, this.width, this.height, decoration.radius)) return;
    if (node.hasContent) node.owner.paintContent(this);
    if (node.hasRenderHook) {
      this.hasCustomDrawing = true;
      this.markRestless(node);
      guard(node.owner, 'onRender', new Painter(this));
    }
    if (node.shift !== undefined) this.paintScrolled(node, node.shift, matrix, alpha, origin);
    else if (node.lens !== undefined) this.paintViews(node, matrix, alpha, origin);
    else if (node.parent === undefined && this.systems.length > 0)
      this.paintAmongSystems(node, matrix, alpha, origin);
    else if (node.first !== undefined) this.paintAllChildren(node, matrix, alpha, origin);
    if (node.shift !== undefined) {
      this.reach(node, matrix, alpha);
      node.owner.paintAbove(this);
    }
    if (decoration.clip) list.clip = outerClip;
    if (this.isDebugging) paintDebugOutline(list, matrix, node);
  }

  /** Where nothing has moved, it visits only the marked children, and copies each run of the others at once. */
  private paintAllChildren(parent: SceneNode, matrix: Matrix, alpha: number, origin: Origin): void {
    const { list, previous } = this;
    const children = parent.childrenByPriority;
    if (this.isGhost) return this.paintChildren(parent, children, matrix, alpha, origin);
    let from = parent.paintRecord?.beginChildren(list, origin, parent.wasArranged) ?? -1;
    parent.wasArranged = false;
    if (from < 0) return this.paintChildren(parent, children, matrix, alpha, origin);
    let run = 0;
    let shift = list.length - origin.start - (from - origin.oldStart);
    for (const child of children) {
      if (child.level !== Level.InTree) continue;
      const { paintCount } = child;
      if (!child.needsPaint) {
        run += paintCount;
        if (shift !== 0) child.paintRecord?.moveBy(shift);
        continue;
      }
      if (run > 0) list.copy(previous, from, run, 0, 0);
      from += run + paintCount;
      run = 0;
      this.paintChild(parent, child, matrix, alpha, origin);
      shift += child.paintCount - paintCount;
    }
    return list.copy(previous, from, run, 0, 0);
  }

  private paintChild(
    parent: SceneNode,
    child: SceneNode,
    matrix: Matrix,
    alpha: number,
    origin: Origin,
  ): void {
    const start = this.list.length;
    // A hook that has just moved a child must not get it painted twice, or at another depth.
    if (child.parent === parent && child.level === Level.InTree) this.paintNode(child, matrix, alpha, origin);
    if (!this.isGhost) child.paintCount = this.list.length - start;
  }

  private paintChildren(
    parent: SceneNode,
    children: readonly SceneNode[],
    matrix: Matrix,
    alpha: number,
    origin: Origin,
  ): void {
    for (const child of children) this.paintChild(parent, child, matrix, alpha, origin);
  }

  /** Pinned children do not scroll. The rest go in a layer, unless a pinned one has to be painted between them. */
  private paintScrolled(node: SceneNode, shift: Vector, matrix: Matrix, alpha: number, origin: Origin): void {
    const children = node.childrenByPriority;
    const start = node.hasPins ? children.findIndex((child) => child.inFlow) : 0;
    const end = node.hasPins ? children.findLastIndex((child) => child.inFlow) + 1 : children.length;
    const scrolled = node.hasPins ? children.slice(Math.max(0, start), end) : children;
    if (
      !matrix.isUpright ||
      start < 0 ||
      (node.hasPins && scrolled.some((child) => child.pin !== undefined))
    ) {
      const shifted = new Matrix().copy(matrix).translate(shift.x, shift.y);
      for (const child of children)
        this.paintChildren(node, [child], child.inFlow ? shifted : matrix, alpha, origin);
      return;
    }

    this.paintChildren(node, children.slice(0, start), matrix, alpha, origin);
    const { list, restlessCount } = this;
    const cache = this.cacheFor(node);
    const inner = cache.place(list, matrix, shift, `${this.contentVersion} ${alpha}`);
    if (inner !== undefined) {
      const { previous } = this;
      [this.list, this.previous] = [inner, cache.layer.previous];
      this.paintChildren(
        node,
        scrolled,
        cache.matrix,
        alpha,
        cache.origin.restart(cache.epoch === this.epoch),
      );
      cache.epoch = this.epoch;
      inner.end();
      [this.list, this.previous] = [list, previous];
      if (this.restlessCount !== restlessCount) cache.madeFor = undefined;
    }
    // The list around this one holds its offset.
    this.markRestless(node);
    list.owner = cache;
    list.layer(cache.layer, cache.x, cache.y);
    this.paintChildren(node, children.slice(end), matrix, alpha, origin);
  }

  /** An image lies between the fill and the border. */
  private paintDecoration(node: SceneNode): void {
    const { list, matrix, width, height } = this;
    const { background, backgroundImage, backgroundSlice, borderColor, borderWidth, radius } =
      node.decoration;
    let fill = this.color(background);
    const border = borderWidth > 0 ? this.color(borderColor ?? 'currentcolor') : undefined;
    if (backgroundImage !== '') {
      if (fill !== undefined) list.box(matrix, width, height, radius, fill);
      paintArt(list, matrix, { width, height }, node, backgroundImage, backgroundSlice);
      fill = undefined;
    }
    if (fill !== undefined || border !== undefined)
      list.box(matrix, width, height, radius, fill, border, border === undefined ? 0 : borderWidth);
  }

  /** Names the property that holds the colour, which text may have inherited. */
  private reportColor(color: string): void {
    const hint = /var\(/i.test(color)
      ? `${colorKind.expected}, whose variable the host's CSS defines`
      : undefined;
    for (let node: SceneNode | undefined = this.node; node !== undefined; node = node.parent) {
      const { owner } = node;
      const property = classOf(owner).table.all.find(
        (row) => row.kind === colorKind && row.read(owner) === color,
      );
      if (property === undefined) continue;
      report(this.stage, owner, property.complaint(owner, color, hint));
      return;
    }
    const { owner } = this.node;
    report(
      this.stage,
      owner,
      `${owner.toString()} draws with ${quote(color)}: expected ${hint ?? colorKind.expected}.`,
    );
  }
}
