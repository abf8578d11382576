import { ScrollLayout } from '../layout/scroll-layout.ts';
import { Box } from '../objects/box.ts';
import type { PropertiesOf } from '../properties/model.ts';
import { prop } from '../properties/prop.ts';
import type { GameObject } from '../scene/game-object.ts';
import { geometryChanged } from '../scene/placement.ts';
import { NODE } from '../scene/scene-node.ts';
import { layoutSetting, type HasNode } from '../scene/stores.ts';

function laidOut(scroll: HasNode): ScrollLayout {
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
}

function shownOffset(scroll: HasNode): number {
  const layout = laidOut(scroll);
  return hasContent(scroll) ? layout.clamp(layout.scrollOffset) : layout.scrollOffset;
}

/** A window on content that is longer than it. */
export class Scroll extends Box.with({
  /** The axis along which the content has unlimited room. */
  direction: prop.keyword(['vertical', 'horizontal'], 'vertical', layoutSetting),
  /** How far it is scrolled, from 0 to `maxScrollOffset`. */
  scrollOffset: prop.number(0, {
    ...layoutSetting,
    dirties: 'nothing',
    changed: offsetChanged,
    show: shownOffset,
  }),
  /** Cuts off what passes its edge, for the pointer too. */
  clip: prop.boolean(true),
}) {
  static override readonly typeName: string = 'game-scroll';

  constructor(properties?: PropertiesOf<Scroll>, children?: Iterable<GameObject>) {
    super(properties, children);
    this[NODE].shift = (this[NODE].algorithm as ScrollLayout).shift;
  }

  get maxScrollOffset(): number {
    return laidOut(this).overflow;
  }

  override get onlyArranges(): boolean {
    return false;
  }

  override createLayout(): ScrollLayout {
    return new ScrollLayout();
  }
}
