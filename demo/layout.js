/* global controlFor */

const [host, nav, form, source] = ['game-canvas', 'nav', 'form', 'pre'].map((tag) =>
  document.querySelector(tag),
);
const examples = [...document.querySelectorAll('template')];

function showSource() {
  const element = document.querySelector('[data-controls]');
  const names = element.dataset.controls.split(' ').filter((name) => element.hasAttribute(name));
  const attributes = names.map((name) =>
    element.getAttribute(name) ? `${name}="${element.getAttribute(name)}"` : name,
  );
  source.textContent = `<${[element.localName, ...attributes].join(' ')}>`;
}

function showExample() {
  const example = examples.find(({ id }) => location.hash === `#game-${id}`) ?? examples[0];
  document.querySelector('#stage').replaceChildren(example.content.cloneNode(true));
  const element = document.querySelector('[data-controls]');
  const controls = element.dataset.controls.split(' ').map((name) => controlFor(element, name));
  form.replaceChildren(...controls, controlFor(host, 'debug'));
  form.elements.debug.checked = host.debug;
  for (const link of nav.children) link.ariaCurrent = link.hash === `#game-${example.id}`;
  showSource();
}

nav.append(
  ...examples.map(({ id }) =>
    Object.assign(document.createElement('a'), { href: `#game-${id}`, textContent: id }),
  ),
);
form.addEventListener('input', showSource);
addEventListener('hashchange', showExample);
showExample();
