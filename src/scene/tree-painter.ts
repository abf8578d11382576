import { Matrix } from '../geometry/matrix.ts';
import type { Vector } from '../geometry/vector.ts';
import { Level } from '../layout/layout-node.ts';
import { Layer } from '../paint/layer.ts';
import { Painter } from '../paint/painter.ts';
import { paintDebugOutline } from './debug-outline.ts';
import { guard } from './guard.ts';
import { NodeSurface } from './node-surface.ts';
import { Origin, PaintRecord } from './paint-record.ts';
import { paintBackdrop, paintFocusRing } from './paint-top-layer.ts';
import { paintViews } from './paint-views.ts';
import { enterUnscrolledChild } from './placement.ts';
import { paintPlainImage } from './plain-image.ts';
import { NO_DECORATION } from './records.ts';
import { NODE, tierOf, type SceneNode } from './scene-node.ts';
import type { Ghost, Stage } from './stage.ts';
import type { System } from './system.ts';

/** Where the worlds and the UI are painted among the systems. */
const WORLD_PRIORITY = 100;
const UI_PRIORITY = 200;

/** Turns a game into a draw list. */
export class TreePainter extends NodeSurface {
  /** Whether user code drew, which may draw differently after any update. */
  hasCustomDrawing = false;

  private readonly matrices: Matrix[] = [];
  private isDebugging = false;
  /** A second picture of a subtree must leave the records of the first alone. */
  private isGhost = false;
  /** The last list of the layer that is being filled, which unchanged subtrees are copied from. */
  private previous = this.list;
  /** Counts the paints after which nothing painted before could be used again. */
  private epoch = 0;
  private readonly origin = new Origin();
  private readonly origins: Origin[] = [];

  /** The systems that draw in this paint, and have not yet. */
  private systems: System[] = [];
  /** Counts the paints that followed a change to more than an offset. */
  private contentVersion = 0;

  constructor(
    stage: Stage,
    readonly root = new Layer(),
  ) {
    super(stage, root.list);
  }

  /** The game must be laid out. `view` leads from logical to device pixels. Nothing is drawn outside the game's logical size. */
  paint(view: Matrix, width: number, height: number): void {
    const { stage } = this;
    const { root } = stage;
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
      for (const floater of stage.topLayer.shown) {
        paintBackdrop(this, floater, view);
        this.paintLevel(floater[NODE], view);
      }
      this.origin.oldStart = this.origin.start;
      this.paintSystems(Infinity, view);
      if (stage.ghost) this.paintGhost(stage.ghost, view);
    }
    list.end();
    this.node = root;
  }

  private paintLevel(top: SceneNode, view: Matrix): void {
    this.paintNode(top, view, 1, this.origin);
    paintFocusRing(this, top, view);
  }

  private paintGhost({ node, matrix, opacity }: Ghost, view: Matrix): void {
    if (node.stage !== this.stage) return;
    this.isGhost = true;
    this.camera = node;
    this.visit(node, new Matrix().copy(view).multiply(matrix), opacity, new Origin());
    this.camera = this.stage.root;
    this.isGhost = false;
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

  private paintNode(node: SceneNode, parentMatrix: Matrix, parentAlpha: number, origin: Origin): void {
    const alpha = parentAlpha * node.transform.opacity;
    const { needsPaint, depth } = node;
    if (!this.isGhost) node.needsPaint = false;
    if (!node.isShown || !node.isMounted || alpha === 0) return node.family.paintRecord?.forget();
    if (!this.isDebugging && paintPlainImage(this.list, node, parentMatrix, alpha)) return;
    const matrix = enterUnscrolledChild((this.matrices[depth] ??= new Matrix()).copy(parentMatrix), node);
    if (node.first === undefined || this.isGhost) {
      this.visit(node, matrix, alpha, origin);
      return;
    }

    const { list } = this;
    const record = (node.ownFamily.paintRecord ??= new PaintRecord());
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
    if (node.extras.shift !== undefined) this.paintScrolled(node, node.extras.shift, matrix, alpha, origin);
    else if (node.extras.lens !== undefined) paintViews(this, node, matrix, alpha, origin);
    else if (node.parent === undefined && this.systems.length > 0)
      this.paintAmongSystems(node, matrix, alpha, origin);
    else if (node.first !== undefined) this.paintAllChildren(node, matrix, alpha, origin);
    if (node.extras.shift !== undefined) {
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
    let from = parent.family.paintRecord?.beginChildren(list, origin, parent.wasArranged) ?? -1;
    parent.wasArranged = false;
    if (from < 0) return this.paintChildren(parent, children, matrix, alpha, origin);
    let run = 0;
    let shift = list.length - origin.start - (from - origin.oldStart);
    for (const child of children) {
      if (child.level !== Level.InTree) continue;
      const { paintCount } = child;
      if (!child.needsPaint) {
        run += paintCount;
        if (shift !== 0) child.family.paintRecord?.moveBy(shift);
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

  paintChildren(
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
}
