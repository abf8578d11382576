import { Group, Image, Leafer, Rect, Text } from 'leafer-ui';
import * as s from './scenes.js';
import { workFor } from './work.js';

const TEXT = { fontFamily: s.FONT, fill: s.COLORS.text };

/** Its partial rendering is on by default. Slots are placed by hand, which is faster than its flow layout. */
async function show(content) {
  const view = document.body.appendChild(document.createElement('div'));
  const leafer = new Leafer({
    view,
    width: s.WIDTH,
    height: s.HEIGHT,
    fill: s.COLORS.page,
    hittable: false,
    type: 'draw',
    maxFPS: 100_000,
  });
  leafer.add(content);
  await new Promise((resolve) => leafer.waitViewCompleted(resolve));
  return () => leafer.renderer.render();
}

export const { setUp, clear, pose, run } = workFor({
  async inventory(cell) {
    const inset = (cell - s.ICON_SIZE) / 2;
    const slots = Array.from({ length: s.SLOTS }, (_, index) => {
      const children = [
        new Rect({ width: cell, height: cell, cornerRadius: s.RADIUS, fill: s.COLORS.panel }),
        new Image({
          x: inset,
          y: inset,
          width: s.ICON_SIZE,
          height: s.ICON_SIZE,
          url: s.icons[index % 8].src,
        }),
        new Text({
          ...TEXT,
          x: cell - 2,
          y: cell - 14,
          textAlign: 'right',
          fontSize: s.LABEL_SIZE,
          lineHeight: 14,
          text: s.countOf(index),
        }),
      ];
      return new Group({ ...s.slotPlace(index, cell, s.WIDTH), children });
    });
    const content = new Group({ children: slots });
    return {
      setLabel: (index, text) => (slots[index].children[2].text = text),
      setWidth: (width) => slots.forEach((slot, index) => slot.set(s.slotPlace(index, cell, width))),
      scrollTo: (offset) => (content.y = -offset),
      render: await show(content),
    };
  },

  async journal() {
    const { CARD } = s;
    const texts = [];
    const level = (depth, card) => {
      if (depth === CARD.levels) {
        return [
          (texts[card] = new Text({
            ...TEXT,
            width: s.TEXT_WIDTH,
            fontSize: CARD.fontSize,
            lineHeight: CARD.lineHeight,
            text: s.paragraph(card),
          })),
        ];
      }
      const [width, height] = [CARD.width, CARD.height].map((length) => length - 2 * depth * CARD.inset);
      const panel = new Rect({ width, height, cornerRadius: CARD.radius, fill: s.levelColor(depth) });
      return [panel, new Group({ x: CARD.inset, y: CARD.inset, children: level(depth + 1, card) })];
    };
    const cards = Array.from({ length: CARD.count }, (_, index) => {
      const { x, y, degrees } = s.cardPlace(index);
      return new Group({ x, y, rotation: degrees, children: level(0, index) });
    });
    return {
      setText: (index, text) => (texts[index].text = text),
      turn: (index, degrees) => (cards[index].rotation = degrees),
      render: await show(new Group({ children: cards })),
    };
  },
});
