import Yoga, { Align, Edge, FlexDirection, Gutter } from 'yoga-layout';
import { workFor } from './work.js';

const config = Yoga.Config.create();
// No rounding: it is a pass over the whole tree.
config.setPointScaleFactor(0);

export const { prepare, build, resize, leaf } = workFor({
  build(tree, rootWidth) {
    const nodes = [];
    function make({ direction, style, children }) {
      const node = Yoga.Node.create(config);
      nodes.push(node);
      if (style.width) node.setWidth(style.width);
      if (style.height) node.setHeight(style.height);
      if (style.flex) node.setFlex(style.flex);
      if (style.gap) node.setGap(Gutter.All, style.gap);
      if (style.padding) node.setPadding(Edge.All, style.padding);
      if (direction === 'row') node.setFlexDirection(FlexDirection.Row);
      if (direction && !style.stretch) node.setAlignItems(Align.FlexStart);
      children.forEach((child, index) => node.insertChild(make(child), index));
      return node;
    }
    const root = make(tree);
    root.setWidth(rootWidth);
    let isDirty = true;
    return {
      box(index) {
        if (isDirty) root.calculateLayout(undefined, undefined);
        isDirty = false;
        const node = nodes[index];
        return {
          x: node.getComputedLeft(),
          y: node.getComputedTop(),
          width: node.getComputedWidth(),
          height: node.getComputedHeight(),
        };
      },
      resize(width) {
        this.setWidth(0, width);
      },
      setWidth(index, width) {
        nodes[index].setWidth(width);
        isDirty = true;
      },
      free: () => root.freeRecursive(),
    };
  },
});
