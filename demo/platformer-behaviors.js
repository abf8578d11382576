{
  const { Animator, Behavior, define, prop, raycast, RigidBody } = GameElements;

  /** In seconds: a jump still counts just after leaving a ledge, and just before landing. */
  const GRACE = 0.1;
  const LOWEST = 290;

  const play = (name) => document.querySelector(`[data-sound="${name}"]`).component.playOneShot();

  class Runner extends Behavior.with({
    speed: prop.number(115),
    jump: prop.number(310),
    coins: prop.number(),
    falls: prop.number(),
  }) {
    sinceGround = Infinity;
    sincePress = Infinity;
    isJumping = false;

    onStart() {
      this.body = this.owner.getComponent(RigidBody);
      this.safePlace = { x: this.owner.x, y: this.owner.y };
    }

    onFixedUpdate(dt) {
      const { owner, body } = this;
      const { input } = this.game;
      const ground = body.contacts.find(
        ({ normal, otherCollider }) => normal.y < -0.6 && !otherCollider.sensor,
      );
      this.sinceGround = ground && !this.isJumping ? 0 : this.sinceGround + dt;
      this.sincePress = input.wasPressed('jump') ? 0 : this.sincePress + dt;

      let { x, y } = body.velocity;
      const move = input.axis('move');
      const carried = ground?.other.getComponent(RigidBody)?.velocity.x ?? 0;
      x += (move * this.speed + carried - x) * (ground ? 0.35 : 0.16);
      if (this.sinceGround < GRACE && this.sincePress < GRACE) {
        y = -this.jump;
        this.sinceGround = this.sincePress = Infinity;
        this.isJumping = true;
        play('jump');
      }
      // Letting go early makes a lower jump.
      if (this.isJumping && !input.isHeld('jump')) y *= 0.82;
      this.isJumping &&= y < 0;
      body.velocity = { x, y };

      if (move !== 0) owner.flipX = move < 0;
      const animator = owner.getComponent(Animator);
      animator.set('speed', Math.abs(move));
      animator.set('grounded', this.sinceGround < GRACE);
      animator.set('rising', y < 0);
      if (ground && [-20, 0, 20].every((offset) => this.isFirmAt(offset)))
        this.safePlace = { x: owner.x, y: owner.y };
      if (owner.y > LOWEST) this.fall();
    }

    onCollisionEnter(other, { otherCollider, normal }) {
      const kind = otherCollider.layer;
      if (kind === 'spikes' || (kind === 'slime' && normal.y > -0.6)) this.fall();
      else if (kind === 'spring') this.bounce(480);
      else if (kind === 'slime') this.bounce(260, other);
      else if (kind === 'coin') this.collect(other);
    }

    isFirmAt(offset) {
      const { x, y } = this.owner;
      const filter = ({ owner }) => owner !== this.owner;
      const hit = raycast(
        this.game,
        { x: x + offset, y: y - 24 },
        { x: x + offset, y: y + 4 },
        { sensors: true, filter },
      );
      return hit?.collider.layer === 'ground';
    }

    collect(coin) {
      coin.destroy();
      this.coins++;
      play('coin');
    }

    bounce(speed, squashed) {
      squashed?.destroy();
      this.body.velocity = { x: this.body.velocity.x, y: -speed };
      this.isJumping = false;
      play('bounce');
    }

    fall() {
      Object.assign(this.owner, this.safePlace);
      this.body.velocity = 0;
      this.falls++;
      play('hurt');
    }
  }

  /** Walks until a wall or a ledge, and turns round. */
  class Patrol extends Behavior.with({ speed: prop.number(-28) }) {
    onFixedUpdate() {
      const { x, y } = this.owner;
      const ahead = x + 9 * Math.sign(this.speed);
      const filter = ({ layer }) => layer === 'ground' || layer === 'spikes';
      const meets = (from, to) => raycast(this.game, from, to, { sensors: true, filter }) !== null;
      if (
        !meets({ x: ahead, y: y - 4 }, { x: ahead, y: y + 4 }) ||
        meets({ x, y: y - 4 }, { x: ahead, y: y - 4 })
      )
        this.speed *= -1;
      this.owner.getComponent(RigidBody).velocity = { x: this.speed, y: 0 };
    }
  }

  define('my-runner', Runner);
  define('my-patrol', Patrol);
}
