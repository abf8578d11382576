import Konva from 'konva';
import * as s from './scenes.js';
import { workFor } from './work.js';

// The switches of Konva's own performance tips: no hit canvas, no buffer canvas, layers, and caching.
Konva.autoDrawEnabled = false;
const FAST = { listening: false, perfectDrawEnabled: false };
const TEXT = { ...FAST, fontFamily: s.FONT, fill: s.COLORS.text };

function layers(count) {
  const container = document.body.appendChild(document.createElement('div'));
  container.style.cssText = `width: ${s.WIDTH}px; background: ${s.COLORS.page}`;
  const stage = new Konva.Stage({ container, width: s.WIDTH, height: s.HEIGHT });
  const all = Array.from({ length: count }, () => new Konva.Layer({ listening: false }));
  stage.add(...all);
  return all;
}

export const { setUp, clear, pose, run } = workFor({
  inventory(cell, scrolls) {
    const [back, front = back] = layers(scrolls ? 1 : 2);
    const content = new Konva.Group();
    back.add(content);
    const inset = (cell - s.ICON_SIZE) / 2;
    const slots = Array.from({ length: s.SLOTS }, (_, index) => {
      const place = s.slotPlace(index, cell, s.WIDTH);
      const panel = new Konva.Group(place).add(
        new Konva.Rect({ ...FAST, width: cell, height: cell, cornerRadius: s.RADIUS, fill: s.COLORS.panel }),
        new Konva.Image({ ...FAST, x: inset, y: inset, image: s.icons[index % 8] }),
      );
      const label = new Konva.Text({
        ...TEXT,
        ...place,
        offsetY: 13 - cell,
        width: cell - 2,
        align: 'right',
        wrap: 'none',
        fontSize: s.LABEL_SIZE,
        text: s.countOf(index),
      });
      content.add(panel);
      (scrolls ? content : front).add(label);
      return { panel, label };
    });
    if (scrolls) content.cache();
    let isBackStale = true;
    return {
      setLabel: (index, text) => slots[index].label.text(text),
      setWidth(width) {
        slots.forEach(({ panel, label }, index) =>
          label.position(panel.position(s.slotPlace(index, cell, width)).position()),
        );
        isBackStale = true;
      },
      scrollTo: (offset) => content.y(-offset),
      render() {
        if (isBackStale && back !== front) back.draw();
        isBackStale = false;
        front.draw();
      },
    };
  },

  journal() {
    const { CARD } = s;
    const [layer] = layers(1);
    const cards = Array.from({ length: CARD.count }, (_, index) => {
      const { x, y, degrees } = s.cardPlace(index);
      const card = new Konva.Group({ x, y, rotation: degrees });
      let parent = card;
      for (let level = 0; level < CARD.levels; level++) {
        const [width, height] = [CARD.width, CARD.height].map((length) => length - 2 * level * CARD.inset);
        const inner = new Konva.Group({ x: CARD.inset, y: CARD.inset });
        parent.add(
          new Konva.Rect({ ...FAST, width, height, cornerRadius: CARD.radius, fill: s.levelColor(level) }),
          inner,
        );
        parent = inner;
      }
      const text = new Konva.Text({
        ...TEXT,
        width: s.TEXT_WIDTH,
        fontSize: CARD.fontSize,
        lineHeight: CARD.lineHeight / CARD.fontSize,
        text: s.paragraph(index),
      });
      parent.add(text);
      layer.add(card.cache());
      return { card, text };
    });
    return {
      setText(index, text) {
        cards[index].text.text(text);
        cards[index].card.cache();
      },
      turn: (index, degrees) => cards[index].card.rotation(degrees),
      render: () => layer.draw(),
    };
  },
});
