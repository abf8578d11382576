import { expect } from 'chai';
import * as kit from '../../components/index.ts';
import { byId, fixture, host } from '../support/page.js';

const { Behavior, define, GameText, prop } = kit;
const MANUAL = 'width="200" height="200" clock="manual"';

class Spin extends Behavior.with({
  speed: prop.number(90),
  label: prop.ref(GameText),
  partner: prop.ref(() => Spin),
}) {}
define('my-spin', Spin);

describe('a <template>', () => {
  const template = (markup) => fixture(`<template id="t">${markup}</template>`).firstChild;

  it('is a prefab, whose ids point inside each copy or else into the page', async () => {
    const game = await host('<game-box><my-spin id="outer"></my-spin></game-box>', MANUAL);
    const prefab = kit.prefabFromTemplate(
      template(`<game-row gap="3"><my-spin speed="0" label="#own" partner="#outer"></my-spin>
      <div><game-text id="own">Hi <game-span color="red">you</game-span></game-text></div></game-row>`),
    );
    for (const each of [prefab, kit.Prefab.fromJSON(JSON.stringify(prefab))]) {
      const copy = each.instantiate(game.game);
      const spin = copy.getComponent(Spin);
      expect([copy.gap, copy.children[0].spans]).to.deep.equal([
        3,
        [{ text: 'Hi ' }, { text: 'you', color: 'red' }],
      ]);
      expect([
        spin.label.get() === copy.children[0],
        spin.partner.get() === byId('outer').component,
      ]).to.deep.equal([true, true]);
    }
  });

  it('is refused with the cause when it is not one whole object', () => {
    expect(() => kit.prefabFromTemplate(template('<game-box></game-box><game-box></game-box>'))).to.throw(
      'exactly one',
    );
    expect(() => kit.prefabFromTemplate(template('<game-box><not-yet></not-yet></game-box>'))).to.throw(
      '<not-yet>',
    );
  });
});
