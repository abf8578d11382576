const DEFAULT_BINDINGS = {
  jump: { keys: 'Space', pad: 'GamepadA' },
  attack: { keys: 'KeyJ', pad: 'GamepadX' },
  dodge: { keys: 'ShiftLeft', pad: 'GamepadB' },
  item: { keys: 'KeyQ', pad: 'GamepadY' },
  interact: { keys: 'KeyE', pad: 'GamepadRightBumper' },
  lantern: { keys: 'KeyF', pad: 'GamepadLeftBumper' },
  map: { keys: 'KeyM', pad: 'GamepadBack' },
  journal: { keys: 'KeyN', pad: 'GamepadStart' },
};
const THEMES = {
  Night: { accent: '#4c66ee', control: '#39436b', radius: '8px' },
  Forest: { accent: '#1f7f52', control: '#2c4a45', radius: '18px' },
  Ember: { accent: '#c2461d', control: '#573a3f', radius: '2px' },
};
const SECONDS_TO_PRESS = 5;

const form = document.querySelector('form');
const host = document.querySelector('game-canvas');
const byId = (id) => document.getElementById(id);
const say = (text) => (byId('status').textContent = text);
let bindings = structuredClone(DEFAULT_BINDINGS);

const spoken = (button) => button.replace(/^(Key|Digit|Gamepad)/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
const titleOf = (button) => button.parentElement.firstElementChild.text;

function showBindings() {
  for (const button of host.querySelectorAll('[data-action]')) {
    const { action, device } = button.dataset;
    button.textContent = spoken(bindings[action][device]);
    button.label = `${titleOf(button)}, ${device}: ${button.textContent}`;
  }
  const actions = Object.entries(bindings).map(([name, buttons]) => [name, Object.values(buttons)]);
  host.game.input.map({ actions: Object.fromEntries(actions) });
}

function showValues() {
  const { master, music, effects, theme } = form.elements;
  for (const text of host.querySelectorAll('[data-shows]'))
    text.text = `${form.elements[text.dataset.shows].value}%`;
  byId('loudness').value = (master.value * Math.max(music.value, effects.value)) / 100;
  for (const [name, value] of Object.entries(THEMES[theme.value]))
    host.style.setProperty(`--game-${name}`, value);
}

/** Resolves with the next key or button, or with null if none comes in time. */
async function listen(prompt) {
  const { input } = host.game;
  const countdown = byId('countdown');
  const showLeft = (seconds) => Object.assign(countdown, { value: seconds, text: Math.ceil(seconds) });
  const timer = setInterval(() => {
    showLeft(countdown.value - 0.05);
    if (countdown.value <= 0) input.cancelNextPress();
  }, 50);
  showLeft(SECONDS_TO_PRESS);
  byId('prompt').textContent = prompt;
  byId('listening').showModal();
  const pressed = await input.nextPress();
  clearInterval(timer);
  byId('listening').close();
  return pressed;
}

async function rebind(button) {
  const { action, device } = button.dataset;
  const pressed = await listen(`Press a ${device === 'pad' ? 'button' : 'key'} for ${titleOf(button)}`);
  if (pressed === null || pressed === 'Escape' || pressed.startsWith('Gamepad') !== (device === 'pad'))
    return;
  // An action that had it already gets the old one, so that none is left without.
  const former = Object.values(bindings).find((buttons) => buttons[device] === pressed);
  if (former) former[device] = bindings[action][device];
  bindings[action][device] = pressed;
  showBindings();
  say(`${titleOf(button)} is now ${spoken(pressed)}.`);
}

host.addEventListener('click', ({ target }) => target.dataset.action && rebind(target));
host.addEventListener('game-back', () => host.querySelector('[name=section][aria-checked=true]').focus());
form.addEventListener('input', showValues);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  localStorage.settings = JSON.stringify({ values: Object.fromEntries(new FormData(form)), bindings });
  say('Saved.');
});
byId('confirm').addEventListener('close', ({ target }) => {
  if (target.returnValue !== 'reset') return;
  target.returnValue = '';
  form.reset();
  bindings = structuredClone(DEFAULT_BINDINGS);
  showBindings();
  showValues();
  say('Everything is back to its default.');
});

const saved = JSON.parse(localStorage.settings ?? 'null');
for (const control of saved ? form.elements : []) {
  if (control.name === 'section' || control.name === '') continue;
  if ('checked' in control) control.checked = saved.values[control.name] === control.value;
  else control.value = saved.values[control.name];
}
bindings = saved?.bindings ?? bindings;
showBindings();
showValues();
