import { Matrix } from '../geometry/matrix.ts';
import { ORIGIN } from '../geometry/vector.ts';
import type { DrawList } from '../paint/draw-list.ts';
import type { Surface } from '../paint/painter.ts';
import { snap } from '../paint/placed-box.ts';
import type { TextEngine, TextStyle } from '../platform/text-engine.ts';
import { colorKind } from '../properties/color-kind.ts';
import { quote } from '../properties/kind.ts';
import { classOf } from '../properties/model.ts';
import { paintArt } from './art.ts';
import { report } from './guard.ts';
import type { SceneNode } from './scene-node.ts';
import { ScrollCache } from './scroll-cache.ts';
import type { Stage } from './stage.ts';
import { isCurrentColor, textEngineOf, textStyleOf } from './text-style.ts';

/** Where painting has got to: it stands for whichever object it has reached. */
export class NodeSurface implements Surface {
  matrix = new Matrix();
  /** The camera that it is drawing through, or else the root. */
  camera: SceneNode;
  protected node: SceneNode;
  /** Counts what was painted that may look different next time with no one telling. */
  protected restlessCount = 0;
  /** By node, and then by camera. */
  private readonly caches = new WeakMap<SceneNode, WeakMap<SceneNode, ScrollCache>>();

  constructor(
    readonly stage: Stage,
    public list: DrawList,
  ) {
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

  reach(node: SceneNode, matrix: Matrix, alpha: number): void {
    this.node = node;
    this.matrix = matrix;
    this.list.owner = node;
    this.list.alpha = alpha;
  }

  /** It has to be visited in every paint. */
  markRestless(node: SceneNode): void {
    this.restlessCount++;
    node.markForPaint();
  }

  protected cacheFor(node: SceneNode): ScrollCache {
    const byCamera = this.caches.get(node) ?? new WeakMap<SceneNode, ScrollCache>();
    const cache = byCamera.get(this.camera) ?? new ScrollCache();
    this.caches.set(node, byCamera.set(this.camera, cache));
    return cache;
  }

  /** An image lies between the fill and the border. */
  protected paintDecoration(node: SceneNode): void {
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
