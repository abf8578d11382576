const { prefabFromTemplate } = GameElements;

const byId = (id) => document.getElementById(id);
const host = document.querySelector('game-canvas');
const runner = document.querySelector('my-runner');
/** These tiles only mark where a prefab goes. */
const MARKERS = { 9: prefabFromTemplate(byId('coin')), 10: prefabFromTemplate(byId('slime')) };

function populate(map) {
  map.tiles.forEach((ids, row) =>
    ids.forEach((id, column) => {
      if (!(id in MARKERS)) return;
      Object.assign(MARKERS[id].instantiate(byId('things').object), { x: 16 * column + 8, y: 16 * row + 16 });
      map.setTile(column, row, -1);
    }),
  );
}

populate(byId('map'));
const allCoins = host.game.findAll('coin').length;
let seconds = 0;

host.game.onUpdate = (dt) => {
  seconds += dt;
  byId('coins').text = `${runner.coins} / ${allCoins}`;
  byId('clock').text = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
};

function pauseBehind(dialog) {
  host.paused = true;
  dialog.showModal();
}

host.addEventListener('game-action', ({ detail }) => detail.name === 'pause' && pauseBehind(byId('menu')));
byId('pause').addEventListener('click', () => pauseBehind(byId('menu')));
byId('menu').addEventListener('close', () => (host.paused = false));
byId('menu').addEventListener('input', ({ target }) => (byId(target.name).volume = target.value));
for (const button of host.querySelectorAll('.again'))
  button.addEventListener('click', () => location.reload());

byId('lantern').addEventListener('game-collision-enter', () => {
  byId('result').text =
    `${runner.coins} of ${allCoins} coins in ${seconds.toFixed(1)} seconds.\nFalls: ${runner.falls}`;
  pauseBehind(byId('end'));
  byId('end').querySelector('game-audio-source').component.play();
});
byId('touch').hidden = !matchMedia('(any-pointer: coarse)').matches;
