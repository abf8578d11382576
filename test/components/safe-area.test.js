import { executeServerCommand } from '@web/test-runner-commands';
import { command } from '../support/commands.js';
import { expectBox } from '../support/engine.js';
import { byId, host, until } from '../support/page.js';

describe('<game-safe-area>', () => {
  afterEach(() => executeServerCommand('safe-area', {}));

  it("keeps what is pinned in it off the parts of the host that the screen's insets cover, as they change", async () => {
    await host(
      '<game-safe-area><game-box id="b" pin="0 0 1 1"></game-box></game-safe-area>',
      'width="800" height="400" resolution="400 200"',
    );
    expectBox(byId('b'), [0, 0, 400, 200]);
    await command('safe-area', { top: 40, left: 20, right: 10, bottom: 30 });
    await until(() => byId('b').rect.x > 0);
    expectBox(byId('b'), [10, 20, 385, 180]);
  });
});
