import Phaser from 'phaser';
import * as s from './scenes.js';
import { workFor } from './work.js';

const DIGITS = '0123456789';
const DIGIT = { width: 7, height: 14 };

// Its own advice: images in place of graphics, and bitmap text for what changes.
async function start(isGpu) {
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      type: isGpu ? Phaser.WEBGL : Phaser.CANVAS,
      width: s.WIDTH,
      height: s.HEIGHT,
      backgroundColor: s.COLORS.page,
      canvasStyle: 'display: block',
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      scene: {
        create() {
          setTimeout(resolve, 0, this);
        },
      },
    });
  });
  scene.game.loop.stop();
  s.icons.forEach((icon, index) => scene.textures.addImage(`icon ${index}`, icon));
  return { scene, render: () => scene.game.step(performance.now(), 1000 / 60) };
}

function addDigitFont(scene) {
  const sheet = s.canvasOf(DIGIT.width * DIGITS.length, DIGIT.height, (context) => {
    Object.assign(context, { font: `${s.LABEL_SIZE}px ${s.FONT}`, fillStyle: s.COLORS.text });
    for (const digit of DIGITS) context.fillText(digit, digit * DIGIT.width, 11);
  });
  scene.textures.addImage('digits', sheet);
  scene.cache.bitmapFont.add(
    'digits',
    Phaser.GameObjects.RetroFont.Parse(scene, {
      image: 'digits',
      ...DIGIT,
      chars: DIGITS,
      charsPerRow: DIGITS.length,
    }),
  );
}

export const { setUp, clear, pose, run } = workFor({
  async inventory(cell) {
    const { scene, render } = await start(this.isGpu);
    scene.textures.addImage('panel', s.panelCanvas(cell));
    addDigitFont(scene);
    const slots = Array.from({ length: s.SLOTS }, (_, index) => ({
      panel: scene.add.image(0, 0, 'panel').setOrigin(0),
      icon: scene.add.image(0, 0, `icon ${index % 8}`),
      label: scene.add.bitmapText(0, 0, 'digits', s.countOf(index)).setOrigin(1),
    }));
    const setWidth = (width) =>
      slots.forEach(({ panel, icon, label }, index) => {
        const { x, y } = s.slotPlace(index, cell, width);
        panel.setPosition(x, y);
        icon.setPosition(x + cell / 2, y + cell / 2);
        label.setPosition(x + cell - 2, y + cell);
      });
    setWidth(s.WIDTH);
    return {
      setLabel: (index, text) => slots[index].label.setText(text),
      setWidth,
      scrollTo: (offset) => (scene.cameras.main.scrollY = offset),
      render,
    };
  },

  async journal() {
    const { CARD } = s;
    const { scene, render } = await start(this.isGpu);
    const style = {
      fontFamily: s.FONT,
      fontSize: CARD.fontSize,
      color: s.COLORS.text,
      wordWrap: { width: s.TEXT_WIDTH },
    };
    for (let level = 0; level < CARD.levels; level++)
      scene.textures.addImage(`level ${level}`, s.levelCanvas(level));
    const cards = Array.from({ length: CARD.count }, (_, index) => {
      const { x, y, degrees } = s.cardPlace(index);
      const card = scene.add.container(x, y).setAngle(degrees);
      let parent = card;
      for (let level = 0; level < CARD.levels; level++) {
        const inner = scene.add.container(CARD.inset, CARD.inset);
        parent.add([scene.add.image(0, 0, `level ${level}`).setOrigin(0), inner]);
        parent = inner;
      }
      const text = scene.add.text(0, 1, s.paragraph(index), style);
      parent.add(text.setLineSpacing(CARD.lineHeight - text.getTextMetrics().fontSize));
      return { card, text };
    });
    return {
      setText: (index, text) => cards[index].text.setText(text),
      turn: (index, degrees) => cards[index].card.setAngle(degrees),
      render,
    };
  },

  async tilemap(side) {
    const { scene, render } = await start(this.isGpu);
    scene.textures.addImage('tiles', s.tileset);
    const map = scene.make.tilemap({ data: s.tilesOf(side), tileWidth: s.TILE, tileHeight: s.TILE });
    map.createLayer(0, map.addTilesetImage('tiles'));
    return { scrollTo: (x, y) => scene.cameras.main.setScroll(x, y), render };
  },

  async sprites(count) {
    const { scene, render } = await start(this.isGpu);
    const sprites = Array.from({ length: count }, (_, index) =>
      scene.add.image(0, 0, `icon ${index % 8}`).setOrigin(0),
    );
    return { move: (index, x, y) => sprites[index].setPosition(x, y), render };
  },
});
