/** Plays a small game with scripted input and uneven frames, and returns its final state. */
export function simulate({ Behavior, Box, Game, Prefab, prop, Row }) {
  class Fall extends Behavior.with({ speed: prop.number() }) {
    onFixedUpdate(dt) {
      this.speed += 300 * dt;
      this.owner.y += this.speed * dt;
      if (this.owner.y > 400) this.owner.destroy();
    }
  }
  const drop = new Box({ width: 7, height: 7 });
  drop.addComponent(Fall);
  const prefab = Prefab.capture(drop);
  const game = new Game();
  const row = game.add(new Row({ width: '90%', mainAxisAlignment: 'space-around' }));
  game.input.map({ actions: { drop: ['Space'] } });
  game.onFixedUpdate = () => void (game.input.wasPressed('drop') && prefab.instantiate(row));
  for (let frame = 0; frame < 400; frame++) {
    game.input.setValue('Space', frame % 13 === 0 ? 1 : 0);
    game.step(((frame * 7) % 23) / 1000);
  }
  return row.children.map(({ rect }) => rect);
}
