import { expect } from 'chai';
import { Scroll } from '../../components/index.ts';
import { box, expectBox, inGame } from '../support/engine.js';
import { byId } from '../support/page.js';
import { paintingHost } from '../support/pictures.js';
import { BLUE, inkOf, LIME, pixelAt, RED } from '../support/pixels.js';

describe('Scroll', () => {
  it('offers unlimited room along its direction, and is no larger than the room offered', () => {
    const content = box('50%', '50%', {}, [box(10, 900)]);
    const scroll = inGame(new Scroll({ padding: 10 }, [content]));
    expectBox(content, [10, 10, 390, 900]);
    expectBox(scroll, [0, 0, 410, 600]);
    expect(scroll.maxScrollOffset).to.equal(320);
    scroll.direction = 'horizontal';
    expectBox(scroll, [0, 0, 30, 310]);
  });

  it('clamps its offset, but keeps one that was given before its content', () => {
    const scroll = inGame(new Scroll({ height: 100, scrollOffset: 50 }));
    expect(scroll.scrollOffset).to.equal(0);
    const content = scroll.add(box(10, 300));
    scroll.game.step();
    expect([scroll.scrollOffset, content.rect.y]).to.deep.equal([50, -50]);
    scroll.scrollOffset = 999;
    content.height = 900;
    expect([scroll.scrollOffset, content.rect.y]).to.deep.equal([200, -200]);
    content.height = 120;
    expect([scroll.scrollOffset, content.rect.y]).to.deep.equal([20, -20]);
    scroll.scrollOffset = -5;
    expect(scroll.scrollOffset).to.equal(0);
  });
});

for (const renderer of ['canvas', 'webgl']) {
  describe(`<game-scroll>, with ${renderer}`, () => {
    it('clips, and draws and hits its content where it has scrolled to, but for what is pinned', async () => {
      const element = await paintingHost(
        renderer,
        `<game-scroll id="s" x="10" y="10" height="100" scroll-offset="150"><game-column>
        <game-box width="50" height="200" background="red"></game-box><game-box name="b" width="50" height="200" background="blue"></game-box>
        </game-column><game-box name="p" pin="top-right" width="9" height="9" background="lime"></game-box></game-scroll>`,
      );
      expect([
        inkOf(element),
        pixelAt(element, 20, 59),
        pixelAt(element, 20, 60),
        pixelAt(element, 55, 12),
      ]).to.deep.equal([[10, 10, 60, 110], RED, BLUE, LIME]);
      expect(
        [
          [20, 60],
          [55, 12],
          [20, 115],
        ].map((point) => element.game.objectAt(...point)?.name),
      ).to.deep.equal(['b', 'p', undefined]);
    });

    it('is exact far down very long content, and in another scroll', async () => {
      const element = await paintingHost(
        renderer,
        `<game-scroll thumb-size="0" id="outer" direction="horizontal" width="100"><game-box width="900"><game-scroll thumb-size="0" id="inner" x="600" height="100">
        <game-box width="50" height="90000000"><game-box y="80000011" width="9" height="3" background="red"></game-box></game-box></game-scroll></game-box></game-scroll>`,
      );
      for (const [across, down] of [
        [590, 80_000_000],
        [580, 80_000_005],
      ]) {
        byId('outer').scrollOffset = across;
        byId('inner').scrollOffset = down;
        element.step();
        expect(inkOf(element)).to.deep.equal([
          600 - across,
          80_000_011 - down,
          609 - across,
          80_000_014 - down,
        ]);
      }
    });
  });
}
