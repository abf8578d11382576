import { expect } from 'chai';
import fc from 'fast-check';
import * as kit from '../../../components/index.ts';
import {
  accessibleControls,
  click,
  drag,
  focusedId,
  listen,
  pointOf,
  press,
  tap,
} from '../../support/controls.js';
import { expectNear } from '../../support/engine.js';
import { mouse } from '../../support/mouse.js';
import { byId, create, eventually, fixture, frames, host, touch } from '../../support/page.js';
import { inkOf, pixelAt } from '../../support/pixels.js';

describe('<game-toggle>', () => {
  it('fires click, input and change, and stays as it was if the click is prevented', async () => {
    const game = await host('<game-toggle id="t">Sound</game-toggle>');
    const log = listen(game, 'click', 'input', 'change');
    await click('t');
    expect([log.splice(0), byId('t').checked]).to.deep.equal([['click t', 'input t', 'change t'], true]);
    byId('t').onclick = (event) => event.preventDefault();
    await tap('t');
    expect([log, byId('t').checked]).to.deep.equal([['click t'], true]);
  });

  it('excludes the others of its name as a radio or tab, and shows its panel', async () => {
    const tab = (id, more = '') =>
      `<game-toggle id="${id}" type="tab" name="page" shows="#${id}-panel" ${more}>${id}</game-toggle><game-box id="${id}-panel"></game-box>`;
    const game = await host(
      `<game-row>${tab('a', 'checked')}${tab('b')}<game-toggle id="c" name="page" checked></game-toggle></game-row>`,
    );
    const state = () => [
      ...['a', 'b', 'c'].map((id) => byId(id).checked),
      byId('a-panel').hidden,
      byId('b-panel').hidden,
    ];
    const log = listen(game, 'change');
    expect(state()).to.deep.equal([true, false, true, false, true]);
    await click('b');
    await click('b');
    expect([state(), log]).to.deep.equal([[false, true, true, true, false], ['change b']]);
    byId('a').checked = true;
    expect(state()).to.deep.equal([true, false, true, false, true]);
  });
});

describe('<game-slider>', () => {
  it('has the value of a native range with the same attributes, in any order', () => {
    const tenths = (min, max) => fc.integer({ min, max }).map((count) => String(count / 10));
    const attributes = fc.record(
      {
        value: tenths(-300, 3000),
        min: tenths(-200, 200),
        max: tenths(-100, 2000),
        step: fc.constantFrom('0.1', '7', 'any', '0.25'),
      },
      { requiredKeys: [] },
    );
    const anyOrder = fc.shuffledSubarray(['value', 'min', 'max', 'step'], { minLength: 4 });
    fc.assert(
      fc.property(attributes, anyOrder, (given, order) => {
        const { value, ...bounds } = given;
        const native = create('input', { type: 'range', min: 0, ...bounds });
        const ours = create('game-slider');
        for (const name of order) if (name in given) ours.setAttribute(name, given[name]);
        native.value = value ?? '';
        // Either neighbour is right for a value that lies half way between two steps.
        const wanted = Number(value ?? (Number(bounds.min ?? 0) + Number(bounds.max ?? 100)) / 2);
        expectNear([Math.abs(ours.value - wanted)], [Math.abs(native.valueAsNumber - wanted)]);
        expect(String(ours.value).length).to.be.below(bounds.step === 'any' ? 22 : 8);
      }),
    );
  });

  for (const device of ['mouse', 'touch']) {
    it(`is dragged by ${device}, also outside the host, with one change at the end`, async () => {
      const game = await host('<game-slider id="s" padding="0" width="220" value="0"></game-slider>');
      const log = listen(game, 'change');
      await drag(device, [10, 10], [110, 14], () => expect([byId('s').value, log]).to.deep.equal([50, []]));
      await drag(device, [110, 10], [600, 40]);
      expect([byId('s').value, log]).to.deep.equal([100, ['change s', 'change s']]);
      await (device === 'touch' ? tap : click)('s', 60 / 220);
      expect(byId('s').value).to.equal(25);
    });
  }

  it('takes the keys along it, and leaves those across it to move focus', async () => {
    await host(
      '<game-column><game-slider id="s" step="2" autofocus></game-slider><game-slider id="v" direction="vertical"></game-slider></game-column>',
    );
    const values = [];
    for (const key of ['ArrowRight', 'PageDown', 'Home', 'ArrowLeft', 'End'])
      values.push(await press(key).then(() => byId('s').value));
    await press('ArrowDown', 'ArrowUp');
    expect([values, focusedId(), byId('v').value]).to.deep.equal([[52, 42, 0, 0, 100], 'v', 51]);
  });
});

describe('<game-select>', () => {
  const SELECT = `<game-box clip y="250"><game-select id="s" label="Level"><option>Easy</option><option value="n" selected>Normal</option>
    <option disabled>Hard</option><option>Nightmare</option></game-select></game-box>`;
  const itemsOf = (select) => select.object.children[0]?.children[0].children;

  it('follows its options, and keeps a value that is given before them', async () => {
    await host(
      `${SELECT}<game-select id="late" value="b"></game-select><game-select id="list" options="One, Two words,"></game-select>`,
    );
    expect([
      byId('s').value,
      byId('s').selectedIndex,
      byId('late').value,
      byId('list').options.length,
    ]).to.deep.equal(['n', 1, '', 2]);
    byId('late').append(new Option('A', 'a'), new Option('B', 'b'));
    byId('s').children[1].remove();
    expect([byId('late').value, byId('s').value]).to.deep.equal(['b', 'Easy']);
  });

  for (const device of ['mouse', 'touch']) {
    it(`opens a list that is on screen and unclipped, and is chosen from by ${device}`, async () => {
      const game = await host(SELECT);
      const log = listen(game, 'input', 'change');
      const pressAt = ([x, y]) =>
        (device === 'mouse'
          ? mouse.click(x, y)
          : touch('touchStart', { x, y }).then(() => touch('touchEnd'))
        ).then(() => frames(3));
      await pressAt(pointOf('s'));
      const { x, y, height } = itemsOf(byId('s'))[0].rect;
      expect([y > 0, y + 4 * height < 250, pixelAt(game, x + 5, Math.round(y + 5))[3]]).to.deep.equal([
        true,
        true,
        255,
      ]);
      await pressAt([x + 5, Math.round(y + 5)]);
      expect([byId('s').value, log, itemsOf(byId('s'))]).to.deep.equal([
        'Easy',
        ['input s', 'change s'],
        undefined,
      ]);
      await pressAt(pointOf('s'));
      await pressAt([390, 10]);
      expect([itemsOf(byId('s')), log.length]).to.deep.equal([undefined, 2]);
    });
  }

  it('closes its list when focus goes elsewhere, and reads back empty with a value that no option has', async () => {
    await host(SELECT);
    await click('s');
    fixture('<input id="page">').firstChild.focus();
    await frames();
    byId('s').value = 'nope';
    expect([itemsOf(byId('s')), focusedId(), byId('s').value, byId('s').selectedIndex]).to.deep.equal([
      undefined,
      'page',
      '',
      -1,
    ]);
  });

  it('works by keys, and gives focus back', async () => {
    const game = await host(SELECT);
    const values = [];
    byId('s').focus();
    for (const keys of [
      ['ArrowRight'],
      ['Home'],
      ['n'],
      ['Enter', 'ArrowDown', 'Enter'],
      ['Space', 'e', 'Escape'],
      ['Enter', 'Home', 'Space'],
    ]) {
      await press(...keys);
      values.push(`${byId('s').value} ${focusedId()}`);
    }
    expect(values).to.deep.equal(
      ['Nightmare', 'Easy', 'n', 'Nightmare', 'Nightmare', 'Easy'].map((value) => `${value} s`),
    );
    await press('Enter');
    await frames();
    expect(await accessibleControls()).to.deep.equal([
      'combobox "Level" Easy expanded',
      'listbox "Level"',
      'option "Easy" selected',
      'option "Normal"',
      'option "Hard" disabled',
      'option "Nightmare"',
    ]);
    expect(JSON.stringify(kit.saveScene(game.game))).not.to.include('game-scroll');
  });
});

describe('<game-bar>', () => {
  it('fills by its value, in each direction, and as a ring', async () => {
    const game = await host(
      '<game-bar id="b" width="100" height="100" radius="0" fill-color="red" value="5" max="20"></game-bar>',
    );
    const filled = (properties) => {
      Object.assign(byId('b'), properties);
      game.step();
      return inkOf(game, (red, green, blue, alpha) => red > 200 && green < 50 && alpha > 99);
    };
    expect(['right', 'left', 'up', 'down'].map((direction) => filled({ direction }))).to.deep.equal([
      [0, 0, 25, 100],
      [75, 0, 100, 100],
      [0, 75, 100, 100],
      [0, 0, 100, 25],
    ]);
    expectNear(filled({ shape: 'radial' }), [50, 0, 100, 50], 1);
    expect([filled({ value: -1 }), filled({ value: 99 })]).to.deep.equal([undefined, [0, 0, 100, 100]]);
  });
});

describe('in a form', () => {
  const CONTROLS = `<game-text-box id="box" name="hero" value="Wren" required></game-text-box><game-text-area name="motto">Onward</game-text-area>
    <game-toggle name="sound" checked></game-toggle><game-toggle name="off"></game-toggle><game-slider name="volume" value="30"></game-slider>
    <game-select name="level"><option>Easy</option><option selected>Hard</option></game-select><game-slider name="gone" disabled></game-slider>
    <game-button id="submit" type="submit" name="action" value="save">Save</game-button><game-button id="reset" type="reset">Reset</game-button>`;
  const FIRST = { hero: 'Wren', motto: 'Onward', sound: 'on', volume: '30', level: 'Hard' };

  it('controls give their values, submit it, hold it back while invalid, and are reset', async () => {
    const form = fixture(
      `<form><game-canvas height="590"><game-column>${CONTROLS}</game-column></game-canvas></form>`,
    ).firstChild;
    const data = () => Object.fromEntries(new FormData(form));
    const submitted = [];
    form.onsubmit = () => submitted.push(data()) && false;
    await form.firstChild.ready;
    await click('submit');
    byId('box').focus();
    await press('Enter');
    byId('submit').disabled = true;
    await press('Enter');
    expect(submitted.splice(0)).to.deep.equal(Array(2).fill({ ...FIRST, action: 'save' }));
    const { hero, motto, sound, volume, level } = form.elements;
    [hero.value, motto.object.value, sound.checked, volume.value, level.value, level.object.name] = [
      '',
      'a\r\nb',
      false,
      7,
      'Easy',
      'mode',
    ];
    expect([data(), form.checkValidity()]).to.deep.equal([
      { hero: '', motto: 'a\nb', volume: '7', mode: 'Easy' },
      false,
    ]);
    level.name = 'level';
    await click('reset');
    expect([data(), form.checkValidity()]).to.deep.equal([FIRST, true]);
  });
});

describe('the accessibility tree', () => {
  it('has each role, name and state from the start, and follows changes', async () => {
    const game = await host(
      `<game-column><game-button id="b">Go <b>on</b></game-button><game-button><game-sprite alt="Sword"></game-sprite></game-button>
      <game-toggle type="switch" text="Hints" checked></game-toggle><game-row><game-text id="name">Volume</game-text><game-slider></game-slider></game-row>
      <label><game-text>Motto</game-text><game-text-area></game-text-area></label><game-text-box aria-label="Hero" value="Wren"></game-text-box><game-bar label="Health" value="3" max="4"></game-bar>
      <game-box id="panel" active="false"><game-button>Later</game-button></game-box><game-dialog><game-button>Closed</game-button></game-dialog></game-column>`,
    );
    const FIXED = ['button "Sword"', 'image "Sword"', 'switch "Hints" checked'];
    const REST = ['textbox "Motto" multiline', 'textbox "Hero" Wren', 'progressbar "Health" 3'];
    expect(await accessibleControls()).to.deep.equal([
      'button "Go on"',
      ...FIXED,
      'slider "Volume" 50',
      ...REST,
    ]);
    Object.assign(byId('b'), { text: 'Stop', disabled: true });
    byId('name').textContent = 'Music';
    byId('panel').active = true;
    await game.ready;
    await eventually(async () =>
      expect(await accessibleControls()).to.deep.equal([
        'button "Stop" disabled',
        ...FIXED,
        'slider "Music" 50',
        ...REST,
        'button "Later"',
      ]),
    );
  });
});
