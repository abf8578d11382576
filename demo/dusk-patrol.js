const { loadScene, saveScene } = GameElements;

const SAVE_KEY = 'dusk-patrol';
const host = document.querySelector('game-canvas');
const [level, banner, headline, toast] = ['level', 'banner', 'headline', 'toast'].map((id) =>
  document.getElementById(id),
);
const newGame = saveScene(level.object);
let isOver = false;

function say(message) {
  Object.assign(toast, { text: message, opacity: 1 });
  toast.firstElementChild.enabled = true;
}

function showBanner(title) {
  host.paused = title !== null;
  banner.hidden = title === null;
  headline.text = title;
}

function start(scene) {
  loadScene(level.object, scene);
  isOver = false;
}

const actions = {
  pause() {
    if (isOver) start(newGame);
    showBanner(host.paused ? null : 'Paused');
  },
  save() {
    if (isOver) return;
    localStorage.setItem(SAVE_KEY, JSON.stringify(saveScene(level.object)));
    say('Saved');
  },
  load() {
    const saved = localStorage.getItem(SAVE_KEY);
    if (saved === null) return say('Nothing is saved yet');
    try {
      start(saved);
      return showBanner('Loaded');
    } catch (error) {
      return say(error.message);
    }
  },
};

host.addEventListener('game-action', (event) => actions[event.detail.name]?.());
banner.onclick = actions.pause;
addEventListener('patrol-over', () => {
  isOver = true;
  showBanner('The bats have the valley');
});
