import { LayoutSystem } from '@pixi/layout';
import {
  Application,
  BitmapText,
  Container,
  extensions,
  ExtensionType,
  Graphics,
  Sprite,
  Text,
  Texture,
  Ticker,
} from 'pixi.js';
import * as s from './scenes.js';
import { workFor } from './work.js';

// The layout plug-in registers itself only with the GPU renderers.
extensions.add({ type: ExtensionType.CanvasSystem, name: 'layout', ref: LayoutSystem });

const TEXT = { fontFamily: s.FONT, fill: s.COLORS.text };

// Its own performance tips: sprites in place of graphics, bitmap text for what changes, no events, render groups.
async function start(isGpu) {
  const app = new Application();
  await app.init({
    width: s.WIDTH,
    height: s.HEIGHT,
    background: s.COLORS.page,
    autoStart: false,
    preference: isGpu ? 'webgl' : 'canvas',
    layout: { autoUpdate: true, throttle: 0 },
  });
  Ticker.system.stop();
  app.stage.eventMode = 'none';
  app.canvas.style.display = 'block';
  document.body.append(app.canvas);
  return { stage: app.stage, icons: s.icons.map((icon) => Texture.from(icon)), render: () => app.render() };
}

export const { setUp, clear, pose, run } = workFor({
  async inventory(cell, scrolls) {
    const { stage, icons, render } = await start(this.isGpu);
    const panel = Texture.from(s.panelCanvas(cell));
    const grid = new Container({
      isRenderGroup: scrolls,
      layout: { width: s.WIDTH, flexWrap: 'wrap', gap: s.GAP, alignContent: 'flex-start' },
    });
    const labels = Array.from({ length: s.SLOTS }, (_, index) => {
      // Its canvas renderer does not redraw bitmap text that has changed.
      const label = new (this.isGpu ? BitmapText : Text)({
        text: s.countOf(index),
        anchor: 1,
        x: cell - 2,
        y: cell,
        style: { ...TEXT, fontSize: s.LABEL_SIZE },
      });
      const icon = new Sprite({ texture: icons[index % 8], anchor: 0.5, x: cell / 2, y: cell / 2 });
      grid.addChild(
        new Container({ layout: { width: cell, height: cell }, children: [new Sprite(panel), icon, label] }),
      );
      return label;
    });
    const content = stage.addChild(new Container({ children: [grid] }));
    return {
      setLabel: (index, text) => (labels[index].text = text),
      setWidth: (width) => (grid.layout = { width }),
      scrollTo: (offset) => (content.y = -offset),
      render,
    };
  },

  async journal() {
    const { CARD } = s;
    const { stage, render } = await start(this.isGpu);
    const style = {
      ...TEXT,
      fontSize: CARD.fontSize,
      lineHeight: CARD.lineHeight,
      wordWrap: true,
      wordWrapWidth: s.TEXT_WIDTH,
    };
    const panels = Array.from({ length: CARD.levels }, (_, level) => Texture.from(s.levelCanvas(level)));
    // Its canvas renderer turns paths eight times as fast as images.
    const panelOf = (texture, level) =>
      this.isGpu
        ? new Sprite(texture)
        : new Graphics()
            .roundRect(0, 0, texture.width, texture.height, CARD.radius)
            .fill(s.levelColor(level));
    const texts = Array.from({ length: CARD.count }, (_, index) => {
      const { x, y, degrees } = s.cardPlace(index);
      let parent = stage.addChild(new Container({ x, y, angle: degrees }));
      for (const [level, texture] of panels.entries()) {
        parent.addChild(panelOf(texture, level));
        parent = parent.addChild(new Container({ x: CARD.inset, y: CARD.inset }));
      }
      return parent.addChild(new Text({ text: s.paragraph(index), style }));
    });
    return {
      setText: (index, text) => (texts[index].text = text),
      turn: (index, degrees) => (stage.children[index].angle = degrees),
      render,
    };
  },

  async sprites(count) {
    const { stage, icons, render } = await start(this.isGpu);
    const sprites = Array.from({ length: count }, (_, index) => stage.addChild(new Sprite(icons[index % 8])));
    return { move: (index, x, y) => sprites[index].position.set(x, y), render };
  },
});
