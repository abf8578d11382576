/* exported controlFor */

const POINTS = [
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
];

/** An empty choice removes the attribute. */
const CHOICES = {
  'main-axis-alignment': ['start', 'end', 'center', 'space-between', 'space-around', 'space-evenly'],
  'cross-axis-alignment': ['start', 'end', 'center', 'stretch', 'baseline'],
  'start-corner': ['top-left', 'top-right', 'bottom-left', 'bottom-right'],
  'start-axis': ['horizontal', 'vertical'],
  'text-align': ['start', 'center', 'end'],
  'child-alignment': POINTS,
  alignment: POINTS,
  pin: POINTS,
  pivot: ['', ...POINTS],
  columns: ['', '2', '3', '4', '5'],
  'max-lines': ['', '1', '2', '3'],
};

/** The least value, the greatest and the step. */
const RANGES = {
  width: [100, 780, 10],
  height: [100, 430, 10],
  gap: [0, 48, 1],
  'line-gap': [0, 48, 1],
  padding: [0, 64, 1],
  spacing: [0, 32, 1],
  'cell-size': [48, 120, 1],
  flex: [0, 6, 0.5],
  radius: [0, 130, 1],
  'border-width': [0, 16, 1],
  x: [-100, 100, 1],
  y: [-100, 100, 1],
  rotation: [-180, 180, 1],
  scale: [0.2, 2, 0.1],
  opacity: [0, 1, 0.05],
  'font-size': [10, 40, 1],
  'line-height': [0.8, 2.2, 0.1],
  'outline-width': [0, 5, 0.5],
};

function inputFor(name, value) {
  if (name in CHOICES) {
    const select = document.createElement('select');
    select.append(
      ...CHOICES[name].map((choice) => new Option(choice || 'unset', choice, false, choice === value)),
    );
    return select;
  }
  const input = document.createElement('input');
  if (!(name in RANGES)) return Object.assign(input, { type: 'checkbox', checked: value !== null });
  const [min, max, step] = RANGES[name];
  return Object.assign(input, { type: 'range', min, max, step, value: value ?? 0 });
}

/** A labelled input that writes one attribute of an element. */
function controlFor(element, name) {
  const input = Object.assign(inputFor(name, element.getAttribute(name)), { name });
  input.oninput = () => {
    const value = input.type === 'checkbox' ? String(input.checked) : input.value;
    if (value === '') element.removeAttribute(name);
    else element.setAttribute(name, value);
  };
  const label = document.createElement('label');
  label.append(name, input);
  return label;
}
