import { complain, explain, quote, wrongType, type Kind } from '../properties/kind.ts';
import { splitList } from '../properties/shape-kinds.ts';
import { buttonNamed, EXPECTED_BUTTONS, suggestButton } from './input-names.ts';

type Buttons = readonly string[];

export interface InputMap {
  /** Null takes back an earlier `map` of that name. */
  actions?: Readonly<Record<string, Buttons | string | null>>;
  axes?: Readonly<Record<string, { negative?: Buttons | string; positive?: Buttons | string } | null>>;
}

export const buttonsKind: Kind<Buttons> = {
  name: 'buttons',
  expected: EXPECTED_BUTTONS,
  parse(input) {
    const names: unknown = typeof input === 'string' ? splitList(input) : input;
    if (!Array.isArray(names)) throw wrongType();
    const buttons = names.map((name) => {
      const button = buttonNamed(name);
      if (button !== undefined) return button;
      throw wrongType(`${EXPECTED_BUTTONS}, not ${quote(name)}.${suggestButton(name)}`);
    });
    return Object.freeze(buttons);
  },
  format: (buttons) => buttons.join(' '),
  equals: (a, b) => a.join() === b.join(),
};

/** An action has only `positive`. */
export interface Binding {
  readonly name: string;
  readonly isAxis: boolean;
  readonly negative: Buttons;
  readonly positive: Buttons;
}

type Resolved = Pick<Bindings, 'actions' | 'axes' | 'buttons'>;

/** Which buttons make up each action and axis. What code maps wins over markup, so that players can rebind. */
export class Bindings {
  private readonly declared = new Map<object, Binding>();
  private readonly mapped = new Map<string, Binding>();
  /** Undefined after a change, until it is next needed. */
  private resolved: Resolved | undefined;

  get actions(): ReadonlyMap<string, Binding> {
    return (this.resolved ??= this.resolve()).actions;
  }

  get axes(): ReadonlyMap<string, Binding> {
    return (this.resolved ??= this.resolve()).axes;
  }

  /** Every button that is bound. */
  get buttons(): ReadonlySet<string> {
    return (this.resolved ??= this.resolve()).buttons;
  }

  /** Sets, or takes back, what one element or component declares. Those of one name add up. */
  declare(source: object, binding: Binding | undefined): void {
    if (binding === undefined) this.declared.delete(source);
    else this.declared.set(source, binding);
    this.resolved = undefined;
  }

  /** Changes nothing if any part is wrong. */
  map(map: InputMap): void {
    const stray = Object.keys(map).find((key) => key !== 'actions' && key !== 'axes');
    if (stray !== undefined) throw new TypeError(`input.map has "${stray}": expected actions or axes.`);
    const changes = new Map<string, Binding | undefined>();
    for (const [name, buttons] of Object.entries(map.actions ?? {})) {
      const positive = readButtons(`actions.${name}`, buttons);
      changes.set(
        `action ${name}`,
        buttons === null ? undefined : { name, isAxis: false, negative: [], positive },
      );
    }
    for (const [name, axis] of Object.entries(map.axes ?? {})) {
      if (axis !== null && axis.negative === undefined && axis.positive === undefined) {
        throw new TypeError(`input.map axes.${name}: expected { negative: […], positive: […] }.`);
      }
      const negative = readButtons(`axes.${name}.negative`, axis?.negative);
      const positive = readButtons(`axes.${name}.positive`, axis?.positive);
      changes.set(`axis ${name}`, axis === null ? undefined : { name, isAxis: true, negative, positive });
    }
    for (const [key, binding] of changes) {
      if (binding === undefined) this.mapped.delete(key);
      else this.mapped.set(key, binding);
    }
    this.resolved = undefined;
  }

  private resolve(): Resolved {
    const actions = new Map<string, Binding>();
    const axes = new Map<string, Binding>();
    for (const binding of this.declared.values()) {
      const table = binding.isAxis ? axes : actions;
      const { negative = [], positive = [] } = table.get(binding.name) ?? {};
      table.set(binding.name, {
        ...binding,
        negative: [...negative, ...binding.negative],
        positive: [...positive, ...binding.positive],
      });
    }
    for (const binding of this.mapped.values()) (binding.isAxis ? axes : actions).set(binding.name, binding);
    const all = [...actions.values(), ...axes.values()];
    return {
      actions,
      axes,
      buttons: new Set(all.flatMap(({ negative, positive }) => [...negative, ...positive])),
    };
  }
}

function readButtons(place: string, input: unknown): Buttons {
  try {
    return buttonsKind.parse(input ?? []);
  } catch (error) {
    throw explain(error, (expected = EXPECTED_BUTTONS) => complain(`input.map ${place}`, input, expected));
  }
}
