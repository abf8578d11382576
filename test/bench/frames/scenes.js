import { seededRandom } from '../../support/random.js';

export const WIDTH = 1280;
export const HEIGHT = 720;
export const COLORS = { page: '#10142b', panel: '#33405a', inner: '#4a5584', text: '#ffffff' };
export const FONT = 'Arial';
export const ICON_SIZE = 28;

export const SLOTS = 500;
export const GAP = 4;
export const RADIUS = 6;
export const LABEL_SIZE = 12;
/** With the small cell all slots are on screen; with the large one they scroll. */
export const SMALL_CELL = 36;
export const LARGE_CELL = 72;

export const countOf = (slot) => String(10 + ((slot * 37) % 90));

export function slotPlace(slot, cell, width) {
  const columns = Math.floor((width + GAP) / (cell + GAP));
  return { x: (slot % columns) * (cell + GAP), y: Math.floor(slot / columns) * (cell + GAP) };
}

export function canvasOf(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  draw(canvas.getContext('2d', { willReadFrequently: true }));
  return canvas;
}

export function panelCanvas(width, height = width, radius = RADIUS, color = COLORS.panel) {
  return canvasOf(width, height, (context) => {
    context.fillStyle = color;
    context.roundRect(0, 0, width, height, radius);
    context.fill();
  });
}

async function imageOf(canvas) {
  const image = new Image();
  image.src = URL.createObjectURL(await new Promise((resolve) => canvas.toBlob(resolve)));
  await image.decode();
  return image;
}

function icon(index) {
  const canvas = canvasOf(ICON_SIZE, ICON_SIZE, (context) => {
    context.fillStyle = `hsl(${index * 45} 70% 55%)`;
    for (let corner = 0; corner < index + 3; corner++) {
      const angle = (2 * Math.PI * corner) / (index + 3);
      context.lineTo(14 + 13 * Math.sin(angle), 14 - 13 * Math.cos(angle));
    }
    context.fill();
  });
  return imageOf(canvas);
}

export const icons = await Promise.all(Array.from({ length: 8 }, (_, index) => icon(index)));

/** The journal: turned cards that overlap, each of panels within panels around a paragraph. */
export const CARD = {
  count: 24,
  width: 260,
  height: 220,
  levels: 8,
  inset: 2,
  radius: 10,
  fontSize: 14,
  lineHeight: 18,
};
const TEXT_INSET = CARD.levels * CARD.inset;
export const TEXT_WIDTH = CARD.width - 2 * TEXT_INSET;
export const levelColor = (level) => (level % 2 ? COLORS.panel : COLORS.inner);
export const cardPlace = (card) => ({
  x: 20 + (card % 6) * 196,
  y: 16 + Math.floor(card / 6) * 154,
  degrees: ((card * 5) % 11) - 5,
});

const WORDS =
  'the warden crossed an old bridge at dusk and found three ember keys beneath a silent keep of stone'.split(
    ' ',
  );

export function paragraph(seed) {
  const random = seededRandom(seed + 1000);
  return Array.from({ length: 44 }, () => WORDS[Math.floor(random() * WORDS.length)]).join(' ');
}

export const TILE = 32;

export const tileset = await imageOf(
  canvasOf(8 * TILE, TILE, (context) => {
    icons.forEach((icon, index) => {
      context.fillStyle = `hsl(${index * 45} 30% 25%)`;
      context.fillRect(index * TILE, 0, TILE, TILE);
      context.drawImage(icon, index * TILE + 2, 2);
    });
  }),
);

export const tilesOf = (side) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (column * 3 + row * 5 + ((column * row) % 7)) % 8),
  );

/** One of a card's nested panels, for the kits that draw images quickest. */
export function levelCanvas(level) {
  const [width, height] = [CARD.width, CARD.height].map((length) => length - 2 * level * CARD.inset);
  return panelCanvas(width, height, CARD.radius, levelColor(level));
}
