import { AlignItems, FlexDirection, loadTaffy, Style, TaffyTree } from 'taffy-layout';
import { workFor } from './work.js';

await loadTaffy();

const ROOM = { width: 'max-content', height: 'max-content' };

/** Setting a style's fields is costly, so nodes that look alike share one. */
function styleFor(styles, { direction, style: { width, height, flex, gap, padding, stretch } }) {
  const key = `${direction} ${width} ${height} ${flex} ${gap} ${padding} ${stretch}`;
  if (styles.has(key)) return styles.get(key);
  const style = new Style();
  style.flexShrink = 0;
  if (width) style.width = width;
  if (height) style.height = height;
  if (flex) Object.assign(style, { flexGrow: flex, flexBasis: 0, minWidth: 0 });
  if (gap) style.gap = { width: gap, height: gap };
  if (padding) style.padding = { left: padding, right: padding, top: padding, bottom: padding };
  if (direction === 'column') style.flexDirection = FlexDirection.Column;
  if (direction && !stretch) style.alignItems = AlignItems.FlexStart;
  styles.set(key, style);
  return style;
}

export const { prepare, build, resize, leaf } = workFor({
  build(tree, rootWidth) {
    const taffy = new TaffyTree();
    // No rounding: it is a pass over the whole tree.
    taffy.disableRounding();
    const styles = new Map();
    const ids = [];
    function make(node) {
      const index = ids.push(0n) - 1;
      const style = styleFor(styles, node);
      return (ids[index] = node.direction
        ? taffy.newWithChildren(style, node.children.map(make))
        : taffy.newLeaf(style));
    }
    const root = make(tree);
    let isDirty = true;
    const layout = {
      box(index) {
        if (isDirty) taffy.computeLayout(root, ROOM);
        isDirty = false;
        const result = taffy.getLayout(ids[index]);
        const box = { x: result.x, y: result.y, width: result.width, height: result.height };
        result.free();
        return box;
      },
      resize: (width) => layout.setWidth(0, width),
      setWidth(index, width) {
        const style = taffy.getStyle(ids[index]);
        style.width = width;
        taffy.setStyle(ids[index], style);
        style.free();
        isDirty = true;
      },
      free() {
        for (const style of styles.values()) style.free();
        taffy.free();
      },
    };
    layout.resize(rootWidth);
    return layout;
  },
});
