const { Behavior, define, GameText, prefabFromTemplate, prop } = GameElements;

const prefabs = {};

function spawn(name, level, x, y) {
  prefabs[name] ??= prefabFromTemplate(document.getElementById(name));
  return Object.assign(prefabs[name].instantiate(level), { x, y });
}

const clamp = (value, min, max) => Math.min(max, Math.max(min, value));
const isNear = (a, b, distance) => Math.hypot(a.x - b.x, a.y - b.y) < distance;

/** Keeps the score, and sends bats ever faster. Its fields are all that a saved game needs of it. */
class Rules extends Behavior.with({
  score: prop.number(),
  lives: prop.number(3),
  seconds: prop.number(),
  nextBatAt: prop.number(0.5),
  scoreLabel: prop.ref(GameText),
  livesLabel: prop.ref(GameText),
}) {
  onAttach() {
    this.showCounts();
  }

  onFieldChanged(name) {
    if (name === 'score' || name === 'lives') this.showCounts();
  }

  onFixedUpdate(dt) {
    this.seconds += dt;
    if (this.seconds < this.nextBatAt) return;
    this.nextBatAt += Math.max(0.25, 1.2 - this.seconds / 60);
    const bat = spawn('bat', this.owner, this.game.width + 40, 90 + Math.random() * (this.game.height - 200));
    bat.getComponent(Drift).velocity = [-170 - 2 * this.seconds, 0];
  }

  showCounts() {
    this.scoreLabel.get().text = this.score;
    this.livesLabel.get().text = this.lives;
    if (this.lives <= 0) dispatchEvent(new Event('patrol-over'));
  }
}

class Pilot extends Behavior.with({ speed: prop.number(330), reloading: prop.number() }) {
  onUpdate(dt) {
    const { owner, game } = this;
    const { input } = game;
    const { pointer } = input;
    const towards = (from, to) => (pointer.isDown ? clamp((to - from) / 40, -1, 1) : 0);
    const across = input.axis('across') || towards(owner.x, pointer.x);
    const down = input.axis('down') || towards(owner.y, pointer.y);
    owner.x = clamp(owner.x + across * this.speed * dt, 40, game.width - 40);
    owner.y = clamp(owner.y + down * this.speed * dt, 70, game.height - 60);
    owner.rotation += (down * 16 - owner.rotation) * 8 * dt;
    owner.opacity += dt;

    this.reloading -= dt;
    if (input.wasPressed('fire') || (input.isHeld('fire') && this.reloading <= 0)) {
      spawn('fireball', owner.parent, owner.x + 36, owner.y + 12);
      this.reloading = 0.25;
    }
  }
}

/** Moves in a straight line, and is gone once it is off the screen. */
class Drift extends Behavior.with({ velocity: prop.vector() }) {
  onUpdate(dt) {
    const { owner, velocity } = this;
    owner.x += velocity.x * dt;
    owner.y += velocity.y * dt;
    if (owner.x < -60 || owner.x > this.game.width + 60) owner.destroy();
  }
}

class Bat extends Behavior {
  onUpdate(dt) {
    const { owner, game } = this;
    owner.y += Math.sin(owner.x / 60) * 90 * dt;
    owner.scale = [1, 0.85 + 0.15 * Math.sin(owner.x / 8)];

    const fireball = game.findAll('fireball').find((each) => !each.isDestroyed && isNear(each, owner, 34));
    const glider = game.find('glider');
    if (fireball) {
      fireball.destroy();
      spawn('gem', owner.parent, owner.x, owner.y);
      owner.destroy();
    } else if (glider.opacity === 1 && isNear(glider, owner, 44)) {
      glider.opacity = 0.1;
      owner.parent.getComponent(Rules).lives--;
      owner.destroy();
    }
  }
}

class Pickup extends Behavior.with({ worth: prop.number(10) }) {
  onUpdate() {
    if (!isNear(this.game.find('glider'), this.owner, 52)) return;
    this.owner.parent.getComponent(Rules).score += this.worth;
    this.owner.destroy();
  }
}

class Fade extends Behavior.with({ rate: prop.number(1) }) {
  onUpdate(dt) {
    this.owner.opacity -= this.rate * dt;
    // With nothing left to update, a paused game asks for no frames.
    this.enabled = this.owner.opacity > 0;
  }
}

for (const type of [Rules, Pilot, Drift, Bat, Pickup, Fade])
  define(`patrol-${type.name.toLowerCase()}`, type);
