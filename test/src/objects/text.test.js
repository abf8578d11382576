import { expect } from 'chai';
import { GameText } from '../../../src/engine.ts';
import { NODE } from '../../../src/scene/scene-node.ts';
import { boxOf, expectNear } from '../../support/engine.js';
import { byId, fixture, frames, held, host, until } from '../../support/page.js';
import { inkOf } from '../../support/pixels.js';

function linesOf(element) {
  boxOf(element);
  return element.object[NODE].algorithm.laidOut.lines.map((line) =>
    line.fragments
      .map(({ text }) => text)
      .join('')
      .trimEnd(),
  );
}

function browserLines(text, width) {
  const block = fixture();
  Object.assign(block.style, { width: `${width}px`, overflowWrap: 'break-word' });
  block.textContent = text;
  const lines = new Map();
  const range = new Range();
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    range.setStart(block.firstChild, index);
    range.setEnd(block.firstChild, index + segment.length);
    const top = segment === ' ' ? [...lines.keys()].at(-1) : [...range.getClientRects()].at(-1).top;
    const key = [...lines.keys()].find((known) => Math.abs(known - top) < 8) ?? top;
    lines.set(key, (lines.get(key) ?? '') + segment);
  }
  block.remove();
  return [...lines.values()].map((line) => line.trimEnd());
}

const SAMPLES = {
  English: 'The well-worn blade deals 12–18 damage (plus 5%) to any "undead" foe, unless it is raining.',
  Japanese: '勇者は剣を手に入れた。そして、北の洞窟へ向かった。「気をつけて」と村人は言った。',
  Thai: 'ดาบเล่มนี้สร้างความเสียหายอย่างมากต่อศัตรูทุกตัวในเวลากลางคืน',
  Arabic: 'هذا السيف يلحق ضررا كبيرا بكل الأعداء في الليل والنهار',
  Korean: '용사는 검을 손에 넣었다. 그리고 북쪽 동굴로 향했다.',
};
const isRed = (red, green, blue, alpha) => red > 200 && green < 50 && blue < 50 && alpha > 200;
const isBlue = (red, green, blue, alpha) => isRed(blue, green, red, alpha);

describe('text', () => {
  for (const [language, sample] of Object.entries(SAMPLES)) {
    it(`breaks ${language} where the browser does`, async () => {
      await host(`<game-text id="t">${sample}</game-text>`);
      const widths = Array.from({ length: 15 }, (_, index) => 60 + 23 * index);
      const differing = widths.filter((width) => {
        byId('t').width = width;
        return linesOf(byId('t')).join('|') !== browserLines(sample, width).join('|');
      });
      // With some fallback fonts, a line that only just fits comes out a fraction wider on a canvas.
      expect(differing.length, `at ${differing}`).to.be.at.most(1);
    });
  }

  it('starts no line with 。', async () => {
    await host(`<game-text id="t">${SAMPLES.Japanese}</game-text>`);
    for (let width = 34; width < 300; width += 3) {
      byId('t').width = width;
      expect(linesOf(byId('t')).filter((line) => line.startsWith('。'))).to.deep.equal([]);
    }
  });

  it('stays on one line at its own measured width', async () => {
    await host('<game-row><game-text id="t" padding="0.7" font-size="13.3"></game-text></game-row>');
    for (const text of [...Object.values(SAMPLES), 'To AVA, we pay']) {
      Object.assign(byId('t'), { text, width: undefined });
      byId('t').width = byId('t').rect.width;
      expect(linesOf(byId('t'))).to.deep.equal([text]);
    }
  });

  it('wraps at the room offered, is as wide as its widest line, and does not with no-wrap', async () => {
    await host(
      '<game-box id="b"><game-text id="t">wide words go</game-text></game-box><game-text id="w">words go</game-text>',
    );
    byId('b').width = byId('w').rect.width + 2;
    expect(linesOf(byId('t'))).to.deep.equal(['wide', 'words go']);
    expectNear([byId('t').rect.width], [byId('w').rect.width], 0.01);
    byId('t').noWrap = true;
    expect(linesOf(byId('t'))).to.have.length(1);
  });

  it('collapses white space in its content, and breaks at <br>', async () => {
    await host(
      '<game-text id="t">\n  a \t<game-span color="red"> b </game-span> <!-- note --> c&nbsp; <br>\n d<br><br>e </game-text>',
    );
    expect(byId('t').text).to.equal('a b c\u00a0\nd\n\ne');
    expect(linesOf(byId('t'))).to.deep.equal(['a b c', 'd', '', 'e']);
  });

  it('prefers the text property, never parses it, and goes back to the content', async () => {
    await host('<game-text id="t">content</game-text>');
    byId('t').text = '<b>x</b> &amp;\ny';
    expect(linesOf(byId('t'))).to.deep.equal(['<b>x</b> &amp;', 'y']);
    byId('t').text = null;
    expect(linesOf(byId('t'))).to.deep.equal(['content']);
  });

  it('follows a rewritten text node at once, and draws it', async () => {
    const game = await host('<game-text id="t">i</game-text>');
    const before = inkOf(game)[2];
    byId('t').firstChild.data = 'WWWW';
    expect(byId('t').object.rect.width).to.be.above(40);
    await frames();
    expect(inkOf(game)[2]).to.be.above(before + 30);
    byId('t').replaceChildren();
    expect(byId('t').rect.width).to.equal(0);
  });

  it('follows hidden parts, blocks and <wbr> at once', async () => {
    await host('<game-text id="t"><p>a<game-span id="s" hidden>b</game-span></p> <p>c<wbr>d</p></game-text>');
    expect(byId('t').text).to.equal('a\nc\u200bd');
    byId('s').hidden = false;
    expect(byId('t').text).to.equal('ab\nc\u200bd');
  });

  it('keeps spans that were set in code when it is moved', async () => {
    const game = await host('<game-text id="t">old</game-text>');
    byId('t').spans = ['new'];
    fixture().append(game);
    expect(byId('t').text).to.equal('new');
  });

  it('draws spans in their own colour and size, on one baseline', async () => {
    const game = await host(
      '<game-text id="t" color="blue">HH<game-span id="s" color="red" font-size="40">HH</game-span></game-text>',
    );
    const [blue, red] = [inkOf(game, isBlue), inkOf(game, isRed)];
    expect(red[0]).to.be.at.least(blue[2]);
    expect(red[3]).to.equal(blue[3]);
    expect(byId('t').rect.height).to.be.above(40);
    byId('s').object.fontSize = 16;
    expect(byId('t').rect.height).to.be.below(25);
  });

  it('runs the spans of right-to-left text from the right', async () => {
    const game = await host(
      '<game-text color="blue" width="400" font-size="40">שלום <game-span color="red">עולם</game-span></game-text>',
    );
    expect(inkOf(game, isRed)[2]).to.be.below(inkOf(game, isBlue)[0]);
    expect(inkOf(game, isBlue)[2]).to.be.above(390);
  });

  it("inherits from boxes, and in the end from the host's CSS", async () => {
    await host(
      `<game-text id="a">x</game-text>
       <game-box id="b" font-size="30"><game-object><game-text id="c">x</game-text></game-object></game-box>`,
      'style="font: 10px/2 serif"',
    );
    expect([byId('a').rect.height, byId('c').rect.height]).to.deep.equal([20, 60]);
    byId('b').lineHeight = '33px';
    expect(byId('c').rect.height).to.equal(33);
    byId('b').append(byId('a'));
    expect(byId('a').rect.height).to.equal(33);
  });

  it('aligns its lines', async () => {
    const game = await host('<game-text id="t" width="400" text-align="center">HH</game-text>');
    expectNear([(inkOf(game)[0] + inkOf(game)[2]) / 2], [200], 2);
    byId('t').textAlign = 'right';
    game.step();
    expectNear([inkOf(game)[2]], [400], 3);
  });

  it('ends with an ellipsis after max-lines, within its width', async () => {
    await host(
      `<game-box width="120"><game-text id="t" max-lines="2">${SAMPLES.English}</game-text></game-box>`,
    );
    expect(linesOf(byId('t')).map((line) => line.endsWith('…'))).to.deep.equal([false, true]);
    Object.assign(byId('t'), { noWrap: true, text: '👩‍👩‍👧'.repeat(20) });
    expect(linesOf(byId('t'))[0]).to.match(/^(👩‍👩‍👧)+…$/);
    expect(byId('t').rect.width).to.be.at.most(120);
    byId('t').text = 'fits';
    expect(linesOf(byId('t'))).to.deep.equal(['fits']);
  });

  it('draws an outline and a shadow', async () => {
    const game = await host('<game-text id="t" x="20" y="20" font-size="40" color="blue">H</game-text>');
    const [left, top, right, bottom] = inkOf(game);
    Object.assign(byId('t'), { outlineWidth: 4, outlineColor: 'red' });
    game.step();
    expectNear(inkOf(game, isRed), [left - 4, top - 4, right + 4, bottom + 4], 1);
    Object.assign(byId('t'), { outlineWidth: 0, shadowColor: 'red', shadowOffset: '50 10' });
    game.step();
    expectNear(inkOf(game, isRed), [left + 50, top + 10, right + 50, bottom + 10], 1);
  });

  it('lays out and draws the longest text allowed', async () => {
    const game = await host('');
    const text = game.game.add(
      new GameText({ text: 'lorem ipsum dolor s '.repeat(50_000), pin: 'bottom-left' }),
    );
    game.step();
    expect(text.rect.height).to.be.above(100_000);
    expect(inkOf(game)[3]).to.be.above(280);
  });
});

describe('web fonts', () => {
  // In this font a, b, c, x, y and z are filled squares of one em.
  const SQUARES = '/test/fixtures/squares.otf';

  it('measures and draws again for a late font, and for a later range of it', async () => {
    const [first, second] = [held(SQUARES), held(SQUARES)];
    fixture(`<style>
      @font-face { font-family: Late; src: url(${first.url}); unicode-range: U+61-63; font-display: swap }
      @font-face { font-family: Late; src: url(${second.url}); unicode-range: U+78-7a; font-display: swap }
    </style>`);
    const game = await host('<game-text id="t" font-family="Late" font-size="20">abc xyz</game-text>');
    const widths = [byId('t').rect.width];
    for (const part of [first, second]) {
      const inkBefore = inkOf(game)[2];
      await part.release();
      await until(() => inkOf(game)[2] > inkBefore + 20);
      widths.push(byId('t').rect.width);
    }
    expect(widths[1]).to.be.within(widths[0] + 20, widths[2] - 20);
    expect(widths[2]).to.be.within(120, 130);
  });

  it('notices a face that is added already loaded', async () => {
    const game = await host('<game-text id="t" font-family="Added" font-size="20">abc</game-text>');
    await frames();
    document.fonts.add(await new FontFace('Added', `url(${SQUARES})`).load());
    await until(() => inkOf(game)[2] === 60);
    expectNear([byId('t').rect.width], [60], 0.01);
  });
});
