const PLAYERS = { Wren: '#ffd35c', Bram: '#7ee08f', Isolde: '#ff9ec4', Tobin: '#7cc4ff' };
const SAYINGS = [
  'On my way.',
  'Anyone for the ember keep? We need a healer, and someone who does not walk into every trap on the east stair.',
  'lol',
  'I typed <b>bold</b> and <img src=x onerror=alert(1)> and it just shows the letters.',
  '橋の向こうで待っています。',
  'Selling 3 frost wands, 120 each. They are barely used, apart from the one that the golem sat on, which I will throw in for free if you take the other two.',
  'Back in five 🍵',
];

const byId = (id) => document.getElementById(id);
const log = byId('log');
const names = Object.keys(PLAYERS);
const messageAt = (time) => ({
  from: names[1 + ((((time * 5) % 3) + 3) % 3)],
  text: SAYINGS.at((time * 3) % SAYINGS.length),
});
const messagesFrom = (from) => Array.from({ length: 200 }, (_, step) => messageAt(from + step));
let [earliest, latest] = [0, 200];

function post(message) {
  log.items = [...log.items, message];
  byId('latest').textContent = `${message.from}: ${message.text}`;
}

function send() {
  const text = byId('words').value.trim();
  if (text === '') return;
  byId('words').value = '';
  post({ from: 'Wren', text });
  log.scrollToIndex(log.count - 1, 'end');
}

log.bind = (row, { from, text }) =>
  (row.spans = [{ text: `${from}: `, color: PLAYERS[from], fontWeight: 'bold' }, text]);
log.items = messagesFrom(earliest);
// Older messages go in front, and what is being read stays where it is.
log.addEventListener('scroll', () => {
  if (log.scrollOffset >= 200 || log.count >= 20_000) return;
  earliest -= 200;
  log.items = [...messagesFrom(earliest), ...log.items];
});
byId('words').addEventListener('game-submit', send);
byId('send').addEventListener('click', send);
setInterval(() => post(messageAt(latest++)), 4000);
