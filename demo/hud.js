const $ = (selector) => document.querySelector(selector);

const meters = {
  health: { value: 173, max: 240 },
  mana: { value: 90, max: 100 },
  boss: { value: 1280, max: 2000 },
};

function change(name, amount) {
  const meter = meters[name];
  meter.value = Math.min(meter.max, Math.max(0, meter.value + amount));
  const [fill, label] = $(`#${name}`).children;
  fill.width = `${(100 * meter.value) / meter.max}%`;
  label.text = `${meter.value} / ${meter.max}`;
}

function log(message) {
  const line = document.createElement('game-text');
  line.textContent = message;
  $('#log').append(line);
  if ($('#log').children.length > 5) $('#log').firstElementChild.remove();
}

/** A number that rises from what was hit, and fades. */
class Damage extends GameElements.GameText {
  onUpdate(dt) {
    this.y -= 70 * dt;
    this.opacity -= dt;
    if (this.opacity === 0) this.destroy();
  }
}

function strike(damage) {
  change('boss', -damage);
  const style = { fontSize: 40, fontWeight: 'bold', color: '#ffe14d', outlineWidth: 3 };
  $('#golem').object.add(new Damage({ text: damage, pin: '0.5 0.3', x: 120 * Math.random() - 60, ...style }));
  if (meters.boss.value > 0) return;
  $('#golem').opacity = 0.35;
  $('#victories').text = '1 / 1';
  $('#victories').parentElement.color = '#7ddc9a';
}

function use({ name, damage, mana, heal }) {
  if (Number(mana) > meters.mana.value) return log(`Not enough mana for ${name}.`);
  change('mana', -Number(mana));
  change('health', Number(heal));
  if (Number(damage) > 0) strike(Number(damage));
  return log(Number(damage) > 0 ? `${name} hits for ${damage}.` : `You drink a ${name.toLowerCase()}.`);
}

const slots = document.querySelectorAll('.slot');
for (const slot of slots) {
  const { name, mana } = slot.dataset;
  slot.onclick = () => use(slot.dataset);
  slot.onpointerenter = () => {
    Object.assign(slot, { scale: 1.1, borderColor: 'var(--gold)' });
    Object.assign($('#hint'), { hidden: false, text: Number(mana) > 0 ? `${name} · ${mana} mana` : name });
  };
  slot.onpointerleave = () => {
    Object.assign(slot, { scale: 1, borderColor: 'var(--edge)' });
    $('#hint').hidden = true;
  };
}
addEventListener('keydown', ({ key }) => slots[Number(key) - 1]?.click());
