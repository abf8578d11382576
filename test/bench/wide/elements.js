import 'game-elements';
import 'game-elements/physics';
import { CASES, CLIPS, SPRITE } from './cases.js';

const kebab = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const classFor = (tag) => customElements.get(tag).modelClass;
const modelOf = (element) => element.component ?? element.object;

function markupOf(tag, values, content = '') {
  const attributes = Object.entries(values).map(([name, value]) => ` ${kebab(name)}='${value}'`);
  return `<${tag}${attributes.join('')}>${content}</${tag}>`;
}

function give(owner, tag, values) {
  const type = classFor(tag);
  return 'repeats' in type ? owner.addComponent(type, values) : owner.add(new type(values));
}

/** Each way builds `count` of a tag in a holder, and returns how to change and remove them all. */
const WAYS = {
  attributes(holder, tag, { values, change, owner, beside, content, child }, count) {
    const one = (index) =>
      (beside ? markupOf(...beside) : '') +
      markupOf(tag, values(index), child ? markupOf(child, {}) : content);
    holder.innerHTML = times(count, (index) =>
      owner ? markupOf(owner[0], owner[1](index), one(index)) : one(index),
    ).join('');
    const [[name, value]] = Object.entries(change);
    const all = holder.querySelectorAll(tag);
    return {
      change: () => all.forEach((each) => each.setAttribute(kebab(name), value)),
      remove: () => holder.replaceChildren(),
    };
  },

  properties(holder, tag, { values, change, owner, beside, content, child }, count) {
    const make = (name, properties) => Object.assign(document.createElement(name), properties);
    const all = times(count, (index) => {
      const element = make(tag, values(index));
      if (child ?? content) element.append(content ?? make(child));
      const outer = owner ? make(owner[0], owner[1](index)) : element;
      if (beside) outer.append(make(...beside));
      if (owner) outer.append(element);
      holder.append(outer);
      return element;
    });
    return {
      change: () => all.forEach((each) => Object.assign(each, change)),
      remove: () => [...holder.children].forEach((each) => each.remove()),
    };
  },

  engine(holder, tag, { values, change, owner, beside, content, child, list }, count) {
    const parent = modelOf(holder);
    if (list) {
      const assign = (length, extra) =>
        (parent[list] = times(length, (index) => ({
          ...values(index),
          ...(content && { text: content }),
          ...extra,
        })));
      assign(count);
      return { change: () => assign(count, change), remove: () => assign(0) };
    }
    const all = times(count, (index) =>
      give(owner ? give(parent, owner[0], owner[1](index)) : parent, tag, values(index)),
    );
    if (beside) for (const each of all) give(each.owner, ...beside);
    if (child) for (const each of all) give(each, child);
    const remove = (each) =>
      each.owner === parent ? parent.removeComponent(each) : (each.owner ?? each).removeFromParent();
    return {
      change: () => all.forEach((each) => Object.assign(each, change)),
      remove: () => all.forEach(remove),
    };
  },
};

export const tags = () => Object.keys(CASES);

/** The milliseconds to build, to change and to remove, each with the frame after it. */
export async function measure(tag, way, count) {
  const { holder: holderTag = 'game-wrap', list, content, before = '' } = CASES[tag];
  const around = list && !content ? SPRITE + (holderTag === 'game-animator' ? CLIPS : '') : before;
  document.body.innerHTML = `<game-canvas width="1280" height="720" clock="manual">${around}<${holderTag} id="holder"></${holderTag}></game-canvas>`;
  const host = document.body.firstChild;
  await host.ready;
  globalThis.gc();
  async function timed(action) {
    const start = performance.now();
    action();
    await host.ready;
    host.step();
    return performance.now() - start;
  }
  let built;
  const build = await timed(() => {
    built = WAYS[way](document.getElementById('holder'), tag, CASES[tag], count);
  });
  return [build, await timed(built.change), await timed(built.remove)];
}
