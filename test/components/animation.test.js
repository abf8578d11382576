import { expect } from 'chai';
import * as kit from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { run } from '../support/engine.js';
import { byId, countFrameRequests, create, frames, host, imageOf, until } from '../support/page.js';

const SHEET = imageOf([Array(10).fill('red')], 4);
const CLIPS = `<game-animation-clip name="idle" frames="0"></game-animation-clip><game-animation-clip name="run" frames="1-4"></game-animation-clip>
  <game-animation-clip name="hit" frames="7 6 5" duration="0.05 200ms 0.25" loop="false"></game-animation-clip>`;
const MANUAL = 'width="50" height="50" clock="manual"';
const hero = (attributes = '', more = '') =>
  `<game-sprite id="s" src="${SHEET}" frame-size="4"><game-sprite-animation id="a" ${attributes}>${CLIPS}</game-sprite-animation>${more}</game-sprite>`;

describe('<game-sprite-animation>', () => {
  for (const rate of [20, 60, 140]) {
    it(`shows each frame for its time at ${rate} frames a second`, async () => {
      const game = await host(hero('default-clip="run"'), MANUAL);
      const everyTwentieth = (count) => {
        let shown = '';
        for (let sample = 0; sample < count; sample++) {
          shown += byId('s').frame;
          for (let frame = 0; frame < rate / 20; frame++) game.step(1 / rate);
        }
        return shown;
      };
      expect(everyTwentieth(10)).to.equal('1122334411');
      byId('a').component.play('hit');
      expect(everyTwentieth(12)).to.equal('766665555555');
    });
  }

  it('does not restart the running clip, pauses, and stops on its first frame', async () => {
    const game = await host(hero(), MANUAL);
    const { component } = byId('a');
    const after = (act) => (act(), run(game, 0.1), byId('s').frame);
    expect(
      [
        () => {},
        () => component.play('run'),
        () => component.play('run'),
        () => component.pause(),
        () => component.play(),
        () => component.stop(),
      ].map(after),
    ).to.deep.equal([0, 2, 3, 3, 4, 1]);
  });

  it('tells once of the end of a clip that does not loop, and lets the host rest', async () => {
    const game = await host(hero('clip="hit" speed="4"'));
    const ends = [];
    game.addEventListener('game-animation-end', ({ detail, target }) =>
      ends.push(`${target.id} ${detail.name}`),
    );
    byId('s').object.onAnimationEnd = (name) => ends.push(name);
    await until(() => ends.length > 0);
    await frames(3);
    expect([ends, byId('s').frame, await countFrameRequests()]).to.deep.equal([['hit', 'a hit'], 5, 0]);
  });

  it('follows its markup, and names an unknown clip, a frame outside the sheet and wrong durations', async () => {
    const game = await host(hero(), MANUAL);
    byId('a').component.play('rnu');
    byId('a').append(
      create('game-animation-clip', { name: 'far', frames: '12' }),
      create('game-animation-clip', { name: 'odd', frames: '1-3', duration: '1 2' }),
    );
    byId('a').component.play('far');
    run(game, 0.05);
    expect(takeMessages().map((message) => message.replace(/ \(#.\)$/, ''))).to.deep.equal([
      '<game-sprite-animation> has no clip "rnu", for play. Did you mean run?',
      '<game-sprite-animation> clip "odd" has 3 frames but 2 durations: expected one duration, or one for each frame.',
      '<game-sprite> frame=12: expected a frame of the sheet, from 0 to 9.',
    ]);
  });
});

describe('<game-animator>', () => {
  const MACHINE = `<game-animator id="m">
    <game-animator-parameter name="speed"></game-animator-parameter><game-animator-parameter name="armed" type="bool" value="true"></game-animator-parameter>
    <game-animator-parameter name="hurt" type="trigger"></game-animator-parameter>
    <game-animator-state name="idle"><game-animator-transition to="moving" conditions="speed > 0.5 and armed"></game-animator-transition></game-animator-state>
    <game-animator-state name="moving" clip="run"></game-animator-state>
    <game-animator-state name="hit"><game-animator-transition to="idle" exit-time="1"></game-animator-transition></game-animator-state>
    <game-animator-transition to="hit" conditions="hurt"></game-animator-transition>
    <game-animator-transition from="moving" to="idle" conditions="speed <= 0.5"></game-animator-transition></game-animator>`;

  it("takes one transition an update: the state's own first, and never one from any state into itself", async () => {
    const game = await host(hero('', MACHINE), MANUAL);
    const { component } = byId('m');
    const after = (values) => {
      for (const [name, value] of Object.entries(values)) component.set(name, value);
      game.step();
      return `${component.state} ${byId('a').clip} ${component.get('hurt')}`;
    };
    expect(
      [{ speed: 1, armed: false }, { armed: true, hurt: true }, {}, { hurt: true }].map(after),
    ).to.deep.equal(['idle idle false', 'moving run true', 'hit hit false', 'hit hit true']);
    run(game, 28 / 60);
    expect([component.state, after({}), after({ speed: 0 })]).to.deep.equal([
      'hit',
      'idle idle true',
      'hit hit false',
    ]);
  });

  it('goes on from the same state, values and frame after saving and loading', async () => {
    const game = await host(hero('', MACHINE), MANUAL);
    byId('m').component.set('speed', 2);
    run(game, 0.25);
    const copy = kit.Prefab.fromJSON(JSON.stringify(kit.Prefab.capture(byId('s').object))).instantiate(
      game.game,
    );
    await game.ready;
    run(game, 0.1);
    const animator = copy.getComponent(kit.Animator);
    expect([animator.state, animator.get('speed'), copy.frame, byId('s').frame]).to.deep.equal([
      'moving',
      2,
      4,
      4,
    ]);
  });

  it('names an unknown state, parameter and clip, and goes on', async () => {
    const game = await host(
      hero(
        '',
        MACHINE.replace('to="moving"', 'to="movign"')
          .replace('conditions="hurt"', 'conditions="pain"')
          .replace('clip="run"', 'clip="fly"'),
      ),
      MANUAL,
    );
    byId('m').component.set('speed', 1);
    run(game, 0.1);
    expect([byId('m').state, takeMessages().map((message) => message.replace(/ \(#.\)$/, ''))]).to.deep.equal(
      [
        'idle',
        [
          '<game-animator> has no state "movign". Did you mean moving?',
          '<game-animator> has no parameter "pain". Expected speed, armed or hurt.',
          '<game-sprite-animation> has no clip "fly", for the state "moving". Expected idle, run or hit.',
        ],
      ],
    );
  });
});
