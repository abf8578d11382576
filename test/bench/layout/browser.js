import { workFor } from './work.js';

const sheet = new CSSStyleSheet();
sheet.replaceSync(`
  div { flex: none; box-sizing: border-box; min-width: 0 }
  .row, .column { display: flex; align-items: flex-start; contain: layout style }
  .column { flex-direction: column }
  .stretch { align-items: stretch }
  body > div { position: absolute; top: 0; left: 0; visibility: hidden }
  html { overflow: hidden }
`);
document.adoptedStyleSheets = [sheet];

export const { prepare, build, resize, leaf } = workFor({
  isAbsolute: true,
  build(tree, rootWidth) {
    const elements = [];
    function make({ direction, style: { width, height, flex, gap, padding, stretch }, children }) {
      const element = document.createElement('div');
      const { style } = element;
      elements.push(element);
      if (direction) element.className = stretch ? `${direction} stretch` : direction;
      if (width) style.width = `${width}px`;
      if (height) style.height = `${height}px`;
      if (flex) style.flex = `${flex} 0 0px`;
      if (gap) style.gap = `${gap}px`;
      if (padding) style.padding = `${padding}px`;
      for (const child of children) element.append(make(child));
      return element;
    }
    const root = make(tree);
    const setWidth = (index, width) => (elements[index].style.width = `${width}px`);
    setWidth(0, rootWidth);
    document.body.append(root);
    return {
      box: (index) => elements[index].getBoundingClientRect(),
      resize: (width) => setWidth(0, width),
      setWidth,
      free: () => root.remove(),
    };
  },
});
