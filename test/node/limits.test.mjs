import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';

const fileOf = (root) => `'{"format":"game-elements","version":1,"root":' + ${root} + '}'`;

/** Each is far past its limit, so that work in proportion to it would pass the caps. */
const CASES = [
  [
    'a deep tree',
    /depth is 256/,
    'let box = new Box(); for (let level = 0; level < 2e4; level++) box = new Box({}, [box]); game.add(box)',
  ],
  [
    'a deep file',
    /depth, 256/,
    `loadScene(game, ${fileOf(`'{"type":"game-box","children":['.repeat(2e5) + ']}'.repeat(2e5)`)})`,
  ],
  [
    'a file of too many objects',
    /limit of 1,000,000/,
    `loadScene(game, ${fileOf(`'{"type":"game-box","children":[' + '{"type":"game-box"},'.repeat(1.2e6) + '{}]}'`)})`,
  ],
  ['a wide map', /4,096 × 4,096/, "new Tilemap({ tiles: '1,'.repeat(3e7) })"],
  ['a tall map', /4,096 × 4,096/, "new Tilemap({ tiles: '1\\n'.repeat(3e7) })"],
  ['a map that is made too large', /4,096 × 4,096/, 'new Tilemap().resize(1e6, 1e6)'],
  ['a long text', /1,000,000 characters/, "new GameText({ text: 'word '.repeat(2e7) })"],
  ['long spans', /1,000,000 characters/, "new GameText({ spans: Array(1000).fill('word '.repeat(1e5)) })"],
  ['a long list', /from 0 to 10000000\b/, 'new List({ count: 1e9 })'],
  ['a long range of frames', /100,000 items/, "new SpriteAnimation({ clips: [{ frames: '0-999999999' }] })"],
];

describe('under a cap on memory and time, the engine refuses', () => {
  for (const [name, limit, code] of CASES) {
    it(`${name}, and goes on`, () => {
      const program = `import { Box, Game, GameText, List, loadScene, SpriteAnimation, Tilemap } from 'game-elements/engine';
        const game = new Game();
        try { ${code} } catch (error) { console.log(error.name, error.message) }
        console.log(game.add(new Box({ width: 7 })).rect.width, game.children.length);`;
      const { stdout, stderr } = spawnSync(
        process.execPath,
        ['--max-old-space-size=192', '--input-type=module', '-e', program],
        { encoding: 'utf8', timeout: 20_000 },
      );
      assert.match(stdout, /^RangeError .*\n7 1\n$/s, stderr.slice(0, 300));
      assert.match(stdout, limit);
    });
  }
});
