// No kit: the inventory's markup as elements that do nothing, and its picture by the fewest canvas calls.
// No kit of custom elements on a canvas can be quicker.
import * as s from './scenes.js';
import { workFor } from './work.js';

for (const tag of ['bare-box', 'bare-sprite', 'bare-text']) {
  customElements.define(
    tag,
    class extends HTMLElement {
      static observedAttributes = ['background', 'radius', 'src', 'pin', 'x'];
      attributeChangedCallback() {}
      connectedCallback() {}
    },
  );
}

function drawSlots(context, cell) {
  const panel = s.panelCanvas(cell);
  const inset = (cell - s.ICON_SIZE) / 2;
  context.fillStyle = s.COLORS.page;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  Object.assign(context, {
    font: `${s.LABEL_SIZE}px ${s.FONT}`,
    fillStyle: s.COLORS.text,
    textAlign: 'right',
  });
  for (let index = 0; index < s.SLOTS; index++) {
    const { x, y } = s.slotPlace(index, cell, s.WIDTH);
    context.drawImage(panel, x, y);
    context.drawImage(s.icons[index % 8], x + inset, y + inset);
    context.fillText(s.countOf(index), x + cell - 2, y + cell - 3);
  }
}

export const { setUp, clear, pose, run } = workFor({
  inventory(cell, scrolls) {
    const slot = (_, index) =>
      `<bare-box background="${s.COLORS.panel}" radius="${s.RADIUS}"><bare-sprite src="${s.icons[index % 8].src}" pin="center"></bare-sprite>` +
      `<bare-text pin="bottom-right" x="-2">${s.countOf(index)}</bare-text></bare-box>`;
    document.body.innerHTML = `<canvas width="${s.WIDTH}" height="${s.HEIGHT}" style="display: block"></canvas>
      <div style="contain: strict; opacity: 0">${Array.from({ length: s.SLOTS }, slot).join('')}</div>`;
    const context = document.body.firstChild.getContext('2d');
    if (!scrolls) {
      drawSlots(context, cell);
      return {};
    }
    const height = s.slotPlace(s.SLOTS - 1, cell, s.WIDTH).y + cell;
    const whole = s.canvasOf(s.WIDTH, height, (cached) => drawSlots(cached, cell));
    return { scrollTo: (offset) => context.drawImage(whole, 0, -offset) };
  },
});
