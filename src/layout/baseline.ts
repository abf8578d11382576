import type { LayoutNode } from './layout-node.ts';

/** The first text baseline in a laid-out node, from its top. NaN when it has no text. */
export function baselineOf(node: LayoutNode): number {
  node.showsContent = true;
  return (node.baseline ??= findBaseline(node));
}

function findBaseline(node: LayoutNode): number {
  const own = node.algorithm.baseline?.();
  if (own !== undefined) return node.padding.top + own;
  for (let child = node.first; child !== undefined; child = child.next) {
    const baseline = child.inFlow ? baselineOf(child) : NaN;
    if (!Number.isNaN(baseline)) return child.top + baseline;
  }
  return NaN;
}
