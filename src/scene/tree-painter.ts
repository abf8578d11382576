import { Matrix } from '../geometry/matrix.ts';
import type { Vector } from '../geometry/vector.ts';
import { Layer } from '../paint/layer.ts';
import { Painter, type Surface } from '../paint/painter.ts';
import { estimatedText } from '../platform/estimated-text.ts';
import type { TextEngine, TextStyle } from '../platform/text-engine.ts';
import { colorKind } from '../properties/color-kind.ts';
import { quote } from '../properties/kind.ts';
import { classOf } from '../properties/model.ts';
import { paintDebugOutline } from './debug-outline.ts';
import { guard, report } from './guard.ts';
import { Origin, PaintRecord } from './paint-record.ts';
import { enterUnscrolledChild } from './placement.ts';
import { NO_DECORATION } from './records.ts';
import type { SceneNode } from './scene-node.ts';
import { ScrollCache } from './scroll-cache.ts';
import type { Stage } from './stage.ts';
import type { System } from './system.ts';
import { isCurrentColor, textStyleOf } from './text-style.ts';

/** Where the tree is painted among the systems. */
const TREE_PRIORITY = 200;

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
  /** The last list of the layer that is being filled, which unchanged subtrees are copied from. */
  private previous = this.root.previous;
  /** Counts the paints after which nothing painted before could be used again. */
  private epoch = 0;
  private readonly origin = new Origin();
  private readonly origins: Origin[] = [];
  private readonly scrollCaches = new WeakMap<SceneNode, ScrollCache>();
  /** Counts the paints that followed a change to more than an offset. */
  private contentVersion = 0;
  /** Counts what was painted that may look different next time with no one telling. */
  private restlessCount = 0;

  constructor(private readonly stage: Stage) {
    this.node = stage.root;
  }

  get width(): number {
    return this.node.sizeX;
  }

  get height(): number {
    return this.node.sizeY;
  }

  get textEngine(): TextEngine {
    return this.stage.platform.text ?? estimatedText;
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
      const systems = root.isMounted ? stage.systems.painting : [];
      for (const system of systems) if (system.priority < TREE_PRIORITY) this.paintSystem(system, view);
      this.origin.start = list.length;
      this.paintNode(root, view, 1, this.origin);
      this.origin.oldStart = this.origin.start;
      for (const system of systems) if (system.priority >= TREE_PRIORITY) this.paintSystem(system, view);
    }
    list.end();
    this.node = root;
  }

  /** It has to be visited in every paint. */
  private markRestless(node: SceneNode): void {
    this.restlessCount++;
    node.markForPaint();
  }

  private paintSystem(system: System, view: Matrix): void {
    this.reach(this.stage.root, view, 1);
    this.list.owner = system;
    this.hasCustomDrawing = true;
    guard(system, 'onRender', new Painter(this));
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
    node.needsPaint = false;
    if (!node.isShown || !node.isMounted || alpha === 0) return;
    const matrix = enterUnscrolledChild((this.matrices[depth] ??= new Matrix()).copy(parentMatrix), node);
    if (node.first === undefined) {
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
    else if (node.first !== undefined)
      this.paintChildren(node, node.childrenByPriority, matrix, alpha, origin);
    if (decoration.clip) list.clip = outerClip;
    if (this.isDebugging) paintDebugOutline(list, matrix, node);
  }

  private paintChildren(
    parent: SceneNode,
    children: readonly SceneNode[],
    matrix: Matrix,
    alpha: number,
    origin: Origin,
  ): void {
    // A hook that has just moved a child must not get it painted twice, or at another depth.
    for (const child of children) if (child.parent === parent) this.paintNode(child, matrix, alpha, origin);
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
    const cache = this.scrollCaches.get(node) ?? new ScrollCache();
    this.scrollCaches.set(node, cache);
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

  private paintDecoration({ decoration }: SceneNode): void {
    const { borderWidth, radius } = decoration;
    const fill = this.color(decoration.background);
    const border = borderWidth > 0 ? this.color(decoration.borderColor ?? 'currentcolor') : undefined;
    if (fill === undefined && border === undefined) return;
    this.list.box(
      this.matrix,
      this.width,
      this.height,
      radius,
      fill,
      border,
      border === undefined ? 0 : borderWidth,
    );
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
