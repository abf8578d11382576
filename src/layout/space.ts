import { NO_PIN } from '../geometry/pin.ts';
import { Axis } from './axis.ts';
import { Level, type LayoutNode } from './layout-node.ts';
import { Holds, Mode, modeXOf, modeYOf, packModes, Pass, Sizing, STALE } from './sizing.ts';

function holdsForX(sizing: Sizing, x: number): boolean {
  const { holdsX } = sizing;
  return (
    holdsX === Holds.Always ||
    x === (sizing.givenX ?? sizing.sizeX) ||
    (holdsX === Holds.WhileItFits && x >= sizing.sizeX)
  );
}

function holdsForY(sizing: Sizing, y: number): boolean {
  const { holdsY } = sizing;
  return (
    holdsY === Holds.Always ||
    y === (sizing.givenY ?? sizing.sizeY) ||
    (holdsY === Holds.WhileItFits && y >= sizing.sizeY)
  );
}

function isEmpty(node: LayoutNode): boolean {
  return node.first === undefined && !node.algorithm.sizesItself;
}

/**
 * What an algorithm works in: the room inside one node, and the way to size that node's children.
 * There is one for each depth, used again and again, so layout allocates nothing.
 */
export class Space {
  pass: Pass = Pass.Layout;
  readonly x = new Axis();
  readonly y = new Axis();
  /** Set by the children that it is true of, and by an algorithm that lines up baselines. */
  heightFollowsWidth = false;
  private deeper: Space | undefined = undefined;

  /** Offers a child the room inside. */
  offer(child: LayoutNode): Sizing {
    return this.size(child, this.pass, Mode.Offered, this.x.room, Mode.Offered, this.y.room);
  }

  size(child: LayoutNode, pass: Pass, modeX: Mode, x: number, modeY: Mode, y: number): Sizing {
    // An empty box is no cheaper to measure than to lay out, and so needs no record of measurements.
    const isMeasured = pass !== Pass.Layout && !isEmpty(child);
    const sizing = isMeasured
      ? this.measure(child, pass, modeX, x, modeY, y)
      : this.layOut(child, packModes(modeX, modeY), x, y);
    if (modeX === Mode.Offered && sizing.holdsX === Holds.Never) this.x.isBound = true;
    if (modeY === Mode.Offered && sizing.holdsY === Holds.Never) this.y.isBound = true;
    if (sizing.heightFollowsWidth && sizing.holdsX !== Holds.Always) this.heightFollowsWidth = true;
    return sizing;
  }

  layOut(node: LayoutNode, modes: number, x: number, y: number): Sizing {
    if (node.size !== node) node.size = node;
    node.isPending = false;
    const holds = !node.dirty && node.modes === modes && holdsForX(node, x) && holdsForY(node, y);
    if (!holds) this.inside().solve(node, node, Pass.Layout, modes, x, y);
    else if (node.pending !== undefined) this.layOutPending(node);
    return node;
  }

  private measure(node: LayoutNode, pass: Pass, modeX: Mode, x: number, modeY: Mode, y: number): Sizing {
    const isWidth = pass === Pass.Width;
    const sizing = isWidth ? (node.measuredWidth ??= new Sizing()) : (node.measuredSize ??= new Sizing());
    const modes = packModes(modeX, isWidth ? Mode.Unlimited : modeY);
    const givenY = isWidth ? Infinity : y;
    node.size = sizing;
    if (sizing.modes === modes && holdsForY(sizing, givenY)) {
      if (modeX === Mode.Forced && !sizing.heightFollowsWidth) sizing.sizeX = x;
      if (holdsForX(sizing, x)) return sizing;
    }
    this.inside().solve(node, sizing, pass, modes, x, givenY);
    return sizing;
  }

  /** Goes straight to the dirty boundaries below a node that is itself clean. */
  private layOutPending(node: LayoutNode): void {
    const pending = node.pending!;
    node.pending = undefined;
    node.needsPaint = true;
    for (const child of pending) {
      const { modes, givenX = child.sizeX, givenY = child.sizeY } = child;
      if (!child.isShown || child.level !== Level.InTree) continue;
      if (child.pin === undefined) this.layOut(child, modes, givenX, givenY);
      else this.layOutPinned(child, node);
    }
  }

  private inside(): Space {
    return (this.deeper ??= new Space());
  }

  private solve(
    node: LayoutNode,
    sizing: Sizing,
    pass: Pass,
    modes: number,
    givenX: number,
    givenY: number,
  ): void {
    const { x, y } = this;
    const { padding, bounds } = node;
    const modeX = modeXOf(modes);
    const modeY = modeYOf(modes);
    this.pass = pass;
    this.heightFollowsWidth = false;
    x.begin(modeX, givenX, padding.left + padding.right, node.width, bounds.minWidth, bounds.maxWidth);
    if (pass === Pass.Width) y.begin(modeY, givenY, 0, undefined, undefined, undefined);
    else
      y.begin(modeY, givenY, padding.top + padding.bottom, node.height, bounds.minHeight, bounds.maxHeight);

    const isKnown = x.isDefinite && (y.isDefinite || pass === Pass.Width);
    if (!isKnown) node.showsContent = true;
    if (isEmpty(node)) {
      x.fit(0);
      y.fit(0);
    } else if (pass === Pass.Layout) {
      node.algorithm.arrange(node, this);
    } else if (!isKnown) {
      // Measuring leaves the children with measured sizes, so the layout pass must visit them again.
      node.modes = STALE;
      node.algorithm.arrange(node, this);
    }

    sizing.sizeX = x.outer;
    sizing.sizeY = y.outer;
    sizing.modes = modes;
    sizing.holdsX = x.holds(modeX);
    sizing.holdsY = y.holds(modeY);
    sizing.givenX = modeX === Mode.Forced || sizing.holdsX === Holds.Always ? undefined : givenX;
    sizing.givenY = modeY === Mode.Forced || sizing.holdsY === Holds.Always ? undefined : givenY;
    sizing.heightFollowsWidth = !y.isDefinite && (this.heightFollowsWidth || node.algorithm.wraps === true);
    if (pass === Pass.Layout) this.finish(node);
  }

  private finish(node: LayoutNode): void {
    node.dirty = false;
    node.needsPaint = node.wasArranged = true;
    node.pending = undefined;
    node.baseline = undefined;
    if (!node.hasPins) return;
    for (let child = node.first; child !== undefined; child = child.next) {
      if (child.pin !== undefined && child.isShown && child.level === Level.InTree)
        this.layOutPinned(child, node);
    }
  }

  /** Only sizes it. Its place depends on its pivot, which must cost no layout. */
  layOutPinned(child: LayoutNode, parent: Sizing): void {
    const { minX, minY, maxX, maxY } = child.pin ?? NO_PIN;
    const spansX = maxX > minX;
    const spansY = maxY > minY;
    this.layOut(
      child,
      packModes(spansX ? Mode.Forced : Mode.Offered, spansY ? Mode.Forced : Mode.Offered),
      spansX ? (maxX - minX) * parent.sizeX : parent.sizeX,
      spansY ? (maxY - minY) * parent.sizeY : parent.sizeY,
    );
  }
}

const outermost = new Space();

/** Brings a tree up to date, doing work only where something changed. Returns whether there was any. */
export function layOutTree(root: LayoutNode, width: number, height: number): boolean {
  if (!root.dirty && root.pending === undefined) return false;
  outermost.layOut(root, packModes(Mode.Forced, Mode.Forced), width, height);
  return true;
}

/** Sizes a node that its parent passes by, as if it were pinned to a box. Returns whether it had changed. */
export function layOutAlone(node: LayoutNode, root: LayoutNode): boolean {
  const hasChanged = node.dirty || node.pending !== undefined;
  outermost.layOutPinned(node, root);
  return hasChanged;
}
