import { expect } from 'chai';
import { command } from '../support/commands.js';
import { AudioSource, useAudioContext } from '../../components/index.ts';
import { takeMessages } from '../support/console.js';
import { listen } from '../support/controls.js';
import { expectNear } from '../support/engine.js';
import { byId, host, until } from '../support/page.js';

const RATE = 8000;

/** A WAV file whose level at each moment is given. */
function soundOf(levelAt, seconds = 1) {
  const samples = Int16Array.from({ length: seconds * RATE }, (_, index) => 32767 * levelAt(index / RATE));
  const words = (...values) => new Uint32Array(values);
  const parts = [
    'RIFF',
    words(36 + samples.byteLength),
    'WAVEfmt ',
    words(16, 0x10001, RATE, 2 * RATE, 0x100002),
    'data',
    words(samples.byteLength),
    samples,
  ];
  return URL.createObjectURL(new Blob(parts));
}

/** Its level tells how far it has played. */
const RAMP = soundOf((seconds) => seconds);
const STEADY = soundOf(() => 0.5);

/** Renders two seconds, with each action at its time, and returns the levels at the given times. */
async function levels(markup, actions, times) {
  if (Object.keys(actions).length > 0) await command('needs', 'offline-audio');
  const context = new OfflineAudioContext(1, 2 * RATE, RATE);
  useAudioContext(context);
  const game = await host(markup, 'clock="manual"');
  for (const [time, act] of Object.entries(actions)) {
    context.suspend(Number(time)).then(() => {
      act(game);
      game.step();
      context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return times.map((time) => samples[time * RATE]);
}

const source = (src, attributes) =>
  `<game-box id="owner"><game-audio-source id="s" src="${src}" ${attributes}></game-audio-source></game-box>`;
const expectLevels = (actual, expected) => expectNear(actual, expected, 0.03);

afterEach(() => useAudioContext(undefined));

describe('<game-audio-source>, rendered offline', () => {
  it('has the gain of master, group and its own, and follows each', async () => {
    const groups =
      '<game-audio-group id="all" volume="0.5"></game-audio-group><game-audio-group name="music" volume="80%"></game-audio-group><game-audio-group name="other" volume="0"></game-audio-group>';
    const actions = { 0.5: () => (byId('all').volume = 1), 1.2: () => (byId('s').group = '') };
    expectNear(
      await levels(
        groups + source(STEADY, 'play-on-start loop group="music" volume="0.5"'),
        actions,
        [0.25, 0.75, 1.5],
      ),
      [0.1, 0.2, 0.25],
      1e-3,
    );
  });

  it('is silent until it is played, and ends with an event', async () => {
    let ends = 0;
    const play = (game) => (
      game.addEventListener('game-audio-end', () => ends++),
      byId('s').component.play()
    );
    expectLevels(await levels(source(RAMP, ''), { 0.5: play }, [0.25, 0.75, 1.25, 1.75]), [0, 0.25, 0.75, 0]);
    await until(() => ends === 1);
    expect(byId('s').component.isPlaying).to.equal(false);
  });

  it('starts again, with no event, if it loops', async () => {
    const log = listen(document.body, 'game-audio-end');
    // This one ends after the other's first round, so its event shows that events have had time to come.
    const longer = `<game-audio-source id="once" src="${soundOf(() => 0, 1.5)}" play-on-start></game-audio-source>`;
    expectLevels(await levels(source(RAMP, 'play-on-start loop') + longer, {}, [0.75, 1.25]), [0.75, 0.25]);
    await until(() => log.length > 0);
    expect([log, byId('s').component.isPlaying]).to.deep.equal([['game-audio-end once'], true]);
  });

  for (const [cause, set] of Object.entries({
    'its owner is inactive': (game, isPaused) => (byId('owner').active = !isPaused),
    'the game is paused': (game, isPaused) => (game.paused = isPaused),
    'it is paused': (game, isPaused) => byId('s').component[isPaused ? 'pause' : 'play'](),
  })) {
    it(`waits while ${cause}, and goes on from there`, async () => {
      const actions = { 0.4: (game) => set(game, true), 1: (game) => set(game, false) };
      expectLevels(
        await levels(source(RAMP, 'play-on-start loop'), actions, [0.3, 0.7, 1.2, 1.9]),
        [0.3, 0, 0.6, 0.3],
      );
    });
  }

  it('lays one-shots over one another, and stops on removal', async () => {
    const shoot = () => byId('s').component.playOneShot();
    expectLevels(
      await levels(
        source(STEADY, 'volume="0.5"'),
        { 0.1: shoot, 0.3: shoot, 0.6: () => byId('owner').remove() },
        [0.2, 0.5, 0.8],
      ),
      [0.25, 0.5, 0],
    );
  });

  it('goes on through a move, and a new source of a loaded sound can shoot at once', async () => {
    const move = (game) => (byId('s').component.play(), game.step(), byId('away').append(byId('owner')));
    const spawn = ({ game }) => game.addComponent(AudioSource, { src: RAMP }).playOneShot();
    expectLevels(
      await levels(
        `${source(RAMP, '')}<game-box id="away"></game-box>`,
        { 0.1: move, 1.3: spawn },
        [0.6, 1.8],
      ),
      [0.5, 0.5],
    );
  });

  it('names a file that is missing or will not decode, and the others play', async () => {
    const bad =
      '<game-audio-source src="/test/fixtures/blue.svg" play-on-start></game-audio-source><game-audio-source src="blob:gone"></game-audio-source>';
    expectLevels(await levels(bad + source(STEADY, 'play-on-start'), {}, [0.5]), [0.5]);
    expect(takeMessages()).to.have.members([
      '<game-audio-source> src="/test/fixtures/blue.svg": expected a sound, but the browser cannot decode this file.',
      '<game-audio-source> src="blob:gone": expected the address of a sound, but none could be loaded from there.',
    ]);
  });
});
