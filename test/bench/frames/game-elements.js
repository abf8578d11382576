import { Sprite } from 'game-elements';
import * as s from './scenes.js';
import { workFor } from './work.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function host(markup, isGpu) {
  // With stubbed draws the "GPU" is SwiftShader, which `auto` would rightly turn down.
  document.body.innerHTML = `<game-canvas width="${s.WIDTH}" height="${s.HEIGHT}" background="${s.COLORS.page}" color="${s.COLORS.text}"
    font-family="${s.FONT}" renderer="${isGpu ? 'webgl' : 'auto'}">${markup}</game-canvas>`;
  const element = document.body.firstChild;
  await element.ready;
  if (element.activeRenderer !== (isGpu ? 'webgl' : 'canvas'))
    throw new Error(`It is drawing with ${element.activeRenderer}.`);
  return element;
}

export const { setUp, clear, pose, run, idleFrames } = workFor({
  async inventory(cell, scrolls) {
    const slot = (index) =>
      `<game-box background="${s.COLORS.panel}" radius="${s.RADIUS}"><game-sprite src="${s.icons[index % 8].src}" pin="center"></game-sprite>` +
      `<game-text pin="bottom-right" x="-2">${s.countOf(index)}</game-text></game-box>`;
    const grid = `<game-grid width="${s.WIDTH}" cell-size="${cell}" spacing="${s.GAP}" font-size="${s.LABEL_SIZE}">${times(s.SLOTS, slot).join('')}</game-grid>`;
    const element = await host(
      scrolls ? `<game-scroll thumb-size="0">${grid}</game-scroll>` : grid,
      this.isGpu,
    );
    const labels = element.querySelectorAll('game-text');
    return {
      setLabel: (index, text) => labels[index].setAttribute('text', text),
      setWidth: (width) => element.firstChild.setAttribute('width', width),
      scrollTo: (offset) => element.firstChild.setAttribute('scroll-offset', offset),
    };
  },

  /** The same picture, with each look declared once. */
  async skinnedInventory(cell) {
    const skins = `<game-skin name="slot" background="${s.COLORS.panel}" radius="${s.RADIUS}"><game-variant state="hover" opacity="0.9"></game-variant></game-skin>
    <game-skin name="icon" pin="center"></game-skin><game-skin name="count" pin="bottom-right" x="-2"></game-skin>`;
    const slot = (index) =>
      `<game-box class="slot"><game-sprite class="icon" src="${s.icons[index % 8].src}"></game-sprite><game-text class="count">${s.countOf(index)}</game-text></game-box>`;
    const element = await host(
      `<game-grid width="${s.WIDTH}" cell-size="${cell}" spacing="${s.GAP}" font-size="${s.LABEL_SIZE}">${times(s.SLOTS, slot).join('')}</game-grid>${skins}`,
      false,
    );
    // As with the other scenes, the last one is kept: V8 drops its optimised code once no such objects are left.
    return { element };
  },

  /** Rows of three heights, each with an icon and a text. */
  async list(count) {
    const row = `<game-row gap="8" padding="6" background="${s.COLORS.panel}" radius="${s.RADIUS}"><game-sprite></game-sprite><game-text flex="1"></game-text></game-row>`;
    const element = await host(`<game-list gap="${s.GAP}"><template>${row}</template></game-list>`, false);
    const list = Object.assign(element.firstChild, {
      items: times(count, (index) => `Item ${index}${'\nA line more'.repeat(index % 3)}`),
      bind({ children: [icon, label] }, text, index) {
        icon.src = s.icons[index % 8].src;
        label.text = text;
      },
    });
    await element.ready;
    return { list };
  },

  async journal() {
    const { CARD } = s;
    const level = (depth, card) =>
      depth === CARD.levels
        ? `<game-text font-size="${CARD.fontSize}" line-height="${CARD.lineHeight}px">${s.paragraph(card)}</game-text>`
        : `<game-box width="100%" height="100%" padding="${CARD.inset}" radius="${CARD.radius}" background="${s.levelColor(depth)}">${level(depth + 1, card)}</game-box>`;
    const card = (index) => {
      const { x, y, degrees } = s.cardPlace(index);
      return `<game-object x="${x}" y="${y}" rotation="${degrees}" width="${CARD.width}" height="${CARD.height}">${level(0, index)}</game-object>`;
    };
    const element = await host(times(CARD.count, card).join(''), this.isGpu);
    const texts = element.querySelectorAll('game-text');
    return {
      setText: (index, text) => (texts[index].textContent = text),
      turn: (index, degrees) => element.children[index].setAttribute('rotation', degrees),
    };
  },

  async tilemap(side) {
    const element = await host(
      `<game-world><game-camera></game-camera><game-tilemap src="${s.tileset.src}"></game-tilemap></game-world>`,
      this.isGpu,
    );
    const [camera, map] = element.firstChild.children;
    map.tiles = s.tilesOf(side);
    return { scrollTo: (x, y) => Object.assign(camera, { x: x + s.WIDTH / 2, y: y + s.HEIGHT / 2 }) };
  },

  async sprites(count) {
    const element = await host('', this.isGpu);
    const sprites = times(count, (index) => element.game.add(new Sprite({ src: s.icons[index % 8].src })));
    await element.ready;
    return {
      move(index, x, y) {
        const sprite = sprites[index];
        sprite.x = x;
        sprite.y = y;
      },
    };
  },
});
