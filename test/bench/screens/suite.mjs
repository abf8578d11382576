import assert from 'node:assert/strict';
import { frameTimes, timeSetUp, UNLIMITED } from '../frames/race.mjs';
import { withBrowser } from '../harness/pages.mjs';
import { formatGrowth, formatTime, printHeader, printRow, takeTurns } from '../harness/results.mjs';

async function pagesFor(open, works) {
  const contenders = new Map();
  for (const work of works) {
    contenders.set(work, await open('frames/game-elements'));
    await contenders.get(work).call('setUp', work, false);
  }
  return contenders;
}

function printGrowth(label, [base, other], format, most) {
  const growth = other / base - 1;
  printRow([label, format(base), format(other), formatGrowth(growth), formatGrowth(most)], growth <= most);
}

async function compareLists(open) {
  const contenders = await pagesFor(open, ['shortList', 'longList']);
  printHeader('A list scrolls, with no GPU', ['What', '100 items', '100,000 items', 'Growth', 'Target']);
  printGrowth('a whole frame', (await frameTimes(contenders, false)).values(), formatTime, 0.2);
  const countAt = ({ page }) =>
    page.$eval('game-list', async (list) => {
      list.scrollToIndex(list.count / 2);
      await list.parentNode.ready;
      return list.querySelectorAll('game-row, game-row *').length;
    });
  printGrowth(
    'objects, half way down',
    await Promise.all([...contenders.values()].map(countAt)),
    String,
    0.2,
  );
}

async function compareSkins(open) {
  const contenders = await pagesFor(open, ['labels', 'skinned']);
  const [plain, skinned] = await Promise.all(
    [...contenders.values()].map(({ page }) => page.screenshot({ encoding: 'base64' })),
  );
  assert.ok(plain === skinned, 'The skinned inventory looks different.');
  printHeader('The inventory to its first frame, main thread', [
    'What',
    'Attributes',
    'Skins',
    'Growth',
    'Target',
  ]);
  printGrowth('warm', (await takeTurns(contenders, 31, timeSetUp)).values(), formatTime, 0.1);
}

export async function run() {
  await withBrowser([...UNLIMITED, '--disable-gpu'], compareLists);
  await withBrowser(['--disable-gpu'], compareSkins);
}
