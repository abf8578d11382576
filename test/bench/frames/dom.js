import * as s from './scenes.js';
import { workFor } from './work.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

function show(css, markup) {
  document.body.innerHTML = `<style>
    main { position: relative; width: ${s.WIDTH}px; height: ${s.HEIGHT}px; overflow: hidden; contain: strict; scrollbar-width: none;
      background: ${s.COLORS.page}; color: ${s.COLORS.text}; font-family: ${s.FONT} }
    ${css}</style><main>${markup}</main>`;
  return document.querySelector('main');
}

export const { setUp, clear, pose, run } = workFor({
  inventory(cell, scrolls) {
    const main = show(
      `${scrolls ? 'main { overflow-y: scroll; will-change: scroll-position }' : ''}
      section { display: grid; grid-template-columns: repeat(auto-fill, ${cell}px); gap: ${s.GAP}px; font-size: ${s.LABEL_SIZE}px }
      div { height: ${cell}px; contain: strict; border-radius: ${s.RADIUS}px; background: ${s.COLORS.panel} }
      img { position: absolute; inset: ${(cell - s.ICON_SIZE) / 2}px }
      span { position: absolute; right: 2px; bottom: 0 }`,
      `<section>${times(s.SLOTS, (index) => `<div><img src="${s.icons[index % 8].src}"><span>${s.countOf(index)}</span></div>`)}</section>`,
    );
    const labels = main.querySelectorAll('span');
    return {
      setLabel: (index, text) => (labels[index].firstChild.data = text),
      setWidth: (width) => (main.firstChild.style.width = `${width}px`),
      scrollTo: (offset) => (main.scrollTop = offset),
    };
  },

  journal() {
    const { CARD } = s;
    const level = (depth, card) =>
      depth === CARD.levels
        ? `<p>${s.paragraph(card)}</p>`
        : `<div style="background: ${s.levelColor(depth)}">${level(depth + 1, card)}</div>`;
    const main = show(
      `article { position: absolute; width: ${CARD.width}px; height: ${CARD.height}px; transform-origin: 0 0; contain: strict; will-change: rotate }
      div { box-sizing: border-box; height: 100%; padding: ${CARD.inset}px; border-radius: ${CARD.radius}px }
      p { margin: 0; font-size: ${CARD.fontSize}px; line-height: ${CARD.lineHeight}px }`,
      times(CARD.count, (card) => {
        const { x, y, degrees } = s.cardPlace(card);
        return `<article style="left: ${x}px; top: ${y}px; rotate: ${degrees}deg">${level(0, card)}</article>`;
      }),
    );
    const texts = main.querySelectorAll('p');
    return {
      setText: (index, text) => (texts[index].firstChild.data = text),
      turn: (index, degrees) => (main.children[index].style.rotate = `${degrees}deg`),
    };
  },
});
