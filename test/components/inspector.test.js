import { expect } from 'chai';
import {
  Behavior,
  Box,
  define,
  GameObject,
  GameText,
  Prefab,
  prop,
  saveScene,
} from '../../components/index.ts';
import '../../components/inspector.ts';
import { sizeReasons } from '../../components/inspector/size-reasons.ts';
import { toMarkup } from '../../components/inspector/to-markup.ts';
import { builtInTypes } from '../../src/built-in-types.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { command } from '../support/commands.js';
import { drag, listen, press, type } from '../support/controls.js';
import { mouse } from '../support/mouse.js';
import { byId, create, fixture, frames, host, pause, until } from '../support/page.js';

class Drift extends Behavior.with({ speed: prop.number(60), label: prop.ref(GameText) }) {
  onUpdate(dt) {
    this.owner.x += this.speed * dt;
  }
}
define('test-drift', Drift);

const SCENE = `<game-row id="row" padding="10" gap="20">
  <game-box id="a" width="40" height="30"><test-drift id="drift" speed="0"></test-drift></game-box>
  <game-button id="b"><game-text id="t">Go</game-text></game-button>
  <game-box id="off" active="false"><game-box id="inner"></game-box></game-box>
</game-row>`;

async function inspect(markup = SCENE, attributes = 'width="400" height="120"') {
  const game = await host(markup, attributes);
  const inspector = fixture('<game-inspector style="height: 460px"></game-inspector>').firstChild;
  await inspector.updateComplete;
  const all = (selector) => [...inspector.shadowRoot.querySelectorAll(selector)];
  const withText = (selector, text) => all(selector).find(({ textContent }) => textContent.includes(text));
  return {
    game,
    inspector,
    all,
    row: (text) => withText('[role=treeitem]', text),
    button: (text) => withText('button', text),
    field: (name) => all(`[data-name="${name}"] :is(input, select, textarea)`)[0],
    text: (selector) => all(selector)[0]?.textContent.trim(),
  };
}

function middleOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + Math.min(width / 2, 100)), Math.round(y + height / 2)];
}

async function click(element) {
  await mouse.click(...middleOf(element));
  await frames();
}

/** A native drag needs one more move, over its target. */
const carry = (from, [x, y]) => drag('mouse', from, [x, y], () => mouse.move(x + 1, y));

async function enter(input, text) {
  input.focus();
  input.select();
  await type(text);
  await frames();
}

describe('<game-inspector>', () => {
  it('shows the tree, greys what is inactive, follows changes and is worked by the arrows', async () => {
    const { game, all, row, text } = await inspect();
    expect(all('.inactive').map(({ textContent }) => /#\w+/.exec(textContent)[0])).to.deep.equal([
      '#off',
      '#inner',
    ]);
    game.game.add(new Box({ name: 'late' }));
    await until(() => row('late'));
    await click(row('#b'));
    await press('ArrowLeft', 'ArrowDown');
    expect([text('h2'), row('#t')]).to.deep.equal(['game-box #off', undefined]);
  });

  it('has few rows in the page for a large scene', async () => {
    const { game, all, row, text } = await inspect('');
    for (let index = 0; index < 20_000; index++) game.game.add(new Box({ name: `box${index}` }));
    await click(row('game-canvas'));
    await press('ArrowRight', 'End');
    await until(() => row('box19999'));
    expect([text('h2'), all('[role=treeitem]').length < 40]).to.deep.equal(['game-box box19999', true]);
  });

  it('picks what is inside a control, on a scaled host, with no click for the game', async () => {
    const { game, button, text } = await inspect(SCENE, 'width="400" height="120" resolution="200 60"');
    let clicks = 0;
    game.addEventListener('click', () => clicks++);
    await click(button('Pick'));
    const { x, y } = byId('t').rect;
    await mouse.click(Math.round(2 * x + 8), Math.round(2 * y + 8));
    await frames();
    expect([text('h2'), clicks]).to.deep.equal(['game-text #t “Go”', 0]);
    await mouse.click(Math.round(2 * x + 9), Math.round(2 * y + 8));
    expect(clicks).to.equal(1);
  });

  it('lays the box, padding and gaps over the host, and takes them away with it', async () => {
    const { game, inspector, row } = await inspect(
      '<game-row id="row" x="5" padding="10" gap="20"><game-box width="40" height="30"></game-box><game-box width="40" height="30"></game-box></game-row>',
    );
    await click(row('#row'));
    const boxOf = (name) => {
      const { x, y, width, height } = game.shadowRoot.querySelector(`svg .${name}`).getBoundingClientRect();
      return [x, y, width, height];
    };
    expect(['padding', 'content', 'gaps'].map(boxOf)).to.deep.equal([
      [5, 0, 120, 50],
      [15, 10, 100, 30],
      [55, 10, 20, 30],
    ]);
    inspector.remove();
    await pause();
    expect(game.shadowRoot.querySelector('svg')).to.equal(null);
  });

  it('edits text, keywords, booleans and the fields of a behaviour, and says what is wrong with a value', async () => {
    const { row, field, text, all } = await inspect();
    await click(row('#row'));
    await enter(field('name'), 'party');
    await enter(field('gap'), '7');
    await press('ArrowUp');
    Object.assign(field('cross-axis-alignment'), { value: 'end' }).dispatchEvent(new Event('change'));
    await enter(field('padding'), '5x');
    expect(text('.field .error')).to.match(/padding="5x": expected one to four/);
    expect(byId('row')).to.deep.include({
      name: 'party',
      gap: 8,
      crossAxisAlignment: 'end',
      padding: { top: 10, right: 10, bottom: 10, left: 10 },
    });
    await click(all('[data-name="gap"] button')[0]);
    await click(row('#a'));
    await enter(field('speed'), '5');
    await click(field('active'));
    expect([byId('row').gap, byId('drift').speed, byId('a').active]).to.deep.equal([0, 5, false]);
  });

  it('keeps its keys from the page, and says that an id names nothing', async () => {
    const { row, field, text } = await inspect();
    const heard = listen(document.body, 'keydown');
    await click(row('#a'));
    await enter(field('label'), '#nope');
    await press('Enter');
    await until(() => /found none/.test(text('.field .error')));
    expect(heard).to.deep.equal([]);
  });

  it('has an editor for every property of every built-in object and component', async () => {
    const isObject = (Type) => Type === GameObject || Type.prototype instanceof GameObject;
    const { game, row, all } = await inspect('');
    const elements = builtInTypes.map(({ typeName }) => create(typeName, { id: `${typeName}-sample` }));
    const objects = elements.filter((_, index) => isObject(builtInTypes[index]));
    const components = elements.filter((element) => !objects.includes(element));
    game.append(create('game-row', {}, ...objects));
    // Each goes where it has an effect, or the kit would report it.
    game.querySelector('game-world').append(game.querySelector('game-camera'));
    game.querySelector('game-sprite').append(...components);
    game.querySelector('game-skin').name = 'sample';
    for (const element of objects) {
      await until(() => row(`#${element.id}`));
      row(`#${element.id}`).click();
      await frames(1);
      const shown = [element, ...components.filter(({ parentNode }) => parentNode === element)];
      const names = all('.field:has(input, select, textarea, output)').map(({ dataset }) => dataset.name);
      expect(names, element.localName).to.have.members(
        shown.flatMap(({ constructor }) => [...constructor.mirrored.keys()]),
      );
    }
  });

  it('pauses and steps', async () => {
    const { game, button, text } = await inspect();
    await click(button('Pause'));
    byId('drift').speed = 60;
    await click(button('Step'));
    await click(button('Step'));
    expect([game.paused, byId('a').x]).to.deep.equal([true, 2]);
    expect(text('.timings')).to.match(/\d+ drawn\/s\s+update \d+\.\d\d/);
  });

  it('sets a reference, and adds a saved prefab, by dragging', async () => {
    await command('needs', 'drag-and-drop');
    const { row, field, button, all, text } = await inspect();
    await click(row('#a'));
    await carry(middleOf(row('#b')), middleOf(field('label')));
    expect(text('.field .error')).to.match(/cannot be game-button #b: expected an instance of <game-text>/);
    await carry(middleOf(row('#t')), middleOf(field('label')));
    expect(byId('drift').label.get()).to.equal(byId('t').object);
    await click(button('Save as prefab'));
    const [x, y] = middleOf(all('.prefab')[0]);
    await carry([x - 20, y], middleOf(row('#inner')));
    expect(byId('inner').object.children[0].getComponent(Drift).label.get()).to.equal(byId('t').object);
  });

  it('takes a dropped file, and names the place of a mistake in one', async () => {
    const { row, text } = await inspect();
    const drop = (content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], 'coin.json'));
      row('#a').dispatchEvent(
        Object.defineProperty(new Event('drop'), 'dataTransfer', { value: dataTransfer }),
      );
    };
    const file = JSON.stringify(Prefab.capture(new Box({ name: 'coin', width: 5 })));
    drop(file.replace('"width":5', '"width":-5'));
    await until(() => /At root.properties.width/.test(text('[role=status]')));
    drop(`\ufeff${file}`);
    await until(() => text('h2') === 'game-box coin');
    expect(byId('a').object.children.map(({ name }) => name)).to.deep.equal(['coin']);
  });
});

describe('the reasons for a size', () => {
  for (const [markup, reason] of [
    ['<game-box id="x" width="50"></game-box>', 'width 50: its own width'],
    ['<game-box id="x" width="25%"></game-box>', 'width 100: width="25%" of the 400 offered'],
    [
      '<game-box id="x" padding="5"><game-box width="20"></game-box></game-box>',
      'width 30: its content, 20, plus 10 of padding',
    ],
    ['<game-box id="x" width="10" min-width="30"></game-box>', 'width 30: held at min-width="30"'],
    ['<game-box id="x" width="100%" max-width="10%"></game-box>', 'width 40: held at max-width="10%"'],
    ['<game-align id="x"></game-align>', 'width 400: all of the room offered'],
    ['<game-box id="x" pin="0 0 0.5 1"></game-box>', 'width 200: the span of its pin in <game-canvas>'],
    [
      '<game-grid cell-size="48"><game-box id="x" width="9"></game-box></game-grid>',
      'width 48: the cell-size of <game-grid>, which wins over width="9"',
    ],
    [
      '<game-row width="90"><game-box id="x" flex="2"></game-box></game-row>',
      'width 90: its share, by flex="2", of the free room in <game-row>',
    ],
    [
      '<game-row><game-box id="x" flex="1"></game-box></game-row>',
      'width 0: its content; flex does nothing, as <game-row> has no definite width',
    ],
    [
      '<game-row><game-box id="x" width="50%"></game-box></game-row>',
      'width 0: its content; width="50%" counts as unset in unlimited room',
    ],
    [
      '<game-column width="70" cross-axis-alignment="stretch"><game-box id="x"></game-box></game-column>',
      'width 70: stretched across <game-column>',
    ],
  ]) {
    it(reason, async () => {
      await host(markup);
      expect(sizeReasons(byId('x').object[NODE])[0]).to.equal(reason);
    });
  }
});

describe('copying as markup', () => {
  it('writes what a person would', async () => {
    await host(
      '<game-row id="r" padding="4 8" pin="center" clip><game-text> a &lt;b&gt; </game-text></game-row>',
    );
    expect(toMarkup(byId('r').object)).to.equal(
      `<game-row id="r" pin="center" padding="4 8" clip>\n  <game-text>a &lt;b></game-text>\n</game-row>`,
    );
  });

  it("keeps the user's other attributes but not the kit's, and notes what has no tag", async () => {
    await host('<game-button id="b" data-x="1" role="tab" onclick="go()" text="New">Old</game-button>');
    byId('b').object.add(new (class Spark extends Box {})());
    expect(toMarkup(byId('b').object).split('\n')).to.deep.equal([
      '<game-button id="b" data-x="1" role="tab" onclick="go()" text="New">',
      '  <!-- Left out: an instance of Spark, which has no tag. -->',
      '</game-button>',
    ]);
  });

  it('gives the same scene again, with references, lists of items, rich text and what was made in code', async () => {
    const game =
      await host(`<game-skin name="card" radius="4"><game-variant state="hover" radius="6"></game-variant></game-skin>
      <game-column id="c" class="card" transition="x 1s"><test-drift speed="0" label="#t"></test-drift>
        <game-text id="t">One <b>"two's"</b><br>three</game-text><game-select><option>A &amp; B</option></game-select>
        <game-sprite frame-size="8"><game-sprite-animation playing="false"><game-animation-clip name="run" frames="0-2" loop="false"></game-animation-clip></game-sprite-animation></game-sprite>
        <game-tilemap tiles="0,1&#10;-1,2"></game-tilemap><game-button disabled active="false">No</game-button>
      </game-column>`);
    const made = game.game.add(new GameText({ text: ' two  spaces\n' }));
    game.game.add(new Box()).addComponent(Drift, { speed: 0, label: made });
    const sceneOf = (element) => {
      const uuids = [];
      return JSON.stringify(saveScene(element.game)).replace(/[\da-f-]{36}/g, (uuid) =>
        uuids.includes(uuid) ? uuids.indexOf(uuid) : uuids.push(uuid) - 1,
      );
    };
    const [markup, scene] = [toMarkup(game.game), sceneOf(game)];
    game.remove();
    const copy = fixture(markup).firstElementChild;
    await copy.ready;
    expect(sceneOf(copy)).to.equal(scene);
  });
});
