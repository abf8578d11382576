import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { needing, useBrowser } from '../support/real-browser.mjs';
import { useServer } from '../support/server.mjs';

const [HOSTS, FRAMES] = process.env.LONG_RUNS ? [1000, 100_000] : [150, 9000];

const SCRIPTS =
  '<!doctype html><script src="dist/game-elements.js"></script><script src="dist/game-elements-physics.js"></script>';
const SCENE = `<game-action name="jump" keys="Space GamepadA"></game-action>
  <game-skin name="card" background="var(--card, navy)" radius="4" transition="opacity 0.1s"></game-skin>
  <game-column class="card">
    <game-text id="score" outline-width="1"></game-text><game-text id="story" width="90"></game-text>
    <game-button autofocus>Go<game-tooltip>Goes</game-tooltip></game-button><game-text-box label="Name"></game-text-box>
    <game-list count="99" height="30"><template><game-text>Row</game-text></template></game-list>
  </game-column>
  <game-world><game-camera></game-camera></game-world>
  <template id="shot"><game-sprite src="demo/art/gem.svg" width="8" height="8">
    <game-rigid-body type="dynamic"></game-rigid-body><game-circle-collider></game-circle-collider>
  </game-sprite></template>`;

const files = { 'empty.html': SCRIPTS };
const served = useServer(files);
const { open } = useBrowser();

async function measure(page) {
  const client = await page.createCDPSession();
  await setTimeout(400);
  for (let round = 0; round < 3; round++) await client.send('HeapProfiler.collectGarbage');
  const { JSHeapUsedSize: bytes, JSEventListeners: listeners, Nodes: nodes } = await page.metrics();
  return { bytes, listeners, nodes };
}

/** A first run fills the caches and warms the compiler. A second must add less than `mostBytes`, and no listener. */
async function expectFlat(page, run, mostBytes, context) {
  await run();
  const before = await measure(page);
  await run();
  const after = await measure(page);
  context.diagnostic(`${JSON.stringify(before)} → ${JSON.stringify(after)}`);
  assert.ok(after.bytes - before.bytes < mostBytes, `The heap grew by ${after.bytes - before.bytes} bytes.`);
  assert.ok(after.listeners <= before.listeners && after.nodes <= before.nodes + 10);
}

async function comeAndGo(count, markup) {
  for (let made = 0; made < count; made++) {
    const host = Object.assign(document.createElement('game-canvas'), {
      width: 120,
      height: 200,
      innerHTML: markup,
    });
    await document.body.appendChild(host).ready;
    host.step();
    host.remove();
  }
}

async function play(count) {
  const host = document.querySelector('game-canvas');
  const [score, story, template] = ['score', 'story', 'shot'].map((id) => document.getElementById(id));
  const state = (window.state ??= {
    frame: 0,
    live: [],
    gone: [],
    prefab: window.GameElements.prefabFromTemplate(template),
  });
  for (const end = state.frame + count; state.frame < end; state.frame++) {
    const { frame, live, prefab } = state;
    score.textContent = `Score ${frame}`;
    Object.assign(story, {
      text: `Day ${frame}: w${frame.toString(36)} falls`,
      color: `hsl(${frame / 100} 80% 60%)`,
    });
    const shot =
      frame % 2
        ? prefab.instantiate(host.game)
        : host.appendChild(document.importNode(template.content.firstElementChild, true));
    live.push(Object.assign(shot, { x: frame % 100 }));
    const old = live.length > 12 ? live.shift() : undefined;
    // An odd interval samples both kinds of shot, and few enough that the list does not count as a leak.
    if (old && frame % 25 === 0) state.gone.push(new WeakRef(old.object ?? old));
    if (old instanceof Element) old.remove();
    else old?.destroy();
    host.step();
    if (frame % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

describe('the heap, listeners and nodes stay flat', needing('gc'), () => {
  it(`over ${HOSTS} hosts that come and go`, async (context) => {
    const page = await open(served('empty.html'));
    // The compiler adds a few hundred kilobytes. Each host that was kept would add over 20.
    await expectFlat(page, () => page.evaluate(comeAndGo, HOSTS, SCENE), 1_000_000, context);
  });

  for (const renderer of ['canvas', 'webgl']) {
    const frames = renderer === 'canvas' ? FRAMES : Math.round(FRAMES / 3000) * 1000;
    it(`over ${frames} frames of changing text and spawning, with ${renderer}`, async (context) => {
      files['game.html'] =
        `${SCRIPTS}<game-canvas width="120" height="200" clock="manual" renderer="${renderer}">${SCENE}</game-canvas>`;
      const page = await open(served('game.html'));
      const run = async () => {
        for (let part = 0; part < 10; part++) await page.evaluate(play, frames / 20);
      };
      // The caches fill and empty by turns, and hold about 3 MB.
      await expectFlat(page, run, 4_000_000, context);
      // In a short run, shots that were all kept could hide in that allowance.
      const areKept = await page.evaluate(() => window.state.gone.map((shot) => shot.deref() !== undefined));
      assert.notEqual(areKept.length, 0);
      assert.equal(areKept.filter(Boolean).length, 0, 'Shots that are gone were not collected.');
    });
  }
});
