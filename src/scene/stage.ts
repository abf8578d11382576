import type { Matrix } from '../geometry/matrix.ts';
import type { Size } from '../geometry/rect.ts';
import { Input } from '../input/input.ts';
import { layOutTree } from '../layout/space.ts';
import type { Surface } from '../paint/painter.ts';
import { headlessPlatform } from '../platform/headless-platform.ts';
import type { Platform } from '../platform/platform.ts';
import { VIEW } from '../properties/model.ts';
import { drawn } from '../properties/property.ts';
import { Art } from './art.ts';
import { destroyContents } from './destruction.ts';
import { Frames } from './frames.ts';
import type { GameObject } from './game-object.ts';
import type { Game } from './game.ts';
import { guard, report } from './guard.ts';
import { Lifecycle } from './lifecycle.ts';
import { geometryChanged } from './placement.ts';
import type { SceneNode } from './scene-node.ts';
import type { HasNode } from './stores.ts';
import { SystemList } from './system-list.ts';
import { forgetTextStyle } from './text-style.ts';
import { TopLayer } from './top-layer.ts';
import { removeChild } from './tree.ts';
import { UpdateSystem } from './update-system.ts';

export interface FocusRing extends HasNode {
  /** How far the ring reaches past the box. */
  readonly ringReach: number;
  paintRing(surface: Surface): void;
}

/** An object that is drawn once more, above all else. */
export interface Ghost {
  readonly node: SceneNode;
  /** From its box to the game. */
  readonly matrix: Matrix;
  readonly opacity: number;
}

/** What gives objects the values of their skins. */
export interface Dresser {
  dress(object: GameObject): void;
  dressAll(root: SceneNode): void;
}

/** The running state of one game, which its objects share and users do not see. */
export class Stage {
  platform: Platform = headlessPlatform;
  readonly lifecycle = new Lifecycle(this);
  readonly frames = new Frames(this);
  readonly systems = new SystemList();
  readonly updates = new UpdateSystem();
  readonly topLayer = new TopLayer(this);
  readonly input = new Input({
    changed: () => this.requestPaint(),
    actionPressed: (name) => this.platform.emit(this.game, 'game-action', { name }),
    misused: (message) => report(this, this.game, message),
  });
  /** Whether only what paints something is in the pointer's way. */
  isOverlay = false;
  /** The object that shows where the keys go. */
  focusRing: FocusRing | undefined = undefined;
  /** The picture of what is being dragged. */
  ghost: Ghost | undefined = undefined;
  /** There once the game has had a skin. */
  wardrobe: Dresser | undefined = undefined;
  readonly art = new Art(this);
  /** What may still change properties before each layout. */
  readonly beforeLayout = new Set<() => void>();
  /** Counts the changes to which objects are shown, and in what order. */
  outlineVersion = 0;

  /** The objects to destroy at the end of the frame. */
  doomed: SceneNode[] = [];
  needsPaint = true;
  /** Whether anything but a scroll's offset has changed since the last paint. */
  hasChangedContent = true;
  /** Whether there has been a change that no object was marked for, so that nothing painted can be used again. */
  hasChangedAnywhere = true;
  /** A host clears it when its frame is over. */
  isFrameRequested = false;
  /** Whether a screen reader may have something else to say for the objects that have no element. */
  hasNewSpeech = false;
  /** Whether `onAttach` has run for the present host. */
  private isAttached = false;
  private assetsLoading = 0;

  constructor(
    readonly game: Game,
    readonly root: SceneNode,
  ) {}

  get size(): Size {
    return { width: this.root.width as number, height: this.root.height as number };
  }

  /** Whether nothing is queued or loading. */
  get isSettled(): boolean {
    const { lifecycle } = this;
    return !lifecycle.hasWork && (!lifecycle.isOpen || (!lifecycle.isLoading && this.assetsLoading === 0));
  }

  /** Whether anything would be updated by another frame. */
  get isUpdating(): boolean {
    this.updates.paused = this.game.paused;
    return this.systems.areBusy(this.game.paused);
  }

  invalidate(): void {
    this.hasChangedAnywhere = this.hasChangedContent = true;
    this.requestPaint();
  }

  /** For a change that shows only in one object and what is in it. */
  invalidateNode(node: SceneNode): void {
    node.markForPaint();
    this.hasChangedContent = true;
    this.requestPaint();
  }

  /** Asks for a frame, but does not say that any content has changed: enough for a scroll's offset. */
  requestPaint(): void {
    this.needsPaint = true;
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    this.platform.requestFrame();
  }

  speechChanged(node: SceneNode): void {
    if (node.first !== undefined || node.owner[VIEW] === undefined) this.hasNewSpeech = true;
  }

  orderChanged(): void {
    this.outlineVersion++;
    this.updates.orderChanged();
    this.invalidate();
  }

  /** For a change of the host's font, or of the fonts that the page has. */
  textStyleChanged(): void {
    forgetTextStyle(this.root, true);
    this.invalidate();
  }

  layOut(): void {
    this.platform.flush();
    if (this.beforeLayout.size > 0) for (const task of this.beforeLayout) task();
    // V8 makes a closure kept in a field long-lived, and the whole tree with it.
    drawn(() => this.arrange());
  }

  private arrange(): void {
    const { root } = this;
    if (layOutTree(root, root.width as number, root.height as number)) geometryChanged();
    this.topLayer.layOut();
  }

  /** Makes `settle` wait for an asset. The promise must not reject. */
  track(asset: Promise<unknown> | void): void {
    if (asset === undefined) return;
    this.assetsLoading++;
    void asset.then(() => {
      this.assetsLoading--;
      this.lifecycle.wake();
    });
  }

  attach(platform: Platform): void {
    this.platform = platform;
    this.art.forget();
    this.isFrameRequested = false;
    this.hasNewSpeech = true;
    this.lifecycle.isOpen = true;
    this.lifecycle.enqueue(this.root);
    this.textStyleChanged();
    if (!this.root.isMounted) return;
    // It has been running headless, with no pictures.
    for (const node of this.root.subtree()) this.track(node.owner.loadAssets());
    this.lifecycle.defer(() => this.rootMounted());
  }

  rootMounted(): void {
    if (this.isAttached || this.platform === headlessPlatform || !this.root.isMounted) return;
    this.isAttached = true;
    guard(this.game, 'onAttach');
  }

  /** Unmounts everything, and keeps its state. */
  detach(): void {
    const { lifecycle } = this;
    lifecycle.isOpen = false;
    lifecycle.work();
    lifecycle.unmount(this.root);
    if (this.isAttached) guard(this.game, 'onDetach');
    this.isAttached = false;
    this.platform = headlessPlatform;
    lifecycle.wake();
  }

  destroyDoomed(): void {
    while (this.doomed.length > 0) {
      const { doomed } = this;
      this.doomed = [];
      for (const node of doomed) removeChild(node);
      this.lifecycle.work();
      for (const node of doomed) {
        // A hook may be disposing of the game, from inside the queue.
        if (node.isMounted) node.hookStage!.lifecycle.unmount(node);
        destroyContents(node, this);
      }
    }
  }
}
