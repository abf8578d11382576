import { expect } from 'chai';
import fc from 'fast-check';
import { Box, GameText, Grid, Sprite } from '../../src/engine.ts';
import { withPixelRatio } from '../support/page.js';
import { callsOf, countDifferences, fullRepaint, paintingHost } from '../support/pictures.js';
import { pixelsOf } from '../support/pixels.js';
import { IMAGES } from '../support/random-edits.js';

const onScreen = CanvasRenderingContext2D.prototype;

/** Mostly the first, so that most scenes have something to move. */
const seldom = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 4 }, fc.constantFrom(...others));
const upTo = (max) => fc.integer({ min: 0, max });

const anyScene = fc.record({
  page: fc.constantFrom('navy', '#fa08', undefined),
  panel: fc.record({
    background: seldom('teal', '#2468', undefined),
    radius: seldom(0, 9, 30),
    borderWidth: seldom(0, 3, 12),
    clip: seldom(false, true),
  }),
  slot: fc.record({
    background: fc.constantFrom('tomato', '#2468'),
    radius: upTo(6),
    clip: seldom(false, true),
    opacity: seldom(1, 0.5),
    rotation: seldom(0, 10),
  }),
  spacing: seldom(4, 0, 2.5),
  markPriority: fc.constantFrom(-1, 1),
});

const anyEdit = fc.oneof(
  {
    arbitrary: fc.tuple(fc.constant('grid'), fc.record({ width: fc.integer({ min: 150, max: 220 }) })),
    weight: 3,
  },
  { arbitrary: fc.tuple(fc.constant('grid'), fc.record({ x: upTo(30), y: upTo(30) })), weight: 3 },
  fc.tuple(fc.constant('mark'), fc.record({ x: upTo(230), y: upTo(170) })),
  fc.tuple(fc.constant('panel'), fc.record({ background: fc.constantFrom('teal', 'olive') })),
  fc.tuple(fc.constant('panel'), fc.record({ radius: fc.constantFrom(0, 60), clip: fc.boolean() })),
);

/** A grid of slots on a panel, and a mark that lies under the grid or over it. */
function showInventory(
  element,
  { page, panel: panelLook, slot: slotLook, spacing, markPriority },
  hasLabels = true,
) {
  const slots = Array.from({ length: 42 }, (_, index) => {
    const icon = new Sprite({ src: IMAGES[0], width: 12, height: 12, pin: 'center' });
    const label = new GameText({ text: hasLabels ? String(index) : '', fontSize: 9, pin: 'center' });
    return new Box(slotLook, [icon, label]);
  });
  const grid = new Grid({ width: 200, cellSize: 20, spacing }, slots);
  const mark = new Box({ x: 225, width: 6, height: 6, background: 'lime', priority: markPriority });
  const panel = new Box({ ...panelLook, width: 240, height: 180, padding: 4 }, [grid, mark]);
  element.background = page;
  element.game.removeAll();
  element.game.add(panel);
  element.step();
  return { grid, mark, panel };
}

function isSmoothed({ slot, panel }, frames) {
  return slot.rotation !== 0 || slot.clip || panel.clip || frames.flat().some(([, values]) => values.clip);
}

/** How many parts of the last picture a frame copies. */
function movesIn(element) {
  const calls = callsOf(onScreen, 'drawImage', () => element.step());
  return calls.filter(([source, ...place]) => source instanceof HTMLCanvasElement && place.length === 8)
    .length;
}

describe('objects that have moved together', () => {
  it('are drawn again when a round clip has cut them, or would', async () => {
    const element = await paintingHost('canvas');
    const scene = { panel: {}, slot: { background: 'tomato' }, spacing: 0 };
    const { grid, panel } = showInventory(element, scene);
    for (const clip of [true, false]) {
      Object.assign(panel, { clip, radius: 60 });
      grid.x += 1;
      element.step();
      expect(countDifferences(pixelsOf(element), fullRepaint(element))).to.equal(0);
    }
  });

  it('are copied from the last picture, and not drawn again', async () => {
    const element = await paintingHost('canvas');
    const { grid } = showInventory(element, {
      panel: { background: 'teal' },
      slot: { background: 'tomato' },
      spacing: 4,
    });
    grid.x = 10;
    expect(callsOf(onScreen, 'fillText', () => element.step())).to.have.length(0);
    grid.y = 10;
    expect(movesIn(element)).to.equal(1);
  });

  for (const ratio of [1, 1.25, 2]) {
    it(`give the pixels of a full repaint, at a pixel ratio of ${ratio}`, () =>
      withPixelRatio(ratio, async () => {
        const element = await paintingHost('canvas');
        let moves = 0;
        const check = (scene, frames) => {
          // After a change of ratio, Chromium may hint text differently on the spare canvas for smoothed shapes.
          const objects = showInventory(element, scene, ratio === 1 || !isSmoothed(scene, frames));
          for (const edits of frames) {
            for (const [name, values] of edits) Object.assign(objects[name], values);
            moves += movesIn(element);
          }
          expect(countDifferences(pixelsOf(element), fullRepaint(element))).to.equal(0);
        };
        const frames = fc.array(fc.array(anyEdit, { minLength: 1, maxLength: 3 }), {
          minLength: 1,
          maxLength: 3,
        });
        fc.assert(fc.property(anyScene, frames, check), { numRuns: 200, seed: ratio * 100 });
        expect(moves).to.be.above(20);
      }));
  }
});
