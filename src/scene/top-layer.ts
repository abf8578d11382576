import { clamp, type Size } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import { Level } from '../layout/layout-node.ts';
import { layOutAlone } from '../layout/space.ts';
import { geometryChanged, isShownInTree, pinnedCorner } from './placement.ts';
import { NODE, type SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';
import type { HasNode } from './stores.ts';

/** An object that is drawn above the tree, with no clip or transform of its ancestors. */
export interface Floater extends HasNode {
  /** Whether it takes all input from what lies beneath. */
  readonly isModal: boolean;
  /** The colour that covers the game behind it while it is modal. */
  readonly backdrop?: string | undefined;
  /** Where it wants its corner, given its size and the game's. Without this, it goes by its pin. */
  placeOnTop?(size: Size, game: Size): Vector;
}

const NONE: readonly Floater[] = [];

const floaterOf = ({ owner }: SceneNode): Floater => owner as HasNode as Floater;

/** The root of the tree or the member of the top layer that a node is painted with. */
export function levelRootOf(start: SceneNode): SceneNode {
  let node = start;
  while (node.level === Level.InTree && node.parent !== undefined) node = node.parent;
  return node;
}

/** Opens or closes an object of the top layer. One that opens goes above the others. */
export function setOpen({ [NODE]: node }: Floater, isOpen: boolean): void {
  node.level = isOpen ? Level.OnTop : Level.Closed;
  node.styleChanged();
  geometryChanged();
  node.stage?.topLayer.exclude(node);
  if (isOpen) node.stage?.topLayer.include(node);
  node.stage?.orderChanged();
  node.stage?.speechChanged(node);
}

/** A game's open dialogs, menus and tooltips, from the bottom up. */
export class TopLayer {
  /** Each with a number that is higher for one that is above. */
  private readonly nodes = new Map<SceneNode, number>();
  private openings = 0;
  /** Asked for far more often than the others, which may be many. */
  private readonly modals: SceneNode[] = [];

  constructor(private readonly stage: Stage) {}

  get shown(): readonly Floater[] {
    if (this.nodes.size === 0) return NONE;
    return [...this.nodes.keys()].filter((node) => this.isShown(node)).map(floaterOf);
  }

  get modal(): Floater | undefined {
    const node = this.modals.findLast((each) => this.isShown(each));
    return node && floaterOf(node);
  }

  /** Whether a modal member keeps input from a node that is shown. */
  covers(start: SceneNode): boolean {
    const { modal, nodes } = this;
    if (modal === undefined) return false;
    const lowest = nodes.get(modal[NODE])!;
    for (let node: SceneNode | undefined = start; node !== undefined; node = node.parent)
      if (node.isMounted && (nodes.get(node) ?? 0) >= lowest) return false;
    return true;
  }

  include(node: SceneNode): void {
    if (this.nodes.has(node)) return;
    this.nodes.set(node, ++this.openings);
    if (floaterOf(node).isModal) this.modals.push(node);
  }

  exclude(node: SceneNode): void {
    const index = this.nodes.delete(node) ? this.modals.lastIndexOf(node) : -1;
    if (index >= 0) this.modals.splice(index, 1);
  }

  layOut(): void {
    if (this.nodes.size === 0) return;
    for (const node of this.nodes.keys()) {
      if (node.stage !== this.stage) this.exclude(node);
      else if (isShownInTree(node)) this.place(node);
    }
  }

  private isShown(node: SceneNode): boolean {
    return node.stage === this.stage && node.isMounted && isShownInTree(node);
  }

  /** Keeps it on screen, or at least its top left corner. */
  private place(node: SceneNode): void {
    const { root, size } = this.stage;
    if (layOutAlone(node, root)) geometryChanged();
    const { sizeX: width, sizeY: height, transform } = node;
    const corner = floaterOf(node).placeOnTop?.({ width, height }, size) ?? pinnedCorner(node, root);
    const left = clamp(corner.x + transform.x, 0, size.width - width) - transform.x;
    const top = clamp(corner.y + transform.y, 0, size.height - height) - transform.y;
    if (left === node.left && top === node.top) return;
    node.left = left;
    node.top = top;
    geometryChanged();
  }
}
