const { tween } = GameElements;

const KINDS = [
  ['weapon', 'sword', 'Blade'],
  ['weapon', 'fire', 'Fire Wand'],
  ['weapon', 'frost', 'Frost Wand'],
  ['armour', 'shield', 'Shield'],
  ['potion', 'potion', 'Tonic'],
  ['potion', 'ether', 'Ether'],
  ['charm', 'gem', 'Gem'],
  ['charm', 'key', 'Key'],
  ['charm', 'map', 'Chart'],
];
const RARITIES = [
  ['Common', '#b4bcdd'],
  ['Fine', '#6cd97e'],
  ['Rare', '#6cb8ff'],
  ['Fabled', '#ffb347'],
];
const MAKERS = ['Ashen', 'Gilded', 'Hollow', 'Moonlit', 'Thorned', 'Warden', 'Wyrm'];
const ORDERS = {
  Found: (a, b) => a.id - b.id,
  Name: (a, b) => a.name.localeCompare(b.name),
  Worth: (a, b) => b.worth - a.worth,
};

const byId = (id) => document.getElementById(id);
const host = document.querySelector('game-canvas');
const list = byId('bag');
const worn = new Map();

const bag = Array.from({ length: 5000 }, (_, id) => {
  const roll = (Math.imul(id + 1, 2654435761) >>> 8) ^ (id * 97);
  const [type, icon, noun] = KINDS[roll % KINDS.length];
  const rank = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3][(roll >> 5) % 10];
  return {
    id,
    type,
    icon,
    rank,
    name: `${MAKERS[(roll >> 9) % MAKERS.length]} ${noun}`,
    worth: (1 + (roll % 40)) * 3 ** rank,
  };
});
const itemsById = new Map(bag.map((item) => [String(item.id), item]));

function showItem(slot, item) {
  const [rarity, color] = RARITIES[item?.rank ?? 0];
  const [icon, tooltip] = [slot.querySelector('game-sprite'), slot.querySelector('game-tooltip')];
  icon.hidden = tooltip.hidden = item === undefined;
  slot.label = [slot.dataset.place, item?.name ?? 'empty'].filter(Boolean).join(': ');
  slot.querySelector('.rank').background = item?.rank ? color : null;
  if (item === undefined) return;
  icon.src = `art/${item.icon}.svg`;
  Object.assign(icon.firstElementChild, { type: item.type, data: item.id });
  tooltip.spans = [
    { text: item.name, fontWeight: 'bold', color },
    `\n${rarity} ${item.type}, worth ${item.worth}`,
  ];
}

function showAll() {
  const type = host.querySelector('[name=tab][aria-checked=true]').value;
  list.items = bag.filter((item) => type === 'all' || item.type === type);
  byId('count').text = `${list.count.toLocaleString('en')} items`;
  for (const slot of byId('worn').querySelectorAll('game-button')) showItem(slot, worn.get(slot));
  const wornItems = [...worn.values()].filter(Boolean);
  byId('power').value = wornItems.reduce((sum, { rank }) => sum + 1 + rank, 0);
}

/** The place of an item, or of a slot's: a worn slot, or an index in the bag. */
const placeOf = (item) => [...worn.keys()].find((slot) => worn.get(slot) === item) ?? bag.indexOf(item);
const itemIn = (slot) => (slot.dataset.place ? worn.get(slot) : list.items[list.indexOf(slot)]);
const fits = (item, place) =>
  typeof place === 'number' || item === undefined || place.dataset.place.toLowerCase() === item.type;

function put(item, place) {
  if (typeof place === 'number') bag.splice(place, 1, ...(item ? [item] : []));
  else worn.set(place, item);
}

async function pop(slot) {
  await tween(slot, { scale: 1.25 }, { duration: 0.08, whilePaused: true });
  slot.scale = null;
}

host.addEventListener('game-drag-over', (event) => {
  if (!fits(itemIn(event.target), placeOf(itemsById.get(event.detail.data)))) event.preventDefault();
});

// The kit only reports a drop. The swap is ours to make.
host.addEventListener('game-drop', ({ target: slot, detail }) => {
  const [carried, displaced] = [itemsById.get(detail.data), itemIn(slot)];
  const [from, to] = [placeOf(carried), slot.dataset.place ? slot : placeOf(displaced)];
  put(carried, to);
  put(displaced, from);
  showAll();
  pop(slot);
});

host.addEventListener('change', ({ target }) => {
  if (target.id === 'look') {
    for (const skin of host.querySelectorAll('[data-look]'))
      skin.enabled = skin.dataset.look === target.value;
    return;
  }
  if (target.id === 'order') bag.sort(ORDERS[target.value]);
  list.scrollOffset = 0;
  showAll();
});

for (const place of ['Weapon', 'Armour', 'Charm', 'Potion']) {
  const slot = document.importNode(list.querySelector('template').content, true).firstElementChild;
  Object.assign(slot, { width: 64, height: 64 }).dataset.place = place;
  slot.querySelector('game-drop-target').accepts = place.toLowerCase();
  byId(place).append(slot);
}
list.bind = showItem;
showAll();
