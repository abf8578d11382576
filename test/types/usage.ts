// Compiled against the built package, as a user's program is. Each expected error is a test too.
import { Behavior, Box, define, Game, GameText, Grid, Prefab, prop, Row } from 'game-elements';

class Card extends Box.with({ cost: prop.number(1), suit: prop.keyword(['cups', 'coins']) }) {
  override onUpdate(dt: number): void {
    this.rotation += this.cost * dt;
  }
}

const game = new Game({ width: 800, height: 600 });
const card: Card = game.add(
  new Card({ cost: '2', padding: '4 8', width: '50%' }, [new GameText({ text: 3 })]),
);
card.padding = 8;
card.scale = { x: 1, y: 2 };
card.x += card.getProperty('padding').left + card.rect.width + game.width;
// @ts-expect-error not one of the keywords
card.suit = 'hearts';
// @ts-expect-error a row has no cell size
new Row({ cellSize: 4 });
new Grid({ cellSize: [4, 8], columns: 3 });

class Spin extends Behavior.with({ speed: prop.number(90), label: prop.ref(GameText) }) {
  override onUpdate(dt: number): void {
    this.owner.rotation += this.speed * dt;
    this.label.get()?.text.toUpperCase();
  }
}
card.addComponent(Spin, { speed: 4, label: new GameText() }).speed.toFixed();
// @ts-expect-error a reference to a text cannot hold a card
card.addComponent(Spin, { label: card });
new (define('my-spin', Spin))().component.speed.toFixed();
Prefab.capture(card).instantiate(game).cost.toFixed();

const element = new (define('my-card', Card))();
element.cost = element.object.cost + element.rect.x;

const row = document.createElement('game-row');
row.gap += 1;
// @ts-expect-error not one of the keywords
row.mainAxisAlignment = 'middle';

const host = document.querySelector('game-canvas')!;
host.paused = host.scaleMode === 'fit';
host.addEventListener('game-error', (event) => event.detail.message.length);
host.addEventListener('click', (event) => event.gameX);
await host.ready;
