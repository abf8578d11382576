import { Box, Column, Game, Row } from 'game-elements/engine';
import { workFor } from './work.js';

export const { prepare, build, resize, leaf } = workFor({
  isAbsolute: true,
  build(tree, rootWidth) {
    const objects = [];
    function make({ direction, style, children }) {
      const { width, height, flex, gap, padding, stretch } = style;
      let object;
      if (direction === undefined)
        object = new Box(width === undefined ? { flex, height } : { width, height });
      else
        object = new (direction === 'row' ? Row : Column)({
          flex,
          gap,
          padding,
          crossAxisAlignment: stretch ? 'stretch' : 'start',
        });
      objects.push(object);
      for (const child of children) object.add(make(child));
      return object;
    }
    const root = make(tree);
    root.width = rootWidth;
    new Game({ width: 800, height: 600 }).add(root);
    return {
      box: (index) => objects[index].rect,
      resize: (width) => (root.width = width),
      setWidth: (index, width) => (objects[index].width = width),
      free() {},
    };
  },
});
