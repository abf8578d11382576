import type { ScrollLayout } from '../layout/scroll-layout.ts';
import { prop } from '../properties/prop.ts';
import { geometryChanged } from '../scene/placement.ts';
import { NODE } from '../scene/scene-node.ts';
import { layoutSetting, type HasNode } from '../scene/stores.ts';
import { emit } from './hub/contracts.ts';
import { thumbRows, trackRows } from './look/parts.ts';

export function laidOut(scroll: HasNode): ScrollLayout {
  scroll[NODE].stage?.layOut();
  return scroll[NODE].algorithm as ScrollLayout;
}

function hasContent(scroll: HasNode): boolean {
  return scroll[NODE].stage !== undefined && !scroll[NODE].dirty;
}

/** Before it has mounted, its content may still be loading, so the offset is kept whole. */
function offsetChanged(scroll: HasNode): void {
  const node = scroll[NODE];
  const layout = node.isMounted ? laidOut(scroll) : (node.algorithm as ScrollLayout);
  if (node.isMounted && hasContent(scroll)) layout.scrollOffset = layout.clamp(layout.scrollOffset);
  layout.updateShift();
  geometryChanged();
  node.markForPaint();
  node.stage?.requestPaint();
  emit(node.owner, 'scroll');
}

function shownOffset(scroll: HasNode): number {
  const layout = laidOut(scroll);
  return hasContent(scroll) ? layout.clamp(layout.scrollOffset) : layout.scrollOffset;
}

export const scrollRows = {
  ...trackRows,
  ...thumbRows,
  /** The axis along which the content has unlimited room. */
  direction: prop.keyword(['vertical', 'horizontal'], 'vertical', layoutSetting),
  /** How far it is scrolled, from 0 to `maxScrollOffset`. */
  scrollOffset: prop.number(0, {
    ...layoutSetting,
    dirties: 'nothing',
    changed: offsetChanged,
    show: shownOffset,
  }),
  /** While it is at its end, it stays there as its content grows. */
  stickToEnd: prop.boolean(false, layoutSetting),
  /** Cuts off what passes its edge, for the pointer too. */
  clip: prop.boolean(true),
};
